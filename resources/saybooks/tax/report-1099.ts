// The forms 1099 of a year in words: as a report, and as the list that is filed.
import { plainAmount } from '../../../src/statements/money.ts';
import { csv } from '../exports/csv.ts';
import { longDate, withLongDates } from '../ledger/dates.ts';
import { type DetailedPayee, lastFourOf, PAYEE_ENTITIES } from '../payees/details.ts';
import { flag } from '../registry/remark.ts';
import { counted, money, moneyByCurrency, sum } from '../registry/wording.ts';
import { datesWords, framing, heading, type Line, type Report, type Scope } from '../reports/report.ts';
import type { Books } from '../store/books.ts';
import { idOf } from '../store/ids.ts';
import { type Box, LAST_KNOWN_YEAR, usualLimit } from './boxes.ts';
import { filesForms, type Forms, forms1099 } from './form-1099.ts';
import { paidFromOtherAccounts } from './other-accounts.ts';

declare module '../registry/remark.ts' {
  interface Codes {
    'forms-in-doubt': undefined;
  }
}

const dollars = (amount: number) => money(amount, 'USD');
const boxWords = ({ form, box }: Box) => `${form}, box ${box}`;
const masked = (payee: DetailedPayee) => (payee.sealed_tax_id ? `*****${lastFourOf(payee)}` : null);

export const whyLeftOut = ({ reason, limit }: Forms['leftOut'][number]) =>
  ({
    card: 'Paid by card',
    network: 'Paid through a payment network',
    exempt: PAYEE_ENTITIES.exempt,
    goods: 'Merchandise, telephone, freight or storage',
    corporation: 'A corporation',
    under_limit: `Under the limit of ${dollars(limit)}`,
  })[reason];

export const questionWords = ({ payee, about, amount }: Forms['questions'][number]) =>
  about === 'network'
    ? `${payee.name} got ${dollars(amount)} through PayPal, Venmo or the like. It is counted here, but is left out if it was paid as goods and services.`
    : `${payee.name} is left out as a corporation, but gets a form for ${dollars(amount)} if it gave legal or medical services.`;

/** What could make the list wrong. */
export function cautionsOn(
  books: Books,
  { from, to, year, foreign, withoutPayee, nearlyDue }: Forms,
): string[] {
  return [
    !filesForms(books) &&
      'Forms 1099 are filed by businesses in the United States, and these are not the books of one.',
    (from !== `${year}-01-01` || to !== `${year}-12-31`) &&
      `The limits are for a whole calendar year, and this counts only ${longDate(from)} to ${longDate(to)}.`,
    year > LAST_KNOWN_YEAR &&
      `These are the limits of ${LAST_KNOWN_YEAR}. That of ${dollars(usualLimit(year))} may have been raised for ${year}.`,
    foreign.length > 0 &&
      `Payments of ${moneyByCurrency(foreign, ({ amount }) => amount)} are not in US dollars, and are not counted.`,
    withoutPayee.length > 0 &&
      `${counted(withoutPayee.length, 'payment has', 'payments have')} no payee, and so cannot count toward a form.`,
    ...nearlyDue.map(
      ({ payee, waiting }) =>
        `${payee.name} is left out as under the limit, but would reach it with ${dollars(waiting)} that is not yet reviewed.`,
    ),
    ...framing(books, { from, to, basis: 'cash', currency: 'USD' }).notes,
  ].filter((note) => note !== false);
}

export function report1099(books: Books, { from, to }: Scope): Report {
  const forms = forms1099(books, { from, to });
  const { due, leftOut, withoutPayee, accounts, questions } = forms;
  const section = (title: string, total: string, lines: [string, string, string | null, number][]): Line[] =>
    lines.length === 0
      ? []
      : [
          heading(title),
          ...lines.map((cells): Line => ({ style: 'item', cells })),
          { style: 'total', cells: [total, null, null, sum(lines, (cells) => cells[3])] },
        ];
  const held = (payee: DetailedPayee) =>
    `${payee.w9_on_file ? 'W-9 on file' : 'No W-9'} · ${payee.sealed_tax_id ? `Tax ID ending ${lastFourOf(payee)}` : 'No tax ID'}`;
  return {
    title: 'Forms 1099',
    about: `${datesWords(forms)} · What was paid · USD`,
    currency: 'USD',
    columns: [
      { title: 'Payee', kind: 'words' },
      { title: 'Form or category', kind: 'label' },
      { title: 'Note', kind: 'words' },
      { title: 'Amount', kind: 'money' },
    ],
    lines: [
      ...section(
        'Who gets a form',
        'Total on forms',
        due.map((one) => [one.payee.name, boxWords(one), held(one.payee), one.amount]),
      ),
      ...section(
        'Who is left out',
        'Total left out',
        leftOut.map((one) => [one.payee.name, boxWords(one), whyLeftOut(one), one.amount]),
      ),
      ...section(
        'Paid from accounts that are not counted',
        'Total not counted',
        paidFromOtherAccounts(books, forms).map((one) => [
          one.payee.name,
          boxWords(one),
          `If it was for services: ${one.accounts.join(', ')}`,
          one.amount,
        ]),
      ),
      ...section(
        'Checks and other payments with no payee',
        'Total with no payee',
        withoutPayee.map((one) => [
          one.description!,
          one.category ?? 'Not reviewed',
          longDate(one.date),
          one.amount,
        ]),
      ),
    ],
    notes: [
      ...(due.length === 0 ? ['Nobody gets a form.'] : []),
      `Accounts counted: ${accounts.map(({ name }) => name).join(', ') || 'none'}.`,
    ],
    flags: [...questions.map(questionWords), ...cautionsOn(books, forms)].map((text) =>
      flag('forms-in-doubt', withLongDates(text)),
    ),
  };
}

/** Only those who get a form, a line for each box. A tax id that is not among `whole` shows its last four digits. */
export const csv1099 = ({ due, year }: Forms, whole: Record<string, string> = {}) =>
  csv(
    ['Payee', 'Form', 'Box', 'Amount', 'Year', 'Tax ID', 'Address', 'Kind of entity', 'W-9 on file'],
    due.map(({ payee, form, box, amount }) => [
      payee.name,
      form,
      box,
      plainAmount(amount, 'USD'),
      String(year),
      whole[idOf('payee', payee.id)] ?? masked(payee),
      payee.address?.replace(/\s*\n\s*/g, ', ') ?? null,
      payee.entity && PAYEE_ENTITIES[payee.entity],
      payee.w9_on_file ? 'Yes' : 'No',
    ]),
  );
