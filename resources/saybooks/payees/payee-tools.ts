import { z } from 'zod';
import { bounds, periodWords } from '../ledger/dates.ts';
import { cleared, name, paging, period, text } from '../registry/fields.ts';
import { pageOf } from '../registry/paging.ts';
import { refuse } from '../registry/refusal.ts';
import { figures, forPerson, int, objects, paged, string } from '../registry/shapes.ts';
import { defineTool } from '../registry/tool.ts';
import { amounts, counted, sum } from '../registry/wording.ts';
import { calendarYears } from '../reports/usual-period.ts';
import type { Value } from '../store/books.ts';
import { idOf } from '../store/ids.ts';
import {
  DETAIL_FIELDS,
  DETAIL_NAMES,
  detailedPayee,
  DETAILS,
  type Details,
  detailsOf,
  presentPayees,
} from './details.ts';
import { lockedLeft, mergePayees, renamePayee } from './merge.ts';
import { allPayees, LACKS_PAYEE, requirePayee } from './payees.ts';

export const payees = defineTool({
  name: 'gl_payees',
  title: 'List payees and customers',
  module: 'gl',
  kind: 'read',
  description: 'Every payee and customer, with the money that its rows paid out and brought in.',
  input: { ...period, ...paging },
  output: {
    ...paged({
      id: string,
      name: string,
      customer_id: string.optional(),
      rows: int,
      entries: int,
      by_currency: objects({ currency: string, ...figures('money_out', 'money_in') }),
      merged_into: string.optional().describe('the payee that it became; only locked rows keep this one'),
      ...forPerson({ details: z.object(DETAILS) }),
    }),
    rows_without_payee: int,
    ...forPerson({ years: z.array(int) }),
  },
  run(books, args, call) {
    const flows = Map.groupBy(
      books.all<{ payee_id: number | null; currency: string; count: number; out: number; in: number }>(
        `SELECT payee_id, currency, count(*) AS count, -sum(min(amount, 0)) AS out, sum(max(amount, 0)) AS "in"
         FROM txn WHERE +date BETWEEN @from AND @to GROUP BY +payee_id, currency`,
        bounds(args),
      ),
      ({ payee_id }) => payee_id,
    );
    const entries = new Map(
      books
        .all<{ payee_id: number; count: number }>(
          `SELECT payee_id, count(DISTINCT entry_id) AS count FROM posting
           WHERE payee_id IS NOT NULL AND date BETWEEN @from AND @to GROUP BY payee_id`,
          bounds(args),
        )
        .map(({ payee_id, count }) => [payee_id, count]),
    );
    const customers = new Map(
      books
        .all<{ id: number; customer: number }>(
          'SELECT payee.id, customer.id AS customer FROM payee JOIN customer USING (name)',
        )
        .map(({ id, customer }) => [id, idOf('customer', customer)]),
    );
    const present = presentPayees(books);
    const isPerson = call.actor === 'person';
    const all = allPayees(books).map(({ id, name: title }) => ({
      id: idOf('payee', id),
      name: title,
      customer_id: customers.get(id),
      rows: sum(flows.get(id) ?? [], ({ count }) => count),
      entries: entries.get(id) ?? 0,
      by_currency: (flows.get(id) ?? []).map(({ currency, out, in: into }) => ({
        currency,
        ...amounts(currency, { money_out: out, money_in: into }),
      })),
      merged_into: present.get(id)!.id === id ? undefined : present.get(id)!.name,
      details: isPerson ? detailsOf(present.get(id)!) : undefined,
    }));
    return {
      result: {
        ...pageOf(call, args, all),
        rows_without_payee: books.number(
          `SELECT count(*) FROM txn WHERE ${LACKS_PAYEE} AND +date BETWEEN @from AND @to`,
          bounds(args),
        ),
        years: isPerson ? calendarYears(books) : undefined,
      },
      summary: `Read ${counted(all.length, 'payee')}, ${periodWords(args)}.`,
    };
  },
});

const DETAIL_WORDS: Record<keyof Details, string> = {
  address: 'address',
  entity: 'kind of entity',
  provides: 'kind of work',
  w9_on_file: 'W-9',
  paid_by_network: 'way of payment',
  sealed_tax_id: 'tax ID',
};

export const updatePayee = defineTool({
  name: 'gl_update_payee',
  title: 'Change a payee',
  module: 'gl',
  kind: 'write',
  personOnly: 'call',
  takesSecret: true,
  description:
    "For the person only: change how a payee's or customer's name is spelled, everywhere, or what a form 1099 needs of them. Empty text clears a detail.",
  input: {
    payee: text,
    name: name.optional(),
    tax_id: z.string().optional().describe('nine digits; the app seals it on its way here'),
    ...DETAIL_FIELDS,
  },
  output: { id: string, name: string },
  run(books, { payee: typed, name: newName, tax_id, w9_on_file, paid_by_network, ...texts }) {
    if (tax_id !== undefined)
      refuse(
        'person-only',
        'The books keep a tax ID only sealed. Give it in the app, or with `hostel call`.',
        {
          field: 'tax_id',
        },
      );
    const payee = detailedPayee(books, requirePayee(books, typed).id);
    const given: Partial<Record<keyof Details, Value | undefined>> = cleared({
      ...texts,
      w9_on_file: w9_on_file === undefined ? undefined : Number(w9_on_file) || '',
      paid_by_network: typeof paid_by_network === 'boolean' ? Number(paid_by_network) : paid_by_network,
    });
    const changed = DETAIL_NAMES.filter((one) => given[one] !== undefined && given[one] !== payee[one]);
    const now = newName ?? payee.name;
    if (now === payee.name && changed.length === 0)
      refuse('nothing-to-change', `${payee.name} has ${newName ? 'that name' : 'those details'} already.`);
    if (now !== payee.name) renamePayee(books, payee, now);
    if (changed.length > 0) books.update('payee', payee.id, given);
    const id = idOf('payee', payee.id);
    const details = new Intl.ListFormat('en-GB').format(changed.map((one) => DETAIL_WORDS[one]));
    const said = [
      now !== payee.name && `Renamed ${payee.name} to ${now}.`,
      details && `Changed the ${details} of ${now}.`,
    ];
    return { result: { id, name: now }, summary: said.filter(Boolean).join(' '), subject: id };
  },
});

export const merge = defineTool({
  name: 'gl_merge_payees',
  title: 'Merge two payees',
  module: 'gl',
  kind: 'destroy',
  personOnly: 'call',
  description:
    'For the person only: make two payees or customers one. Rows, journal lines, invoices, rules and future rows go to into.',
  input: { from: text, into: text },
  output: { id: string, name: string, rows: int, lines: int, locked: int },
  run(books, args) {
    const [from, into] = [requirePayee(books, args.from), requirePayee(books, args.into)];
    if (from.id === into.id) refuse('invalid', 'from and into are the same payee.', { field: 'into' });
    const { flags, ...moved } = mergePayees(books, from, into);
    const id = idOf('payee', into.id);
    return {
      result: { id, name: into.name, ...moved },
      summary: `Merged ${from.name} into ${into.name}.`,
      subject: id,
      flags: [...flags, ...lockedLeft(moved.locked)],
    };
  },
});
