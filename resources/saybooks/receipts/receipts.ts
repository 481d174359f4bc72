import { z } from 'zod';
import { readReceipt } from '../../../src/statements/kinds/receipt.ts';
import { addDays, daysApart } from '../ledger/dates.ts';
import {
  cents,
  currency,
  day,
  fileText,
  list,
  name,
  paging,
  positiveCents,
  text,
} from '../registry/fields.ts';
import { fitting, pageOf } from '../registry/paging.ts';
import { refuse } from '../registry/refusal.ts';
import { figures, forPerson, int, objects, paged, string } from '../registry/shapes.ts';
import { type Caller, defineTool } from '../registry/tool.ts';
import { amounts, counted, money, sum } from '../registry/wording.ts';
import { requireTxn, ROW, rowLister, type Txn } from '../review/rows.ts';
import { fileOf } from '../statements/given.ts';
import type { Books } from '../store/books.ts';
import { idOf, requireById } from '../store/ids.ts';
import { keptName, keptPath, readGiven, sha256 } from '../store/originals.ts';
import { homeCurrency } from '../store/settings.ts';

declare module '../registry/remark.ts' {
  interface Codes {
    'receipt-differs': undefined;
  }
}

const NEAR_DAYS = 7;
const NEAR_CENTS = 1;

interface Receipt {
  id: number;
  name: string;
  date: string;
  total: number;
  currency: string;
  vendor: string | null;
  lines: string;
  note: string | null;
  original: string | null;
  txn_id: number | null;
}

const requireReceipt = (books: Books, id: string) => requireById<Receipt>(books, 'receipt', id);

const candidatesFor = (
  books: Books,
  { date, total, currency: code }: Pick<Receipt, 'date' | 'total' | 'currency'>,
) =>
  books.all<Txn>(
    `SELECT * FROM txn WHERE date BETWEEN ? AND ? AND currency = ? AND amount < 0 AND abs(amount + ?) <= ${NEAR_CENTS}
     AND NOT EXISTS (SELECT 1 FROM receipt WHERE txn_id = txn.id) ORDER BY abs(julianday(date) - julianday(?)), id LIMIT 10`,
    addDays(date, -NEAR_DAYS),
    addDays(date, NEAR_DAYS),
    code,
    total,
    date,
  );

const RECEIPT = {
  id: string,
  name: string,
  date: string,
  vendor: string.nullable(),
  currency: string,
  ...figures('total'),
  transaction_id: string.nullable(),
  ...forPerson({ original: string.nullable() }),
};

function shown(books: Books, receipt: Receipt, caller: Caller) {
  return {
    id: idOf('receipt', receipt.id),
    name: receipt.name,
    date: receipt.date,
    vendor: receipt.vendor,
    currency: receipt.currency,
    ...amounts(receipt.currency, { total: receipt.total }),
    transaction_id: receipt.txn_id ? idOf('txn', receipt.txn_id) : null,
    ...(caller.actor === 'person' && { original: receipt.original && keptPath(books, receipt.original) }),
  };
}

const withCandidates = (books: Books, receipt: Receipt, caller: Caller) => ({
  ...shown(books, receipt, caller),
  candidates: receipt.txn_id ? [] : candidatesFor(books, receipt).map(rowLister(books, caller)),
});

/** The date and total. An argument stands where the text has it too, or has nothing to say. */
function settled(
  books: Books,
  args: { text?: string | undefined; date?: string | undefined; total?: number | undefined },
  code: string,
) {
  const read = readReceipt(args.text ?? '', code);
  const total =
    args.total !== undefined && read.amounts.includes(args.total) ? args.total : (read.total ?? args.total);
  if (!total)
    refuse(
      'missing',
      `purch_add_receipt: total is required.${args.text ? ' None could be read from the text; ask the person.' : ''}`,
      { field: 'total', mend: args.text ? 'person' : 'caller' },
    );
  const given =
    args.date && (read.dates.length === 0 || read.dates.includes(args.date)) ? [args.date] : read.dates;
  const [date, other] =
    given.length > 1
      ? given.filter((one) => candidatesFor(books, { date: one, total, currency: code }).length > 0)
      : given;
  if (!date || other)
    refuse(
      'missing',
      `purch_add_receipt: date is required.${given.length > 1 ? ` The text could mean ${given.join(' or ')}; ask the person.` : ''}`,
      { field: 'date', mend: given.length > 1 ? 'person' : 'caller' },
    );
  return { date, total, vendor: read.vendor };
}

export const addReceipt = defineTool({
  name: 'purch_add_receipt',
  title: 'Add a receipt',
  module: 'receipts',
  kind: 'write',
  description:
    'Keep a receipt. Pass it as text: its date and total are read, and it is matched where just one row fits. Without text, give name, date and total.',
  input: {
    text: fileText.optional().describe('The whole receipt'),
    name: name.optional(),
    date: day.optional(),
    total: positiveCents.optional(),
    vendor: name.optional(),
  },
  unlisted: {
    hash: text.optional(),
    currency: currency.optional(),
    note: text.optional(),
    lines: list(z.strictObject({ description: text, amount: cents }), 0, 500).optional(),
  },
  output: { ...RECEIPT, candidates: objects(ROW), receipt_id: string, note: string },
  run(books, args, call) {
    const code = args.currency ?? homeCurrency(books);
    const { date, total, ...read } = settled(books, args, code);
    const lines = args.lines ?? [];
    const itemised = sum(lines, ({ amount }) => amount);
    if (lines.length > 0 && itemised !== total)
      refuse(
        'does-not-add-up',
        `The lines add up to ${money(itemised, code)}, but the total is ${money(total, code)}.`,
        { field: 'lines' },
      );
    const file = fileOf(call);
    const content = file ? readGiven(file.path, file.name) : args.text;
    const vendor = args.vendor ?? read.vendor;
    const title =
      file?.name ??
      args.name ??
      vendor ??
      refuse('missing', 'purch_add_receipt: name is required.', { field: 'name' });
    const hash = args.hash ?? sha256(content ?? JSON.stringify([title, date, total, code]));
    const earlier = books.get<Receipt>('SELECT * FROM receipt WHERE hash = ?', hash);
    if (earlier)
      refuse('already-done', `This receipt is already kept, as ${idOf('receipt', earlier.id)}.`, {
        field: 'text',
      });

    const [only, another] = args.text ? candidatesFor(books, { date, total, currency: code }) : [];
    const row = another ? undefined : only;
    const original = content && keptName(content, file?.name ?? 'receipt.txt');
    const id = idOf(
      'receipt',
      books.insert('receipt', {
        name: title,
        hash,
        date,
        total,
        currency: code,
        vendor,
        lines: JSON.stringify(lines),
        note: args.note,
        original,
        txn_id: row?.id,
      }),
    );
    const match = row ? `It is matched to ${row.vendor} on ${row.date}.` : 'It is not matched to a row yet.';
    return {
      result: {
        ...withCandidates(books, requireReceipt(books, id), call),
        receipt_id: id,
        note: `Kept. ${match} Tell the person.`,
      },
      summary: `Kept a receipt for ${money(total, code)}, dated ${date}. ${match}`,
      subject: id,
      files: new Map(original && content ? [[original, content]] : []),
    };
  },
});

export const matchReceipt = defineTool({
  name: 'purch_match_receipt',
  title: 'Match a receipt',
  module: 'receipts',
  kind: 'write',
  description: `Match a receipt to the row that paid it. More than a cent or ${NEAR_DAYS} days apart needs override, on the person's word.`,
  input: {
    receipt_id: text,
    transaction_id: text,
    reason: text.optional(),
    override: z.boolean().optional(),
  },
  output: RECEIPT,
  run(books, args, call) {
    const receipt = requireReceipt(books, args.receipt_id);
    const row = requireTxn(books, args.transaction_id);
    const rival = books.get<Receipt>(
      'SELECT * FROM receipt WHERE txn_id = ? AND id <> ?',
      row.id,
      receipt.id,
    );
    if ((receipt.txn_id ?? row.id) !== row.id)
      refuse('wrong-state', `${args.receipt_id} is already matched to ${idOf('txn', receipt.txn_id!)}.`, {
        field: 'receipt_id',
      });
    if (rival)
      refuse('wrong-state', `${args.transaction_id} already has the receipt ${idOf('receipt', rival.id)}.`, {
        field: 'transaction_id',
      });
    if (row.amount >= 0 || row.currency !== receipt.currency)
      refuse('invalid', `${args.transaction_id} is not money out in ${receipt.currency}.`, {
        field: 'transaction_id',
      });
    if (
      !args.override &&
      (Math.abs(row.amount + receipt.total) > NEAR_CENTS || daysApart(row.date, receipt.date) > NEAR_DAYS)
    ) {
      refuse(
        'receipt-differs',
        `The receipt is ${money(receipt.total, receipt.currency)} on ${receipt.date}, and the row ${money(-row.amount, row.currency)} on ${row.date}. If the person says that they belong together, add override: true.`,
        { field: 'override', mend: 'person' },
      );
    }
    books.update('receipt', receipt.id, { txn_id: row.id });
    const result = shown(books, { ...receipt, txn_id: row.id }, call);
    return {
      result,
      summary: `Matched the receipt ${receipt.name} to ${row.vendor} on ${row.date}.`,
      subject: result.id,
    };
  },
});

export const unmatchReceipt = defineTool({
  name: 'purch_unmatch_receipt',
  title: 'Unmatch a receipt',
  module: 'receipts',
  kind: 'write',
  description: 'Take a receipt off its row. The receipt is kept.',
  input: { receipt_id: text, reason: text },
  output: RECEIPT,
  run(books, args, call) {
    const receipt = requireReceipt(books, args.receipt_id);
    if (!receipt.txn_id)
      refuse('already-done', `${args.receipt_id} is not matched.`, { field: 'receipt_id' });
    books.update('receipt', receipt.id, { txn_id: null });
    const result = shown(books, { ...receipt, txn_id: null }, call);
    return { result, summary: `Unmatched the receipt ${receipt.name}.`, subject: result.id };
  },
});

export const receipts = defineTool({
  name: 'purch_receipts',
  title: 'List receipts',
  module: 'receipts',
  kind: 'read',
  description: 'Receipts, newest first.',
  input: { unmatched: z.boolean().optional(), ...paging },
  output: paged(RECEIPT),
  run(books, args, call) {
    const all = books.all<Receipt>(
      'SELECT * FROM receipt WHERE NOT ? OR txn_id IS NULL ORDER BY date DESC, id DESC',
      Number(args.unmatched ?? false),
    );
    return {
      result: pageOf(
        call,
        args,
        all.map((receipt) => shown(books, receipt, call)),
      ),
      summary: `Read ${counted(all.length, 'receipt')}.`,
    };
  },
});

export const getReceipt = defineTool({
  name: 'purch_get_receipt',
  title: 'Read a receipt',
  module: 'receipts',
  kind: 'read',
  description: 'One receipt with its lines, and the rows that it may belong to.',
  input: { receipt_id: text },
  output: {
    ...RECEIPT,
    candidates: objects(ROW),
    lines: objects({ description: string, amount: int }),
    note: string.nullable(),
  },
  run(books, args, call) {
    const receipt = requireReceipt(books, args.receipt_id);
    const lines = fitting(call, JSON.parse(receipt.lines) as { description: string; amount: number }[], 2500);
    return {
      result: { ...withCandidates(books, receipt, call), lines, note: receipt.note },
      summary: `Read the receipt ${receipt.name}.`,
    };
  },
});
