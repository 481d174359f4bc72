import { expect, test } from 'vitest';
import { readBytes } from '../read-bytes.ts';

async function read(lines, options = {}) {
  const { identity, document, statements } = await readBytes(Buffer.from(lines.join('\n')), options);
  const runs = document?.data?.runs.map(({ date, lines: own }) => [
    date,
    Object.fromEntries(own.map(({ name, amount }) => [name, amount])),
  ]);
  return { ...identity, ...document, runs, statements };
}

const LEDGER = [
  'Pay period:,02/16/2026 - 02/28/2026',
  'Check date:,03/05/2026',
  'Account Type,Account Description,Debit,Credit',
  'RegularWages,Regular Wages,"1,000.00",',
  'NetPay,Net pay,,"1,000.00"',
];

test('a ledger takes its pay date from the title, and is no statement', async () => {
  expect(await read([...LEDGER, 'Totals,,"1,000.00","1,000.00"'])).toMatchObject({
    kind: 'payroll',
    statements: [],
    questions: [],
    runs: [['2026-03-05', { 'Regular Wages': 100000, 'Net Pay': -100000 }]],
  });
});

test('a total that the lines miss is a fault, and a date that could be either way is asked', async () => {
  expect((await read([...LEDGER, 'Totals,,"1,200.00","1,200.00"'])).fault).toContain(
    'Line 6 gives a total of 1,200.00',
  );
  expect((await read(LEDGER.slice(1))).questions).toMatchObject([{ id: 'date-order' }]);
});

test('a register of people becomes the lines of each pay date', async () => {
  const { runs, fault } = await read([
    'Pay date,Employee,Gross pay,Employee taxes,Deductions,Net pay,Employer taxes',
    '2026-03-13,Ann Reed,1000.00,150.00,30.00,820.00,76.50',
    '2026-03-13,Bo Lund,500.00,60.00,0.00,440.00,38.25',
  ]);
  expect(fault).toBeUndefined();
  expect(runs).toEqual([
    [
      '2026-03-13',
      {
        'Gross pay': 150000,
        'Employer taxes': 11475,
        'Net pay': -126000,
        'Taxes paid': -32475,
        'Deductions and contributions owed': -3000,
      },
    ],
  ]);
});

test('the statement of a payroll account is a statement', async () => {
  const lines = [
    'Date,Description,Debit,Credit,Balance',
    '2026-03-13,PAYROLL NET PAY,900.00,,100.00',
    '2026-03-14,PAYROLL TAX,60.00,,40.00',
  ];
  expect(await read(lines)).toMatchObject({ kind: 'statement' });
});

test('a person whose gross pay is blank is not passed over', async () => {
  const lines = [
    'Pay date,Employee,Gross pay,Net pay',
    '2026-03-13,Ann Reed,,820.00',
    '2026-03-13,Bo Lund,440.00,440.00',
  ];
  expect((await read(lines)).fault).toContain('differ by 820.00');
});

const linesOf = async (lines, options) => (await read(lines, options)).runs[0][1];

test('a register under other names, or with a column for each tax, gives the same lines', async () => {
  const expected = {
    'Gross pay': 100000,
    'Employer taxes': 7650,
    'Net pay': -82000,
    'Taxes paid': -22650,
    'Deductions and contributions owed': -3000,
  };
  for (const [header, figures] of [
    ['Hours,Total Earnings,Taxes,Deductions,Take Home,Employer Liability', '40,1000,150,30,820,76.50'],
    [
      'Regular,Gross,Federal Tax,Medicare,401(k),Net Pay,ER Social Security,FUTA',
      '1000,1000,135.50,14.50,30,820,62,14.50',
    ],
    [
      'Gross Pay,Employee Taxes,Medicare,Pension,Net Pay,Company Taxes,Employer Cost',
      '1000,150,14.50,30,820,76.50,1076.50',
    ],
  ])
    expect(await read([`Check Date,Employee,${header}`, `2026-03-13,Ann Reed,${figures}`])).toMatchObject({
      questions: [],
      runs: [['2026-03-13', expected]],
    });
});

test('a column of money that nothing explains is asked about, though the pay adds up', async () => {
  const lines = [
    'Pay date,Name,Gross pay,Taxes,Net pay,Levy',
    '2026-03-13,Ann Reed,1000.00,150.00,850.00,12.00',
  ];
  expect((await read(lines)).questions).toMatchObject([{ id: 'column-levy-is' }]);
  expect(await linesOf(lines, { answers: { 'column-levy-is': 'taxes' } })).toMatchObject({
    'Employer taxes': 1200,
    'Taxes paid': -16200,
  });
});

test('an unknown layout is asked about: its kind, and then its columns', async () => {
  const lines = ['Day,Employee,Hours,Before,Kept,After', '2026-03-13,Ann Reed,40,1000.00,150.00,850.00'];
  expect((await read(lines)).question.choices[0].value).toBe('payroll');
  const { questions } = await read(lines, { kind: 'payroll' });
  expect(questions.map(({ id }) => id)).toEqual(expect.arrayContaining(['column-gross', 'column-net']));
});

test('reimbursements are paid in the net pay or beside it', async () => {
  const paid = (net) =>
    linesOf(['Pay day,2026-03-13', 'Name,Gross pay,Taxes,Net pay,Reimbursements', `Ann,1000,150,${net},25`]);
  expect(await paid(850)).toMatchObject({ 'Net pay': -85000, 'Reimbursements paid': -2500 });
  expect(await paid(875)).not.toHaveProperty('Reimbursements paid');
});

test.each(['1000,1000,', '1000,1000,Payroll Totals'])(
  'the line %s is a total, and no second person',
  async (total) => {
    const lines = ['Pay day,2026-03-13', 'Gross pay,Net pay,Name', '1000,1000,Ann Reed', total];
    expect(await linesOf(lines)).toEqual({ 'Gross pay': 100000, 'Net pay': -100000 });
  },
);
