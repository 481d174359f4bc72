// Work is often coded by what it was for, such as Repairs, so a form can be due on an account that is not counted.
import { presentPayees } from '../payees/details.ts';
import { sum } from '../registry/wording.ts';
import type { Books } from '../store/books.ts';
import { boxOf } from './boxes.ts';
import { type Forms, paidFrom, paymentTo, reasonFor, wayOf } from './form-1099.ts';
import { mappedAccounts, mayNeedForm } from './mapping.ts';

/** Each payee whose form would be due, or larger, if those accounts were counted. The largest come first. */
export function paidFromOtherAccounts(books: Books, { from, to, year, due, leftOut }: Forms) {
  const accounts = mappedAccounts(books).filter((one) => mayNeedForm(one) && one.payment === undefined);
  const payees = presentPayees(books);
  const paid = paidFrom(books, accounts, { from, to }).filter(({ currency }) => currency === 'USD');
  const counted = Map.groupBy(
    [...due, ...leftOut.filter(({ reason }) => reason === 'under_limit')],
    ({ payee }) => payee.id,
  );
  return [...Map.groupBy(paid, ({ payee_id }) => payees.get(payee_id ?? 0))]
    .flatMap(([payee, all]) => {
      if (!payee) return [];
      const payment = paymentTo(payee, 'services');
      const own = all.filter((one) => !reasonFor(payee, { way: wayOf(one), payment }));
      const amount = sum(own, (one) => one.amount);
      const whole = amount + sum(counted.get(payee.id) ?? [], (share) => share.amount);
      const box = boxOf(payment, year);
      if (amount <= 0 || whole < box.limit) return [];
      const used = accounts.filter(({ id }) => own.some(({ account_id }) => account_id === id));
      return { ...box, payee, amount, accounts: used.map(({ name }) => name) };
    })
    .sort((a, b) => b.amount - a.amount);
}
