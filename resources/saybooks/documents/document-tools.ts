// The processors' reports and payroll journals that the books hold, and the accounts that their lines go to.
import { z } from 'zod';
import { PARTS } from '../../../src/statements/processors/report.ts';
import { requireAccount } from '../ledger/accounts.ts';
import { today } from '../ledger/dates.ts';
import { refuseClosedToEntries } from '../ledger/entry-lines.ts';
import { accountForPay } from '../payroll/lines.ts';
import { name, paging, text } from '../registry/fields.ts';
import { pageOf } from '../registry/paging.ts';
import { refuse } from '../registry/refusal.ts';
import { forPerson, int, objects, paged, string } from '../registry/shapes.ts';
import { defineTool } from '../registry/tool.ts';
import { counted } from '../registry/wording.ts';
import { categoriesOf } from '../review/categories.ts';
import { codeRow } from '../review/coding.ts';
import { claim } from '../store/changes.ts';
import { idOf, requireById } from '../store/ids.ts';
import { keptPath } from '../store/originals.ts';
import { channelsOf } from './expected.ts';
import { setMapping } from './mapping.ts';

const SOURCES = ['processor', 'payroll'] as const;

interface Stored {
  id: number;
  kind: (typeof SOURCES)[number];
  name: string;
  original: string;
}

export const listReports = defineTool({
  name: 'gl_reports_and_payrolls',
  title: "List processors' reports and payroll journals",
  module: 'takings',
  kind: 'read',
  description:
    'The imported reports and journals, newest first, with how many of their payouts or withdrawals the bank has shown.',
  input: paging,
  output: paged({
    id: string,
    kind: z.enum(SOURCES),
    name: string,
    source: string,
    from: string.nullable(),
    to: string.nullable(),
    expected: int,
    arrived: int,
    ...forPerson({ original: string }),
  }),
  run(books, args, call) {
    const stored = books.all<Stored & { source: string; first: string | null; last: string | null }>(
      `SELECT document.*, coalesce(max(source), kind) AS source, min(date) AS first, max(date) AS last FROM document LEFT JOIN (
         SELECT document_id, date, processor AS source FROM report_line UNION ALL SELECT document_id, date, 'Payroll' FROM pay_run
       ) ON document_id = document.id WHERE kind IN ('processor', 'payroll') GROUP BY document.id ORDER BY last DESC, document.id DESC`,
    );
    const expected = Map.groupBy(
      channelsOf(books).flatMap((channel) =>
        channel.expected.filter(({ presumed, row }) => row ?? !presumed),
      ),
      ({ document_id }) => document_id,
    );
    const items = stored.map(({ id, kind, name: title, source, first, last, original }) => ({
      id: idOf('document', id),
      kind,
      name: title,
      source,
      from: first,
      to: last,
      expected: expected.get(id)?.length ?? 0,
      arrived: expected.get(id)?.filter(({ row }) => row).length ?? 0,
      ...(call.actor === 'person' && { original: keptPath(books, original) }),
    }));
    return {
      result: pageOf(call, args, items),
      summary: `Read ${counted(items.length, 'report or journal', 'reports and journals')}.`,
    };
  },
});

export const discardReport = defineTool({
  name: 'gl_discard_report',
  title: "Discard a processor's report or a payroll journal",
  module: 'takings',
  kind: 'destroy',
  description:
    'Take a report or journal out of the books with its entries. The bank rows that were paired with it go back to review.',
  input: { id: text, reason: text.optional() },
  output: { id: string, rows_to_review: int },
  run(books, args) {
    const { id, kind, name: title } = requireById<Stored>(books, 'document', args.id);
    if (!SOURCES.includes(kind))
      refuse('wrong-state', `${title} is no processor's report or payroll journal.`, { field: 'id' });
    const categories = categoriesOf(books);
    const rows = channelsOf(books).flatMap(({ expected }) =>
      expected.flatMap(({ document_id, row }) => (document_id === id && row) || []),
    );
    for (const row of rows)
      codeRow(books, categories, row.id, categories.forRole('uncategorised'), { by: '' });

    const own = 'SELECT id FROM entry WHERE document_id = @id';
    const withVoids = `${own} UNION SELECT id FROM entry WHERE reverses_id IN (${own})`;
    books.run(`UPDATE entry SET repeats_id = NULL WHERE repeats_id IN (${own})`, { id });
    books.run(`DELETE FROM posting WHERE entry_id IN (${withVoids})`, { id });
    books.run(`DELETE FROM entry WHERE id IN (${withVoids})`, { id });
    books.run(
      'DELETE FROM withdrawal WHERE pay_run_id IN (SELECT id FROM pay_run WHERE document_id = ?)',
      id,
    );
    for (const table of ['pay_run', 'report_line'])
      books.run(`DELETE FROM ${table} WHERE document_id = ?`, id);
    books.run('DELETE FROM document WHERE id = ?', id);
    // Another report may have left out lines because this one had them, so each may now be imported again.
    books.run("UPDATE document SET hash = 'was ' || id WHERE kind = ?", kind);
    claim(books, 'document', id);
    return {
      result: { id: idOf('document', id), rows_to_review: rows.length },
      summary: `Discarded ${title} and its entries.${rows.length > 0 ? ` ${counted(rows.length, 'bank row is', 'bank rows are')} back in Review.` : ''}`,
      subject: idOf('document', id),
    };
  },
});

const MAPPING = { source: z.enum(SOURCES), line: string, account: string };

export const listMappings = defineTool({
  name: 'gl_line_accounts',
  title: 'List the accounts of payroll and processor lines',
  module: 'takings',
  kind: 'read',
  personOnly: 'call',
  description:
    "For the person only: the account that each line of a payroll journal, and each part of a processor's report, was given.",
  input: {},
  output: { items: objects(MAPPING) },
  run(books) {
    const items = books.all<{ source: Stored['kind']; line: string; account: string }>(
      "SELECT source, line, name AS account FROM mapping JOIN account ON account.id = account_id WHERE source <> 'clearing' ORDER BY source, mapping.id",
    );
    return { result: { items }, summary: `Read the accounts of ${counted(items.length, 'line')}.` };
  },
});

export const mapLine = defineTool({
  name: 'gl_set_line_account',
  title: 'Give a payroll or processor line its account',
  module: 'takings',
  kind: 'write',
  personOnly: 'call',
  description: `For the person only: where a line goes in the files that are imported from now on. A processor's lines are ${PARTS.join(', ')}.`,
  input: { source: MAPPING.source, line: text, account: name },
  output: MAPPING,
  run(books, { source, line, account: typed }) {
    if (source === 'processor' && !PARTS.some((part) => part === line))
      refuse('invalid', `line must be one of ${PARTS.join(', ')}.`, { field: 'line' });
    const account = source === 'payroll' ? accountForPay(books, typed) : requireAccount(books, typed);
    refuseClosedToEntries(books, { account_id: account.id, amount: 0 }, today());
    setMapping(books, source, line, account);
    return {
      result: { source, line, account: account.name },
      summary: `From now on, ${line} goes to ${account.name}.`,
    };
  },
});
