// What is charged again and again, as the Subscriptions page has it.
import { counted, money } from '../registry/wording.ts';
import { currencyAmong } from '../reports/scope.ts';
import { monthlyEquivalent, subscriptionsOn } from '../spending/subscriptions.ts';
import { type Answered, asking } from './answered.ts';
import { shortDate } from './flow-tables.ts';
import { linesOf } from './lines.ts';
import type { Question, Setting } from './question.ts';
import { cells, listed, tableOf } from './reply.ts';

export function answerSubscriptions(setting: Setting, asked: Question): Answered {
  const { books } = setting;
  // "Subscriptions" is also the name of a category, and is then only the question said twice.
  const records = asked.records.filter((one) => !('account' in one && one.account.role === 'subscriptions'));
  const question: Question = { figure: asked.figure, records, period: {}, min: asked.min, max: asked.max };
  const rows = new Set(linesOf(books, { ...question, figure: 'rows' }).map(({ txn_id }) => txn_id));
  const isNarrowed = records.length > 0 || asked.min || asked.max;
  const active = subscriptionsOn(books).filter(
    ({ status, charges }) => status === 'active' && (!isNarrowed || charges.some(({ id }) => rows.has(id))),
  );
  const monthly = monthlyEquivalent(active);
  const { currency } = currencyAmong(books, monthly, undefined);
  const amount = monthly.find((one) => one.currency === currency)?.amount ?? 0;
  const table = tableOf(
    [{ title: 'Payee' }, { title: 'Charged' }, { title: 'Next' }, { title: 'Amount', figures: true }],
    active.map(({ vendor, cadence, next, ...charge }) => {
      const payee = { kind: 'payee' as const, name: vendor, customer: false, used: true };
      const opens = asking(setting, `The rows of ${vendor}`, {
        figure: 'rows',
        records: [payee],
        period: {},
        show: 'list',
      });
      return {
        cells: cells(vendor, cadence, next ? shortDate(next) : '', {
          text: money(charge.amount, charge.currency),
          opens,
        }),
      };
    }),
  );
  return {
    question,
    amount,
    currency,
    count: active.length,
    ...(active.length > 0 && { figure: { text: `${money(amount, currency)} a month` }, table }),
    says:
      active.length > 0
        ? `You have ${counted(active.length, 'recurring charge')}, at ${listed(monthly.map((one) => one.amount_display))} a month.`
        : 'No such recurring charge is known.',
    notes:
      asked.period.from || asked.period.to ? ['These are the ones that run now, whatever the period.'] : [],
    pages: [{ title: 'Open Subscriptions', page: 'subscriptions' }],
  };
}
