// A payroll journal becomes an entry for each pay date. What it says was withdrawn waits in clearing for the bank's rows.
import { z } from 'zod';
import type { PayRun } from '../../../src/statements/payroll/journal.ts';
import { currencyOfFile, postFromFile } from '../documents/entries.ts';
import { givenDocument, keepDocument } from '../documents/given.ts';
import { mapped, setMapping } from '../documents/mapping.ts';
import { OLD_DAYS, pastOldBooks } from '../documents/old-days.ts';
import { pairExpected } from '../documents/pairing.ts';
import { addDays } from '../ledger/dates.ts';
import { currency as currencyField, dateOrder, fileText, list, name, text } from '../registry/fields.ts';
import { refuse } from '../registry/refusal.ts';
import { flag } from '../registry/remark.ts';
import { int, objects, string, strings } from '../registry/shapes.ts';
import { type Call, defineTool } from '../registry/tool.ts';
import { counted, money, sum } from '../registry/wording.ts';
import type { Books } from '../store/books.ts';
import { relyOn } from '../store/changes.ts';
import { idOf } from '../store/ids.ts';
import { sha256 } from '../store/originals.ts';
import { accountForPay, linesOf, payrollClearing, USUAL_NAMES } from './lines.ts';

declare module '../registry/remark.ts' {
  interface Codes {
    'new-lines': { lines: string[] };
    'lines-mapped': undefined;
    'pay-date-twice': undefined;
  }
}

const READING = { currency: currencyField.optional(), date_order: dateOrder.optional() };

const journalGiven = (
  call: Call,
  args: { text?: string | undefined } & z.output<z.ZodObject<typeof READING>>,
) => givenDocument(call, 'payroll', args.text, { currency: args.currency, dateOrder: args.date_order });

export const previewPayroll = defineTool({
  name: 'gl_preview_payroll',
  title: "Show a payroll journal's lines",
  module: 'takings',
  kind: 'read',
  personOnly: 'call',
  description:
    'For the person only: the lines of a payroll journal, each with the account that it has or would be given. A debit is positive.',
  input: { text: fileText.optional() },
  unlisted: READING,
  output: {
    currency: string,
    lines: objects({
      line: string,
      amount: int,
      account: string,
      state: z.enum(['mapped', 'named', 'unknown']),
    }),
    from: string.describe('The first pay date.'),
    usual_accounts: strings.describe('Accounts that a line may be given though the chart lacks them.'),
  },
  run(books, args, call) {
    const { data } = journalGiven(call, args);
    const lines = linesOf(books, data);
    return {
      result: {
        currency: currencyOfFile(books, data.currency),
        lines,
        from: data.runs[0]!.date,
        usual_accounts: USUAL_NAMES,
      },
      summary: `Read ${counted(lines.length, 'line')} of a payroll journal.`,
    };
  },
});

/** A journal and a register of one payroll have other lines, but the same net pay, which is the largest withdrawal. */
function refuseSamePay(books: Books, document_id: number, { date, lines }: PayRun, currency: string): void {
  const clearing = payrollClearing(books);
  const withdrawn = lines.filter(({ name }) => mapped(books, 'payroll', name)!.id === clearing.id);
  const net = Math.min(0, ...withdrawn.map(({ amount }) => amount));
  const earlier = books.get<{ name: string }>(
    `SELECT document.name FROM pay_run JOIN document ON document.id = document_id
     WHERE date = ? AND currency = ? AND document_id <> ?
       AND ? = (SELECT min(amount) FROM withdrawal WHERE pay_run_id = pay_run.id)`,
    date,
    currency,
    document_id,
    net,
  );
  if (earlier)
    refuse(
      'pay-date-twice',
      `The payroll of ${date}, with a withdrawal of ${money(-net, currency)}, is in the books from ${earlier.name}, with other lines. To use this file instead, discard that one first.`,
      { field: 'text', mend: 'person' },
    );
}

/** Less than a week, so that an equal payroll of the week before is not taken for it. */
const DRAWN_DAYS = 4;

/** Whether the old books have its largest credit, which is the net pay, on the days when that may be drawn. */
function movedIn(books: Books, { date, lines }: PayRun, currency: string): boolean {
  const found = books.get(
    `SELECT 1 FROM posting LEFT JOIN txn ON txn.id = txn_id LEFT JOIN entry ON entry.id = posting.entry_id
     WHERE posting.date BETWEEN ? AND ? AND posting.amount = ? AND posting.currency = ?
       AND coalesce(txn.move_id, entry.move_id) IS NOT NULL`,
    addDays(date, -DRAWN_DAYS),
    addDays(date, DRAWN_DAYS),
    Math.min(...lines.map(({ amount }) => amount)),
    currency,
  );
  return found !== undefined;
}

/** False for one that an earlier file had. */
function postRun(books: Books, document_id: number, run: PayRun, currency: string, provider: string | null) {
  const { date, lines } = run;
  const hash = sha256(
    JSON.stringify([date, currency, lines.map((line) => `${line.name} ${line.amount}`).sort()]),
  );
  const earlier = books.get<{ document_id: number }>('SELECT document_id FROM pay_run WHERE hash = ?', hash);
  if (earlier) relyOn(books, 'document', earlier.document_id);
  if (earlier) return false;
  refuseSamePay(books, document_id, run, currency);
  const pay_run_id = books.insert('pay_run', { document_id, date, currency, provider, hash });
  const clearing = payrollClearing(books);
  const legs = lines.map((line) => {
    const { id } = mapped(books, 'payroll', line.name)!;
    if (id === clearing.id)
      books.insert('withdrawal', { pay_run_id, name: line.words ?? line.name, amount: line.amount });
    return { account_id: id, amount: line.amount };
  });
  postFromFile(books, document_id, date, 'Payroll', currency, legs);
  return true;
}

export const importPayroll = defineTool({
  name: 'gl_import_payroll',
  title: 'Import a payroll journal',
  module: 'takings',
  kind: 'write',
  description:
    'Import a payroll journal: an entry for each pay date, with its withdrawals paired to their bank rows.',
  input: { text: fileText.describe('The whole journal') },
  unlisted: {
    ...READING,
    accounts: list(z.strictObject({ line: text, account: name }), 0, 500).optional(),
    /** `named` also takes a new line whose name says what it is. */
    accept: z.enum(['mapped', 'named']).optional(),
    old_days: OLD_DAYS.optional(),
  },
  output: { id: string, pay_dates: strings, skipped: int, paired: int },
  run(books, args, call) {
    const given = journalGiven(call, args);
    const { id, files } = keepDocument(books, given);
    const { runs, provider } = given.data;
    const currency = currencyOfFile(books, given.data.currency);
    const due = pastOldBooks(books, runs, args.old_days, (run) => movedIn(books, run, currency));
    if (due.length === 0)
      refuse('already-done', 'Every pay date of this journal is in the old books.', { field: 'text' });
    for (const { line, account } of args.accounts ?? [])
      setMapping(books, 'payroll', line, accountForPay(books, account));
    const fresh = linesOf(books, given.data).filter(({ state }) => state !== 'mapped');
    const open = fresh
      .filter(({ state }) => state === 'unknown' || args.accept === 'mapped')
      .map(({ line }) => line);
    if (open.length > 0)
      refuse(
        'new-lines',
        `These lines have not been given their accounts yet: ${open.slice(0, 12).join(', ')}.`,
        {
          field: 'accounts',
          mend: 'person',
          data: { lines: open },
        },
      );
    for (const { line, account } of fresh) setMapping(books, 'payroll', line, accountForPay(books, account));

    const posted = due.filter((run) => postRun(books, id, run, currency, provider));
    if (posted.length === 0)
      refuse('already-done', 'Every pay date of this journal is in the books already.', { field: 'text' });
    const { paired, flags } = pairExpected(books, ({ document_id }) => document_id === id);
    const cost = sum(
      posted.flatMap(({ lines }) => lines),
      ({ amount }) => Math.max(amount, 0),
    );
    const [dates, skipped] = [posted.map(({ date }) => date), runs.length - posted.length];
    const chosen = `New lines were given accounts by their names: ${fresh.map(({ line, account }) => `${line} to ${account}`).join('; ')}.`;
    return {
      result: { id: idOf('document', id), pay_dates: dates, skipped, paired },
      summary: [
        `Imported the payroll of ${dates.length > 1 ? `${dates.length} pay dates, ${dates[0]} to ${dates.at(-1)}` : dates[0]}: ${money(cost, currency)} in all.`,
        skipped > 0 && `${counted(skipped, 'pay date was', 'pay dates were')} there already.`,
        paired > 0 && `Paired ${counted(paired, 'withdrawal')} with the bank’s rows.`,
      ]
        .filter(Boolean)
        .join(' '),
      subject: idOf('document', id),
      flags: [...flags, ...(fresh.length > 0 ? [flag('lines-mapped', chosen, { mend: 'nobody' })] : [])],
      files,
    };
  },
});
