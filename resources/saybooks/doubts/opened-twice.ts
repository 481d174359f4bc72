// Receivables that were brought in twice: as an opening balance, and as the invoices that it was made of.
import { stateOpening } from '../balances/typed.ts';
import { accountFor } from '../ledger/accounts.ts';
import { addDays } from '../ledger/dates.ts';
import { money } from '../registry/wording.ts';
import { idOf } from '../store/ids.ts';
import { type Doubt, doubtId, type DoubtKind, keepAnswer } from './doubt.ts';

export const openedTwice: DoubtKind = (books) => {
  const account = accountFor(books, 'receivable');
  return books
    .all<{ currency: string; date: string; amount: number; before: number }>(
      `SELECT * FROM (SELECT *, (SELECT total(amount) FROM posting WHERE account_id = opening.account_id AND currency = opening.currency
         AND date < opening.date AND opening_of IS NULL) AS before FROM opening WHERE account_id = ?) WHERE amount > 0 AND before > 0`,
      account.id,
    )
    .map(({ currency, date, amount, before }): Doubt => {
      const id = doubtId('counted-twice', idOf('account', account.id), currency, before);
      const rest = Math.max(amount - before, 0);
      const side = { id: null, currency, where: account.name };
      return {
        id,
        kind: 'counted-twice',
        why: `${account.name} has an opening balance, and also what was invoiced before its day. If the one includes the other, it is owed twice.`,
        from: date,
        to: date,
        sides: [
          { ...side, date, words: 'Opening balance', amount },
          {
            ...side,
            date: addDays(date, -1),
            words: 'Invoiced earlier, and still owed then',
            amount: before,
          },
        ],
        answers: [
          {
            value: 'same',
            label: `It includes them: make the opening balance ${money(rest, currency)}`,
            settle() {
              stateOpening(books, { account, currency }, date, rest);
              keepAnswer(books, id, 'same');
            },
          },
        ],
      };
    });
};
