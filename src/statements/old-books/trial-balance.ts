import { sum } from '../counting.ts';
import { readTable } from '../kinds/table.ts';
import { displayAmount } from '../money.ts';
import { ReadError } from '../read-error.ts';
import { dateOrderQuestion } from '../settle/date-order.ts';
import { answerTo } from '../settle/questions.ts';
import type { Question, ReadOptions } from '../statement.ts';
import { onlyOf, fold } from '../vocabulary/fold.ts';
import { accountList } from './account-list.ts';
import type { Read } from './chart.ts';
import { TRIAL_BALANCE } from './columns.ts';
import { NOTHING, type TrialBalance } from './old-books.ts';
import type { Sheet } from './sheet.ts';
import { dayIn, readingsOf, wordsOn } from './title.ts';
import { IS_TOTAL, isFormula, runningTotals, SAYS_TOTAL, type Sides } from './totals.ts';

/** A heading of these words alone states the type of the accounts under it. */
const TYPE_HEADING = onlyOf(
  'assets?, liabilit(?:y|ies), equity, income, revenues?, expenses?, current, fixed, other, operating, long term, non',
);

function dayOf(words: string, options: ReadOptions): { day: string | null; questions: Question[] } {
  const printed = dayIn(words);
  const readings = printed ? readingsOf(printed) : [];
  const told = options.dateOrder ?? answerTo(options, 'date-order', ['dmy', 'mdy'] as const);
  const order = told ?? options.likelyDateOrder ?? 'mdy';
  const isOpen = !told && new Set(readings.map(({ day }) => day)).size > 1;
  return {
    day: (readings.find((one) => one.order === order) ?? readings[0])?.day ?? null,
    questions: isOpen ? [dateOrderQuestion(printed!, order, false)] : [],
  };
}

export function readTrialBalance({ file, title, currency: shown }: Sheet, options: ReadOptions): Read {
  const currency = shown ?? options.currency ?? null;
  const table = readTable(file, TRIAL_BALANCE, options);
  const { text } = table;
  const [list, totals] = [accountList(), runningTotals(currency)];
  const lines: TrialBalance['lines'] = [];
  let heading = '';
  for (const row of table.rows) {
    const [first = '', figures] = [row.cells.find(Boolean), [text(row, 'debit'), text(row, 'credit')]];
    if (figures.some(isFormula) && SAYS_TOTAL.test(first)) continue;
    if (!figures.some((cell) => /\d/.test(cell)) && row.cells.filter(Boolean).length === 1) {
      if (TYPE_HEADING.test(fold(first))) heading = first;
      totals.mark();
      continue;
    }
    const sides: Sides = [table.money(row, 'debit', currency), table.money(row, 'credit', currency)];
    const code = text(row, 'code');
    // An account may be set further in or out than the others, to show how deep it is.
    const name = text(row, 'account') || (first !== code && !figures.includes(first) ? first : '');
    const says = (words: RegExp) => words.test(first) || words.test(name);
    if (says(IS_TOTAL) || (says(SAYS_TOTAL) && totals.fits(sides)) || !(name || code)) {
      totals.check(row, sides);
      continue;
    }
    totals.add(sides);
    const type = `${text(row, 'group')} ${text(row, 'accountType')}`.trim() || heading;
    lines.push({ account: list.placeOf({ name, code, type }), amount: sides[0] - sides[1] });
  }
  const gap = sum(lines, ({ amount }) => amount);
  if (gap !== 0) {
    const debits = sum(lines, ({ amount }) => Math.max(amount, 0));
    const [left, right] = [debits, debits - gap].map((amount) => displayAmount(amount, currency));
    throw new ReadError(
      'refused',
      `The trial balance does not balance: its debits are ${left} and its credits ${right}.`,
    );
  }

  const foot = wordsOn(table.rows.slice(-8).filter(({ cells }) => cells.filter(Boolean).length === 1));
  const { day, questions } = dayOf(dayIn(title) ? title : foot.replace(/.*\d:\d\d.*/g, ''), options);
  const basis = /\bcash basis/i.test(`${title}\n${foot}`) ? 'cash' : 'accrual';
  return {
    data: { ...NOTHING, currency, accounts: list.accounts(), trialBalances: [{ day, basis, lines }] },
    questions: [...table.questions(), ...questions],
  };
}
