import { expect, test } from 'vitest';
import { pottery } from '../testing/pottery.ts';
import { after, inTurn, space } from '../testing/space.ts';

test('an answer begins with what was understood, and says what it leaves out', () => {
  const { call } = pottery();
  expect(call('books_ask', { figure: 'spent', about: 'meals', during: 'agosto' }).meta.answer).toBe(
    [
      'Spent · Meals · August 2026',
      'You spent $115.50 on Meals in August 2026, in 2 rows.',
      '  Aug 7, 2026 · Copper Kettle · Meals · $30.00',
      '  Aug 14, 2026 · Juniper Grill · Meals · $85.50',
    ].join('\n'),
  );
  expect(call('books_ask', { figure: 'spent', during: 'September' }).notes).toEqual([
    'Not counted: 1 row not yet reviewed ($650.00 out).',
  ]);
  expect(call('books_ask', { figure: 'spent', during: 'this month' }).notes).toEqual([
    'The books run only from July 1 to September 25, 2026.',
  ]);
  expect(call('books_ask', { figure: 'received' })).toMatchObject({
    says: 'You received $10,500.00 from July 1 to September 25, 2026, in 3 rows.',
    notes: ['The profit and loss has $11,300.00, since it counts invoices when they are issued.'],
  });
});

test('a comparison is of totals, and is never headed as the largest row', () => {
  const { call } = pottery();
  expect(
    call('books_ask', { figure: 'spent', about: 'meals', during: 'August', versus: 'July', show: 'largest' }),
  ).toMatchObject({ understood: 'Spent · Meals · August 2026 · Against July 2026', amount: 11_550 });
});

test('figures are those of the reports', () => {
  const { call } = pottery();
  const amount = (args) => call('books_ask', args).amount;
  for (const [during, period] of [
    ['August', { from: '2026-08-01', to: '2026-08-31' }],
    ['all time', {}],
  ]) {
    expect(amount({ figure: 'spent', during })).toBe(call('purch_spend', period).total);
    expect(amount({ figure: 'profit', during })).toBe(call('gl_profit_and_loss', period).net_profit);
    expect(amount({ figure: 'received', during })).toBe(
      call('gl_profit_and_loss', { ...period, basis: 'cash' }).total_income,
    );
    const [checking, card] = call('purch_accounts', { as_of: period.to }).items;
    expect(amount({ figure: 'balance', about: 'checking', during })).toBe(checking.balance);
    expect(amount({ figure: 'owed_by_us', during })).toBe(-card.balance);
    expect(amount({ figure: 'owed_to_us', during })).toBe(
      call('solo_outstanding', { as_of: period.to }).total_open,
    );
  }
});

test('names are found however they are typed, and the books know which way money goes', () => {
  const { call } = pottery();
  const cases = [
    ['spent', 'Megamrat', 'Spent · Megamart', 76_000],
    ['spent', 'lunch at Juniper', 'Spent · Juniper Grill', 8550],
    ['spent', 'August', 'Spent · Everything', 110_250],
    ['spent', 'meals in August', 'Spent · Meals', 11_550],
    ['spent', 'Aug Juniper', 'Spent · Juniper Grill', 8550],
    ['spent', 'restaurants', 'Spent · Meals', 17_550],
    ['spent', 'the Notewell subscription', 'Spent · Notewell', 3600],
    [
      'spent',
      'software and subscriptions, rent and ads',
      'Spent · Software and subscriptions, Rent and Advertising',
      277_500,
    ],
    ['spent', 'rent and Notewell', 'Spent · Rent and Notewell', 273_600],
    ['spent', 'Notewell, office supplies', 'Spent · Notewell and Office supplies', 3600],
    ['spent', 'my credit card', 'Spent · Mastercard', 104_650],
    ['spent', 'draws', "Spent · Owner's draw", 40_000],
    ['spent', 'Owner', "Spent · Owner's draw", 40_000],
    ['spent', 'cheque #2207', 'Rows · Check 2207', -65_000],
    ['spent', 'Tidewater', 'Received · Tidewater Cafe', 1_050_000],
    ['spent', 'income', 'Received · Everything', 1_050_000],
    ['received', 'rent', 'Spent · Rent', 270_000],
    ['balance', 'meals', 'Spent · Meals', 17_550],
    ['balance', 'bank', 'Balance · Business Checking', 1_115_000],
    ['balance', 'Lantern', 'Owed to you · Lantern School', 80_000],
    ['owed_to_us', 'card', 'Balance · Mastercard', 44_650],
    ['owed_by_us', 'Lantern', 'Owed to you · Lantern School', 80_000],
    ['rows', 'uncategorized', 'Rows · Uncategorised', -65_000],
  ];
  const answered = cases.map(([figure, about]) => {
    const { understood, question, amount } = call('books_ask', { figure, about });
    return [figure, about, understood?.replace(/ · [^·]+$/, '') ?? question, amount];
  });
  expect(answered).toEqual(cases);
  expect(call('books_ask', { figure: 'spent', about: 'card', through: 'checking' }).amount).toBe(-60_000);
  expect(call('books_ask', { figure: 'spent', about: 'the business' })).toMatchObject({
    understood: 'Spent · Everything · All dates',
    notes: expect.arrayContaining(['Nothing in these books is named “the business”, so it narrows nothing.']),
  });
});

test('a name that fits several records, or none, is asked about, with buttons', () => {
  const { call, click } = pottery();
  const several = call('books_ask', { figure: 'spent', about: 'Orbit', during: 'Q3' });
  expect(several.amount).toBeUndefined();
  expect(several.meta.choices.map((one) => [one.title, click(one).amount])).toEqual([
    ['Orbit Ads', 6000],
    ['Orbit Storage', 1500],
    ['Both', 7500],
  ]);
  const none = call('books_ask', { figure: 'spent', about: 'comidas' });
  expect(none.question).toContain('Nothing in these books is named “comidas”');
  expect(none.meta.next[0].schema.properties.about.enum).toEqual(
    expect.arrayContaining(['comidas', 'everything', 'Meals']),
  );
  expect(call('books_ask', { figure: 'spent', during: 'when it rained' }).meta.choices).toHaveLength(4);
});

test('a payee and a category with the very same rows are not asked about', () => {
  const { call, importRows, rows, code } = pottery();
  const earn = (date, description) => {
    importRows([[date, 750, description]], { account: 'Savings', periodStart: date, periodEnd: date });
    const { id } = rows({ limit: 100 }).find((row) => row.date === date);
    call('gl_set_payee', { rows: [id], payee: description });
    code(id, 'Interest earned');
    return call('books_ask', { figure: 'received', about: 'interest' });
  };
  expect(earn('2026-09-27', 'Interest Paid')).toMatchObject({ categories: ['Interest earned'], amount: 750 });
  expect(earn('2026-09-28', 'Treasury').question).toContain('Which is meant?');
});

test('for the balance of an unknown name, the accounts are the buttons', () => {
  const { call, click } = pottery();
  const { meta } = call('books_ask', { figure: 'balance', about: 'Girokonto' });
  expect(meta.choices.slice(0, 2).map((one) => [one.title, click(one).amount])).toEqual([
    ['Business Checking', 1_115_000],
    ['Mastercard', 44_650],
  ]);
});

test('months with a gap between them are asked about', () => {
  const { call, click } = pottery();
  const { meta } = call('books_ask', { figure: 'spent', about: 'rent', during: 'July and September' });
  expect(meta.choices.map((one) => [one.title, click(one).amount])).toEqual([
    ['July to September 2026', 270_000],
    ['July 2026', 90_000],
    ['September 2026', 90_000],
  ]);
});

test('what is to be left out is never taken for what is asked', () => {
  const { call, click, rows } = pottery();
  const ask = (about) => call('books_ask', { figure: 'spent', about });
  for (const about of [
    'everything but rent',
    'non-rent',
    'meals, not Juniper',
    'meals without Juniper Grill',
    'rent except September',
    'all except check 2207',
  ]) {
    expect([about, ask(about).question]).toEqual([about, expect.stringContaining('cannot leave')]);
    expect(call('books_change', { what: 'category', about, to: 'Travel' }).card).toBeUndefined();
  }
  expect(ask('meals except Juniper').meta.choices.map((one) => click(one).amount)).toEqual([17_550, 8550]);
  call('gl_set_payee', { rows: [rows({ q: 'JUNIPER' })[0].id], payee: 'Nothing But Noodles' });
  expect(ask('nothing but noodles').amount).toBe(8550);
});

test('“checks” are the checks, and how the money went narrows a name', () => {
  const { call, click } = pottery();
  const ask = (args) => call('books_ask', { figure: 'rows', ...args });
  expect(ask({ about: 'the checks' })).toMatchObject({ amount: -65_000, count: 1 });
  expect(ask({ about: 'check account' }).accounts).toEqual(['Business Checking']);
  expect(ask({ about: 'Fernhill', through: 'check' }).count).toBe(0);
  expect(ask({ about: 'Fernhill', through: 'ACH' }).count).toBe(0);
  const both = ask({ about: 'Fernhill, Tidewater', through: 'ACH' });
  expect([both.amount, click(both.meta.choices.find(({ title }) => title === 'By month')).amount]).toEqual([
    1_050_000, 1_050_000,
  ]);
  const none = space();
  none.importRows([['2026-08-03', -1200, 'NOTEWELL APP']], { account: 'Checking' });
  expect(none.call('books_ask', { figure: 'rows', about: 'cheques' }).count).toBe(0);
});

test('an unpaid bill is owed, and each figure is labelled for the host', () => {
  const { call } = pottery();
  call('purch_add_bill', {
    vendor: 'Megamart',
    date: '2026-09-28',
    lines: [{ category: 'Equipment', amount: 30_000 }],
  });
  expect(
    ['Megamart', undefined].map((about) => call('books_ask', { figure: 'owed_by_us', about }).amount),
  ).toEqual([30_000, 74_650]);
  expect(
    call('books_ask', { figure: 'spent', about: 'meals', during: 'August' }).meta.figures.amounts.at(-1),
  ).toMatchObject({
    text: '$115.50',
    labels: expect.arrayContaining(['spent', 'Meals']),
    from: '2026-08-01',
    to: '2026-08-31',
  });
});

test('sizes, picks and another period', () => {
  const { call } = pottery();
  const ask = (args) => call('books_ask', { figure: 'spent', ...args });
  expect(ask({ min: 700, max: 800 })).toMatchObject({ amount: 74_000, count: 1, min: 70_000 });
  expect(ask({ about: 'Megamart', show: 'smallest' }).first.amount).toBe(4500);
  expect(ask({ about: 'meals', show: 'average' }).says).toContain(
    '$58.50 a month over 3 months, and $43.88 a row',
  );
  expect(ask({ about: 'meals', during: 'August', versus: 'previous' }).versus).toEqual({
    from: '2026-07-01',
    to: '2026-07-31',
    amount: 2000,
  });
  expect(call('books_explain', { during: 'September' }).says).toContain(
    'What changed it most: Office supplies ($760.00 more), Meals ($75.50 less)',
  );
});

test('every figure in a table opens rows that add up to it, and every button can be answered', () => {
  const { call, click } = pottery();
  let opened = 0;
  for (const figure of ['spent', 'received', 'profit', 'rows', 'balance'])
    for (const more of [
      {},
      { show: 'by month' },
      { show: 'by payee' },
      { show: 'by category' },
      { show: 'by account' },
      { during: 'September', versus: 'August' },
    ]) {
      const { view, choices } = call('books_ask', { figure, ...more }).meta;
      for (const { text, opens } of (view.table?.rows ?? [])
        .flatMap(({ cells }) => cells)
        .filter((cell) => cell.opens)) {
        if (opens.arguments.show !== 'list' || figure === 'balance') continue;
        expect([opens.arguments, Math.abs(click(opens).amount)]).toEqual([
          opens.arguments,
          Number(text.replace(/\D/g, '')),
        ]);
        opened++;
      }
      const buttons = [...choices, ...(more.versus ? view.parts.flatMap(({ options }) => options) : [])];
      expect(buttons.filter((one) => click(one).question)).toEqual([]);
    }
  expect(opened).toBeGreaterThan(100);
});

test('a word of a trade that names nothing has that trade’s category as its first button', () => {
  const { call, click } = pottery();
  const { amount, meta } = call('books_ask', { figure: 'spent', about: 'the pizzeria', during: 'August' });
  expect(amount).toBeUndefined();
  expect(click(meta.choices[0]).understood).toBe('Spent · Meals · August 2026');
});

test('a name that was given as the period is taken as the name', () => {
  const { call } = pottery();
  expect(call('books_ask', { figure: 'spent', during: 'meals' }).understood).toBe(
    'Spent · Meals · All dates',
  );
});

test('profit, given as what a question is about, is the figure', () => {
  const { call } = pottery();
  expect(call('books_explain', { figure: 'spent', about: 'net profit', during: 'August' }).figure).toBe(
    'profit',
  );
});

test('a follow-up offers the subject and the period of the question before it', () => {
  const { call, click } = pottery();
  const asked = { figure: 'spent', about: 'meals', during: 'August' };
  const first = call('books_ask', asked, inTurn('1'));
  const offered = (args) => click(call('books_ask', args, after(first)).meta.choices[0]).understood;
  expect(offered({ figure: 'spent', during: 'July' })).toBe('Spent · Meals · July 2026');
  expect(offered({ ...asked, during: 'July' })).toBe('Spent · Meals · August 2026 · Against July 2026');
  const unclear = call('books_explain', { about: 'zorblat' }, after(first));
  expect(click(unclear.meta.choices.at(-1)).understood).toBe(
    'Spent · Meals · August 2026 · Against July 2026',
  );
});

test('an explanation that names nothing is of the last answer, unless it is of another figure', () => {
  const { call } = pottery();
  const first = call('books_ask', { figure: 'spent', about: 'meals', during: 'August' }, inTurn('1'));
  const explained = (args) => call('books_explain', args, after(first)).understood;
  expect(explained({})).toBe('Spent · Meals · August 2026 · Against July 2026');
  expect(explained({ figure: 'spent' })).toBe(explained({}));
  expect(explained({ figure: 'profit' })).toMatch(/^Profit · Everything/);
});

test('a balance that is given as the subject is the figure', () => {
  expect(pottery().call('books_explain', { figure: 'spent', about: 'checking balance' }).figure).toBe(
    'balance',
  );
});

test('a sum that is given as the subject is the size of the rows', () => {
  expect(pottery().call('books_ask', { figure: 'rows', about: '$30 Copper Kettle' })).toMatchObject({
    payees: ['Copper Kettle'],
    min: 3000,
  });
  expect(pottery().call('books_ask', { figure: 'rows', about: '$85.50' })).toMatchObject({
    min: 8550,
    max: 8550,
    count: 1,
  });
});

test('open receivables are not the opening balances', () => {
  for (const about of ['open', 'open A/R'])
    expect(pottery().call('books_ask', { figure: 'owed_to_us', about }).understood ?? '').not.toContain(
      'Opening',
    );
});
