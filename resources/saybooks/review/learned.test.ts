import { expect, test } from 'vitest';
import { type Paid, reviewing, times } from '../testing/queue.ts';

test('every coded row teaches, and the line says how many agree', () => {
  const { pay, proposed } = reviewing();
  pay(times(8, (at) => ['ZORVEX 0412', -1000 - at * 7, at === 2 ? 'Travel' : 'Meals']));
  expect(proposed(['ZORVEX 0977', -1020])).toMatchObject([
    {
      category: 'Meals',
      source: 'Like 7 of the last 8 rows',
      others: ['Travel'],
      sure: false,
      confidence: 'likely',
    },
  ]);
});

test('transfers that were recoded teach, against what the row plainly says', () => {
  const { pay, proposed } = reviewing();
  pay(times(12, (at) => [`ONLINE TRANSFER TO CHK ...9911 REF ${55_000 + at}`, -50_000, "Owner's draw"]));
  expect(
    proposed(
      ['ONLINE TRANSFER TO CHK ...9911 REF 77001', -50_000],
      ['ONLINE TRANSFER TO SAV ...2200', -9000],
    ),
  ).toMatchObject([
    { category: "Owner's draw", sure: true },
    { category: 'In transit', sure: false },
  ]);
});

test('a way of paying teaches nothing about the next payee', () => {
  const { pay, proposed } = reviewing();
  pay(
    times(3, (at) => [`Online Payment 1928374${at} To Quillby Lofts`, -127_200, 'Rent']),
    {},
  );
  expect(
    proposed(['Online Payment 19283799 To IRS', -127_200], ['Online Payment 19283798 To Zorvex', -127_200]),
  ).toMatchObject([
    { vendor: 'IRS', category: 'Taxes and licences' },
    { vendor: 'Zorvex', sure: false },
  ]);
});

test.for([false, true])('the monthly check is rent and the others are not (payee given: %s)', (isNamed) => {
  const { pay, proposed, call } = reviewing();
  const rows = pay(times(5, (at) => [`CHECK # ${1040 + at} 01/05`, -127_200, 'Rent']));
  if (isNamed) call('gl_set_payee', { rows, payee: 'Quillby Lofts' });
  expect(proposed(['CHECK # 1051', -127_200], ['CHECK # 1052', -31_000])).toMatchObject([
    { category: 'Rent', source: 'Like 5 of the last 5 rows of this amount', always: false, sure: true },
    { category: null },
  ]);
});

test('money in and money out are learned apart, but a refund follows its purchases', () => {
  const { pay, proposed } = reviewing();
  pay(
    [
      ['ZELLE TO MARA QUILL', -9000, 'Contractors'],
      ['STRIPE TRANSFER', -300, 'Bank fees'],
      ['POS PURCHASE ZORVEX', -900, 'Repairs'],
    ],
    {},
  );
  const lines = proposed(
    ['ZELLE FROM MARA QUILL', 9000],
    ['STRIPE TRANSFER', 80_000],
    ['POS RETURN ZORVEX', 900],
  );
  expect(lines.map(({ category }) => category)).toEqual([null, 'Sales', 'Repairs']);
});

test('a payroll service’s wages, taxes and fee are learned apart', () => {
  const { pay, proposed } = reviewing();
  const run = (at: number) =>
    ['NET', 'TAX', 'FEE'].map((part, index): [string, number] => [
      `GUSTO DES:${part} 4829${at} ID:6se${at}`,
      -90_000 + at + index,
    ]);
  const categories = ['Payroll', 'Taxes and licences', 'Professional services'];
  expect(new Set(proposed(...run(0)).map(({ source }) => source)).size).toBe(3);
  pay(
    run(1).map(([words, amount], at) => [words, amount, categories[at]]),
    { always: true },
  );
  expect(proposed(...run(2))).toMatchObject(categories.map((category) => ({ vendor: 'Gusto', category })));
});

test('a split that repeats is proposed again, in proportion', () => {
  const { pay, proposed, call, decide, rows } = reviewing();
  const parts = [
    { category: 'Loans', amount: -82_000 },
    { category: 'Interest charged', amount: -18_000 },
  ];
  for (const transaction_id of pay(times(2, () => ['QUILLBY FINANCE', -100_000])))
    call('purch_split_transaction', { transaction_id, parts });
  const [line] = proposed(['QUILLBY FINANCE', -100_000]);
  expect(line).toMatchObject({ category: 'Split', parts });
  decide(line, 'Split');
  pay([['QUILLBY FINANCE', -50_001]]);
  call('purch_propose_review');
  call('purch_apply_proposal');
  expect(rows().slice(2)).toMatchObject([{ parts }, { parts: [{ amount: -41_001 }, { amount: -9000 }] }]);
});

test('"from now on" outranks earlier rows, until later ones disagree', () => {
  const { pay, proposed, decide } = reviewing();
  pay(times(6, (at) => ['ZORVEX', -1000 - at, 'Meals']));
  decide(proposed(['ZORVEX', -1010])[0], 'Travel');
  const [next] = proposed(['ZORVEX', -1011]);
  expect(next).toMatchObject({ category: 'Travel', source: 'Remembered', others: ['Meals'], sure: false });
  decide(next, 'Meals', { always: false });
  pay([['ZORVEX', -1012, 'Meals']]);
  expect(proposed(['ZORVEX', -1013])[0].category).toBe('Meals');
});

test('a forgotten vendor’s rows teach no more', () => {
  const { pay, proposed, call } = reviewing();
  pay(times(3, () => ['ZORVEX', -1000, 'Meals']));
  call('purch_forget_vendor', { vendor: 'Zorvex' });
  expect(proposed(['ZORVEX', -1000])[0]).toMatchObject({ category: null, others: [] });
});

test('one row is enough to be sure only where a client’s payees keep to their categories', () => {
  const sureWith = (other: string) => {
    const { pay, proposed } = reviewing();
    const names = ['ARDO', 'BRIX', 'CULM', 'DWAL', 'EFFO', 'FYNT', 'GOMP', 'HULV'];
    pay([
      ...names.flatMap((name) => times(2, (at) => [name, -500 - at, at ? other : 'Meals'])),
      ['ZORVEX', -7000, 'Rent'],
    ]);
    return proposed(['ZORVEX', -7000], ['ZORVEX', -900_000]).map(({ sure }) => sure);
  };
  expect([sureWith('Meals'), sureWith('Travel')]).toEqual([
    [true, false],
    [false, false],
  ]);
});

test('a guess from habit says so, and is left for the model in a conversation', () => {
  const { pay, proposed, call } = reviewing();
  pay(['ARDO', 'BRIX', 'CULM', 'DWAL'].map((name) => [name, -500, 'Cost of goods']));
  expect(proposed(['ZORVEX', -600])).toMatchObject([
    {
      category: 'Cost of goods',
      confidence: 'guess',
      source: 'A guess: usual for this client',
      for_model: true,
    },
  ]);
  expect(call('purch_propose_review').vendors).toMatchObject([{ vendor: 'Zorvex' }]);
});

test('a model is shown the coded payees that are most like a new one', () => {
  const { pay, call } = reviewing();
  pay([
    ['QUILLBY NORTH', -500, 'Repairs'],
    ['QUILLBY SOUTHERN WORKS', -600],
  ]);
  expect(call('purch_propose_review').vendors).toMatchObject([{ like: 'Quillby North is Repairs' }]);
});

test.for(['SHARE DRAFT', 'CHEQUE PAID OUT', 'WITHDRAWAL', 'POS PURCHASE'])(
  '%s names nobody, so a new amount is not sure',
  (way) => {
    const { pay, proposed } = reviewing();
    pay([1, 2, 3, 4, 5, 6].map((at) => [`${way} 10${at}`, -30_000 - at * 700, 'Contractors']));
    expect(proposed([`${way} 107`, -31_000])).toMatchObject([{ category: 'Contractors', sure: false }]);
  },
);

test('one row is also enough where the rest of the books say the same, if the amount is of its size', () => {
  const sureOf = (category: string) => {
    const { pay, proposed } = reviewing();
    const stations = ['SHELL', 'CHEVRON', 'TEXACO', 'ARCO', 'SUNOCO', 'CITGO'];
    pay([...stations.map((name): Paid => [name, -4000, 'Vehicle']), ['VALERO', -4100, category]]);
    return proposed(['VALERO', -4200], ['VALERO', -420_000]).map(({ sure }) => sure);
  };
  expect([sureOf('Vehicle'), sureOf('Meals')]).toEqual([
    [true, false],
    [false, false],
  ]);
});
