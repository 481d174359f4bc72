// Papers that read like a statement or a bill, and are neither. Their money is in another file, or was never owed.
import { count } from '../counting.ts';
import { isConfirmed } from '../settle/settle.ts';
import { anyOf, fold } from '../vocabulary/fold.ts';
import type { Contents, FileKind } from './kind.ts';
import { fullDate, named } from './labelled.ts';
import { type Columns, findHeader } from './table.ts';

export interface Lookalike {
  /** What it would be taken for. */
  like: FileKind;
  why: string;
}

const TITLE_LINES = 15;
const MOST_TITLE_CELLS = 3;
const MOST_LETTERS = 60_000;

const ASKS_FOR_NOTHING = named(`estimate, quote, quotation, pro ?forma(?: invoice)?, (?:purchase|sales) order,
  order (?:confirmation|acknowledge?ment), (?:remittance|payment) advice, packing (?:slip|list), delivery note`);
const ASKS_FOR_PAYMENT = /^(?:\w+ )?invoice\b|\binvoice$|^credit (?:note|memo)\b/;

/** The first title holds, since an invoice may quote its order, and an advice the invoices that it pays. */
export function titleOfNoBill({ top }: Contents): string | undefined {
  const title = top
    .flat()
    .slice(0, TITLE_LINES)
    .filter(({ cells }) => count(cells, Boolean) <= MOST_TITLE_CELLS && !fullDate(cells[0] ?? ''))
    .flatMap(({ cells }) => cells.map((cell) => fold(cell).replace(/ (?:no|number|#)$/, '')))
    .find((cell) => ASKS_FOR_NOTHING.test(cell) || ASKS_FOR_PAYMENT.test(cell));
  return title && ASKS_FOR_NOTHING.test(title) ? title : undefined;
}

/** A bank knows a row only as money that moved. These columns follow it on to a payout, a refund or a debt. */
const COLUMNS = {
  sale: {
    label: 'what became of a sale',
    names: named(`payout (?:id|date|status), deposit id, arrival date(?: utc)?, balance transaction,
      amount refunded, refund(?:ed)? amount, (?:financial|fulfil?lment) status, net sales, open balance`),
  },
  price: { label: 'what was sold', names: named('sales price, product service') },
  balance: { label: 'the balance', names: named('(?:(?:running|available|ending|account) )?balance') },
} satisfies Columns;

function columnOfSales({ form, top }: Contents): string | undefined {
  const header = form === 'pages' ? undefined : findHeader(top, COLUMNS);
  // A wallet that keeps a running balance is an account of its own.
  const isWallet = header?.at.balance !== undefined && header.at.price === undefined;
  return isWallet ? undefined : header?.record.cells[header.at.sale ?? header.at.price ?? -1];
}

const OWED = anyOf('(?:amount|balance|total) due, past due, overdue');
const OF_A_LENDER = anyOf('minimum (?:payment|amount), credit limit, principal');
const AGES = /\b31 ?(?:[-–]|to) ?60\b[^]{0,80}\b61 ?(?:[-–]|to) ?90\b/;
const INVOICE = /^(?:\w+ )?inv(?:oice)?\b/;

/** It asks for money, and either ages it or has nothing but invoices on one side. */
function isTradeAccount(file: Contents): boolean {
  if (file.text.length > MOST_LETTERS) return false;
  const words = fold(file.text);
  if (!OWED.test(words) || OF_A_LENDER.test(words)) return false;
  const rows = file.statements().flatMap((statement) => statement.rows);
  const sides = [...Map.groupBy(rows, ({ amount }) => amount > 0).values()];
  return (
    AGES.test(file.text) || sides.some((side) => side.every((row) => INVOICE.test(fold(row.description))))
  );
}

/** Balances that agree do not make a list a bank's: a vendor's statement adds up too. */
export function lookalike(file: Contents): Lookalike | undefined {
  if (file.form === 'structured') return undefined;
  const title = titleOfNoBill(file);
  if (title && !isConfirmed({ statements: file.statements() }))
    return { like: 'bill', why: `Its title is “${title}”, so it may ask for no payment.` };
  if (file.statements().length === 0) return undefined;
  if (file.text.length <= MOST_LETTERS && /^\W*gross sales\b[^]*^\W*net sales\b/im.test(file.text))
    return {
      like: 'statement',
      why: 'It sums up a till’s sales, and has no payouts to pair with the bank. The till’s report of transactions has them.',
    };
  const column = columnOfSales(file);
  if (column)
    return {
      like: 'statement',
      why: `Its column “${column}” belongs to a list of sales, payouts or invoices. As a statement, it would repeat money that the bank shows.`,
    };
  return isTradeAccount(file)
    ? { like: 'statement', why: 'It lists invoices and what is due on them, as a vendor does and no bank.' }
    : undefined;
}
