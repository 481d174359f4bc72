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

test('rows of one payee that go to two categories in one decision leave nothing remembered', () => {
  const { pay, proposed, call } = reviewing();
  const ids = pay([
    ['ZORVEX', -1000],
    ['ZORVEX', -1500],
  ]);
  const decisions = ['Meals', 'Travel'].map((category, at) => ({ rows: [ids[at]], category }));
  call('purch_decide_review', { decisions });
  const next = proposed(['ZORVEX', -1000], ['ZORVEX', -1500]);
  expect(next.map(({ category }) => category)).toEqual(['Meals', 'Travel']);
  expect(next.map(({ source }) => source)).not.toContain('Remembered');
});

test('a choice for a row that is far from its payee’s others in size does not hold for the next', () => {
  const { pay, proposed, decide } = reviewing();
  pay(times(3, () => ['ZELLE TO MARA QUILL', -150_000, "Owner's draw"]));
  decide(proposed(['ZELLE TO MARA QUILL', -8460])[0], 'Travel');
  expect(proposed(['ZELLE TO MARA QUILL', -150_000])[0].category).toBe("Owner's draw");
});

test('a go-between’s rows with no payee teach only about the same service and amount', () => {
  const { pay, proposed } = reviewing();
  const venmo = 'VENMO PAYMENT 1029384756 WEB ID: 3264';
  pay(times(3, (at) => [venmo, -5000 - at, 'Meals']));
  expect(proposed([venmo, -5000], [venmo, -5100], ['PAYPAL PAYMENT REF 9439017', -5000])).toMatchObject([
    { category: 'Meals' },
    { category: null, others: ['Meals'] },
    { category: null },
  ]);
});

test.each([
  ['TESCO STORES 3021', 'CARD PAYMENT TO TESCO PFS 3877,50.55 GBP', 'fuel station'],
  ['KING SOOPERS #0033', 'KING SOOPERS #0733 FUEL', 'fuel station'],
  ['IN *BOULDER VALLEY TURF', 'IN *BOULDER VALLEY TIRE', 'name suggests'],
  ['ZORVEX', 'BILL PAYMENT VIA FASTER PAYMENT TO HMRC CUMBERNAULD REFERENCE 120PA0012', 'tax'],
])('after %s, %s goes by its own trade', (earlier, description, reason) => {
  const { pay, proposed } = reviewing();
  pay(times(2, () => [earlier, -5000, 'Cost of goods']));
  expect(proposed([description, -5000])[0].source).toContain(reason);
});

test('a rule is sure of a word that runs into the name of an ACH entry’s next field', () => {
  const { call, proposed } = reviewing();
  call('purch_add_rule', { label: 'Van', match: 'FORDCREDIT', category: 'Rent' });
  const [line] = proposed(['ORIG CO NAME:FORD MOTOR CR CO ENTRY DESCR:FORDCREDITSEC:CCD', -74_218]);
  expect(line.sure).toBe(true);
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
