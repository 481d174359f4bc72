import { guessedKinds } from '../moving-in/guesses.ts';
import { disagreeingBalances } from './balance.ts';
import { bankedTogether } from './banked-together.ts';
import { possibleBillPayments } from './bills.ts';
import { countedTwice } from './counted-twice.ts';
import type { DoubtKind } from './doubt.ts';
import { duplicates } from './duplicate.ts';
import { unsplitLoanPayments } from './loans.ts';
import { oddDates } from './odd-date.ts';
import { possiblePayments } from './payments.ts';
import { possibleTransfers } from './transfers.ts';
import { twinAccounts } from './twin-accounts.ts';
import { unlistedRows } from './unlisted.ts';

/** In the order in which they are best settled: a row put right often closes a gap between balances. */
export const KINDS: DoubtKind[] = [
  guessedKinds,
  twinAccounts,
  oddDates,
  duplicates,
  bankedTogether,
  unlistedRows,
  unsplitLoanPayments,
  disagreeingBalances,
  possibleTransfers,
  possiblePayments,
  possibleBillPayments,
  countedTwice,
];
