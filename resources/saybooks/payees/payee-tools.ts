import { bounds, periodWords } from '../ledger/dates.ts';
import { name, paging, period, text } from '../registry/fields.ts';
import { pageOf } from '../registry/paging.ts';
import { refuse } from '../registry/refusal.ts';
import { figures, int, objects, paged, string } from '../registry/shapes.ts';
import { defineTool } from '../registry/tool.ts';
import { amounts, counted, sum } from '../registry/wording.ts';
import { idOf } from '../store/ids.ts';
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
    }),
    rows_without_payee: int,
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
    }));
    return {
      result: {
        ...pageOf(call, args, all),
        rows_without_payee: books.number(
          `SELECT count(*) FROM txn WHERE ${LACKS_PAYEE} AND +date BETWEEN @from AND @to`,
          bounds(args),
        ),
      },
      summary: `Read ${counted(all.length, 'payee')}, ${periodWords(args)}.`,
    };
  },
});

export const updatePayee = defineTool({
  name: 'gl_update_payee',
  title: 'Rename a payee',
  module: 'gl',
  kind: 'write',
  personOnly: 'call',
  description: "For the person only: change how a payee's or customer's name is spelled, everywhere.",
  input: { payee: text, name },
  output: { id: string, name: string },
  run(books, args) {
    const payee = requirePayee(books, args.payee);
    if (payee.name === args.name) refuse('nothing-to-change', `${payee.name} has that name already.`);
    renamePayee(books, payee, args.name);
    const id = idOf('payee', payee.id);
    return {
      result: { id, name: args.name },
      summary: `Renamed ${payee.name} to ${args.name}.`,
      subject: id,
    };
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
    const moved = mergePayees(books, from, into);
    const id = idOf('payee', into.id);
    return {
      result: { id, name: into.name, ...moved },
      summary: `Merged ${from.name} into ${into.name}.`,
      subject: id,
      flags: lockedLeft(moved.locked),
    };
  },
});
