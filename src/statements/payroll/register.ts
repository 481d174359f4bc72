// A payroll register: a row for each person paid. Between gross and net it may have a column for every tax and benefit.
import { sum } from '../counting.ts';
import type { GridRecord } from '../grid/cells.ts';
import type { Contents } from '../kinds/kind.ts';
import { named } from '../kinds/labelled.ts';
import { type Columns, readTable } from '../kinds/table.ts';
import { displayAmount } from '../money.ts';
import { answerTo, caution } from '../settle/questions.ts';
import type { Question, ReadOptions } from '../statement.ts';
import { parseFigure } from '../values/figure.ts';
import { anyOf, fold } from '../vocabulary/fold.ts';
import { checkTotals, DATE, dated, type Dated } from './pay-dates.ts';

export const REGISTER = {
  date: DATE,
  gross: {
    label: 'the gross pay',
    names: [
      named('(?:total )?gross (?:pay|earnings|wages)'),
      named('(?:total )?gross(?: amount)?, total (?:pay|earnings|wages)'),
    ],
    required: true,
  },
  net: {
    label: 'the net pay',
    names: [
      named('(?:total )?net (?:pay|wages), take home(?: pay)?'),
      named('net(?: amount| check)?, check amount'),
    ],
    required: true,
  },
  withheld: {
    label: 'the taxes withheld',
    names: named('(?:total )?(?:(?:employee|ee) tax(?:es)?|tax(?:es)? withheld|withholdings?|taxes)'),
    asked: true,
  },
  taxes: {
    label: 'the employer’s taxes',
    names: named('(?:total )?(?:employer(?: s)?|company|er) (?:tax(?:es)?|liability)'),
    asked: true,
  },
  deductions: {
    label: 'the other deductions',
    names: named('(?:total )?(?:employee |other )?deductions'),
    asked: true,
  },
  benefits: {
    label: 'the employer’s contributions',
    names: named('(?:total )?(?:employer|company) contributions'),
  },
  reimbursed: { label: 'the reimbursements', names: named('(?:total )?reimbursements?') },
  cost: {
    label: 'the whole cost',
    names: named('(?:total )?(?:employer|company|payroll) (?:cost|expense), total (?:cost|expense)'),
  },
} satisfies Columns;

/** What a column of figures may hold a part of. */
const PARTS = {
  withheld: 'A tax withheld from pay',
  deductions: 'Another deduction from pay',
  taxes: 'A tax that the employer pays',
  benefits: 'A contribution that the employer pays',
  reimbursed: 'A reimbursement',
  none: 'None of these, or it is counted in another column',
};
type Part = keyof typeof PARTS;
const ANSWERS = Object.keys(PARTS) as Part[];

const NOT_MONEY_PAID = anyOf('hours?, hrs, rate, number, no, #, id, ytd, year to date, taxable');
const EARNED = anyOf('regular, overtime, salary, bonus, commissions?, tips, holiday, sick, earnings, wages');
const EMPLOYERS = anyOf('employers?, company, er, match, futa, suta, unemployment');
const TAX =
  anyOf(`tax(?:es)?, withh\\w+, federal, fed, state, local, fit, sit, fica, social security, ss, medicare,
  futa, suta, unemployment, paye, nic?`);
const BENEFIT = anyOf(
  'k, ira, pension, retirement, health, medical, dental, vision, insurance, garnishments?',
);

function partNamed(label: string): Part | undefined {
  if (NOT_MONEY_PAID.test(label) || EARNED.test(label)) return 'none';
  if (BENEFIT.test(label)) return EMPLOYERS.test(label) ? 'benefits' : 'deductions';
  return TAX.test(label) ? (EMPLOYERS.test(label) ? 'taxes' : 'withheld') : undefined;
}

export function readRegister(file: Contents, options: ReadOptions, currency: string | null) {
  const table = readTable(file, REGISTER, options);
  const rows = dated(table, 'gross', 'net');
  checkTotals(rows, (row) => table.money(row, 'gross', currency), currency);
  const paid = rows.filter(({ isTotal }) => !isTotal);
  const people = paid.map(({ row }) => row);

  const hasMoney = (at: number) =>
    people.some(({ cells }) => parseFigure(cells[at] ?? '', '.')?.size) &&
    people.every(({ cells }) => !/\d[-/.]\d+[-/.]\d|\p{L}{4}/u.test(cells[at] ?? ''));
  const others = table.spare.filter(hasMoney).map((at) => {
    const label = table.labels[at]!;
    const id = `column-${label.toLowerCase().replace(/[^\p{L}\d]+/gu, '-')}-is`;
    const [told, part] = [answerTo(options, id, ANSWERS), partNamed(fold(label))];
    // Beside a column that totals its kind, it is one of that total's items.
    const isItem = !told && part && part !== 'none' && table.has(part);
    return { at, label, id, isItem, part: told ?? (isItem ? 'none' : part) };
  });

  function figuresOf(some: GridRecord[]) {
    const of = (column: keyof typeof REGISTER | number) =>
      sum(some, (row) => table.money(row, column, currency));
    const whole = (part: Exclude<Part, 'none'>, sized = (amount: number) => amount) =>
      sized(of(part)) + sum(others, (other) => (other.part === part ? sized(of(other.at)) : 0));
    const [gross, net, cost] = [of('gross'), of('net'), of('cost')];
    const [taxes, benefits, reimbursed] = [whole('taxes'), whole('benefits'), whole('reimbursed')];
    const [withheld, deductions] = [whole('withheld', Math.abs), whole('deductions', Math.abs)];
    // Reimbursements are either in the net pay or paid beside it.
    const beside = gross - withheld - deductions === net ? reimbursed : 0;
    const lines = {
      'Gross pay': gross,
      'Employer taxes': taxes,
      'Employer contributions': benefits,
      Reimbursements: reimbursed,
      'Net pay': -net,
      'Reimbursements paid': -beside,
      'Taxes paid': -withheld - taxes,
      'Deductions and contributions owed': -deductions - benefits,
    };
    const gap = sum(Object.values(lines), (amount) => amount);
    return { lines, gap, cost, taxes, reimbursed, costed: gross + taxes + benefits };
  }

  const all = figuresOf(people);
  const missesCost = table.has('cost') && ![all.costed, all.costed + all.reimbursed].includes(all.cost);
  // The sum from gross to net vouches for the employee's columns. Only a whole cost vouches for the employer's.
  const unknown = others.filter(({ part, isItem, label }) =>
    all.gap !== 0 || missesCost
      ? !part || isItem
      : !part && !table.has('cost') && (!table.has('taxes') || EMPLOYERS.test(fold(label))),
  );
  const choices = ANSWERS.map((value) => ({ value, label: PARTS[value] }));
  const questions: Question[] = unknown.map(({ id, label }) => ({
    id,
    text: `What is the column “${label}”?`,
    choices,
  }));
  if (missesCost && questions.length === 0)
    questions.push(
      caution(
        'cost',
        `Its “${table.label('cost')}” comes to ${displayAmount(all.cost, currency)}, but its pay, taxes and contributions to ${displayAmount(all.costed, currency)}. Only those are posted.`,
        'Go on without the difference',
      ),
    );

  const lines = [...Map.groupBy(paid, ({ date }) => date)].flatMap(([date, own]) =>
    Object.entries(figuresOf(own.map(({ row }) => row)).lines).map(([name, amount]): Dated => ({
      date,
      line: { name, amount },
    })),
  );
  return {
    lines,
    questions: [...table.questions(), ...questions],
    notes: people.length > 0 && all.taxes === 0 ? ['It shows no employer’s taxes, so none are posted.'] : [],
  };
}
