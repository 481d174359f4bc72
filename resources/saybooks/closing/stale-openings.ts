// An opening receivable or payable has no invoices, so rows that settled it in parts cannot be told from new business.
import { openDebts } from '../doubts/debts.ts';
import { addDays } from '../ledger/dates.ts';
import { subtypeOf, UNPAID } from '../ledger/subtypes.ts';
import { money } from '../registry/wording.ts';
import type { Check } from './finding.ts';

const SETTLED_DAYS = 60;

export const staleOpenings: Check = (books, { through }) =>
  openDebts(books)
    .filter(
      ({ isOpening, account, date }) =>
        isOpening && UNPAID.includes(subtypeOf(account)) && addDays(date, SETTLED_DAYS) < through,
    )
    .map(({ account: { name, type }, amount, currency, date }) => ({
      kind: 'stale-opening',
      text: `${name} still holds ${money(Math.abs(amount), currency)} of its opening balance of ${date}. If that was paid, its rows may be counted as new ${type === 'asset' ? 'income' : 'spending'}.`,
      rows: { account: name, currency, to: through },
    }));
