// The columns of processors' and tills' reports.
import type { Contents } from '../kinds/kind.ts';
import { type Columns, findHeader } from '../kinds/table.ts';
import { fold, onlyOf } from '../vocabulary/fold.ts';

/** A header may end in its currency or time zone, or read as "Amount (fee)". */
const named = (...ranks: string[]) =>
  ranks.map(
    (terms) =>
      new RegExp(
        `^(?:amount )?(?:${terms.split(/\s*,\s*/).join('|')})(?: (?:utc|usd|eur|gbp|cad|aud|nzd))?$`,
      ),
  );

const PLAIN_TOTAL = /^(?:amount|total|total amount)$/;

export const COLUMNS = {
  date: {
    label: 'the date of each sale',
    names: named(
      'date, transaction date, created(?: at| on| date)?, (?:sale|payment|business) date, date time',
    ),
    required: true,
  },
  total: {
    label: 'what the customer paid, before fees',
    names: named('total collected', 'gross(?: amount)?', 'amount, total(?: amount)?', 'gross sales'),
    required: true,
  },
  fee: {
    label: 'the fee',
    names: named('(?:total |processing |transaction )?fees?(?: amount)?', 'commission'),
    asked: true,
  },
  net: { label: 'what is left after the fee', names: named('net(?: total| amount)?'), asked: true },
  type: {
    label: 'the kind of line, such as a sale or a refund',
    names: named('reporting category', '(?:transaction |event )?type'),
    asked: true,
  },
  tax: { label: 'the sales tax', names: named('(?:sales )?tax(?:es)?(?: collected| amount)?'), asked: true },
  tip: { label: 'the tip', names: named('tips?(?: amount)?, gratuity'), asked: true },

  grossSales: { label: 'the gross sales', names: named('gross sales') },
  netSales: { label: 'the net sales', names: named('net sales') },
  discounts: { label: 'the discounts', names: named('discounts?(?: comps)?') },
  service: { label: 'the service charges', names: named('service charges?') },
  partRefund: { label: 'the refunds', names: named('(?:partial )?refunds, returns') },
  refunded: { label: 'what was refunded later', names: named('amount refunded, refund(?:ed)? amount') },
  giftSold: { label: 'the gift cards sold', names: named('gift cards? (?:sales|sold)') },
  giftUsed: { label: 'what was paid by gift card', names: named('(?:\\w+ )?gift cards?(?: redeemed)?') },
  cash: { label: 'what was paid in cash', names: named('cash') },
  otherTender: { label: 'what was paid some other way', names: named('other tender') },

  id: { label: 'the line’s id', names: named('(?:balance )?transaction id', 'id, payment id', 'order') },
  status: { label: 'the status', names: named('(?:transaction )?status') },
  impact: { label: 'the effect on the balance', names: named('balance impact') },
  balance: { label: 'the balance', names: named('(?:running )?balance') },
  currency: { label: 'the currency', names: named('currency') },
  payout: {
    label: 'the payout’s id',
    names: named('(?:automatic )?payout id, deposit id, batch id, transfer'),
  },
  payoutDate: {
    label: 'the payout’s date',
    names: named('(?:payout|deposit|transfer) date, automatic payout effective at'),
  },
  payoutStatus: { label: 'the payout’s status', names: named('payout status') },
  available: { label: 'the day that it is available', names: named('available on') },
  name: { label: 'the other party', names: named('name, customer name') },
  words: { label: 'the description', names: named('description, details, item title') },
} satisfies Columns;

export type Key = keyof typeof COLUMNS;

/** An exported report does not name its maker, but each has headers of its own. All of a maker's patterns must be there. */
const MAKERS: [name: string, ...headers: RegExp[]][] = [
  [
    'Stripe',
    onlyOf('balance transaction id, reporting category, (?:created|available on) utc, automatic payout id'),
  ],
  ['Square', onlyOf('total collected'), onlyOf('net total, partial refunds, square gift card')],
  ['Shopify', onlyOf('payout status'), onlyOf('order, checkout, card source')],
  [
    'PayPal',
    onlyOf('gross'),
    onlyOf('transaction id, balance impact'),
    onlyOf('status, time ?zone, balance impact'),
  ],
];

export function makerOf(labels: string[], title = ''): string | null {
  const folded = labels.map(fold);
  const byHeaders = MAKERS.find(([, ...headers]) =>
    headers.every((header) => folded.some((label) => header.test(label))),
  );
  // A client's own name may hold a maker's, as Market Square Books does, so it must start a line.
  return (
    (byHeaders ?? MAKERS.find(([name]) => new RegExp(`(?:^|  )${name}\\b`, 'm').test(title)))?.[0] ?? null
  );
}

/** The columns to look for, with those made required that these headers leave in doubt. */
export function columnsFor({ top }: Contents): Columns<Key> {
  const header = findHeader(top, COLUMNS);
  if (!header) return COLUMNS;
  const { at, record } = header;
  const plain = record.cells.filter((label) => PLAIN_TOTAL.test(fold(label)));
  // Of "Amount" and "Total", either may have the tip in it, or the fee taken off.
  if (plain.length > 1 && plain.includes(record.cells[at.total!]!))
    return { ...COLUMNS, total: { ...COLUMNS.total, names: [] } };
  return (at.fee ?? at.net ?? at.grossSales ?? at.netSales) === undefined
    ? { ...COLUMNS, fee: { ...COLUMNS.fee, asked: 'always' } }
    : COLUMNS;
}
