import { guessedKinds } from '../moving-in/guesses.ts';
import { disagreeingBalances } from './balance.ts';
import { bankedTogether } from './banked-together.ts';
import { bankedWith } from './banked-with.ts';
import { possibleBillPayments } from './bills.ts';
import { countedTwice } from './counted-twice.ts';
import type { DoubtKind } from './doubt.ts';
import { duplicates } from './duplicate.ts';
import { unsplitLoanPayments } from './loans.ts';
import { oddDates } from './odd-date.ts';
import { openedTwice } from './opened-twice.ts';
import { paidInOtherCurrency } from './other-currency.ts';
import { owedAlready } from './owed-already.ts';
import { possiblePayments } from './payments.ts';
import { possibleTransfers } from './transfers.ts';
import { twinAccounts } from './twin-accounts.ts';
import { typedAhead } from './typed-ahead.ts';
import { typedTwice } from './typed-twice.ts';
import { unlistedRows } from './unlisted.ts';

/** In the order in which they are best settled: a row put right often closes a gap between balances. */
export const KINDS: DoubtKind[] = [
  guessedKinds,
  twinAccounts,
  oddDates,
  typedAhead,
  duplicates,
  typedTwice,
  bankedTogether,
  unlistedRows,
  unsplitLoanPayments,
  disagreeingBalances,
  possibleTransfers,
  possiblePayments,
  possibleBillPayments,
  countedTwice,
  bankedWith,
  paidInOtherCurrency,
  openedTwice,
  owedAlready,
];
