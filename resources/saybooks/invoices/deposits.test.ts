import { describe, expect, test } from 'vitest';
import { billing } from '../testing/billing.ts';
import { receivablesOn, undepositedOn } from './aging.ts';

describe('a deposit that was coded on its own', () => {
  test.each(['Sales', 'Accounts receivable'])('to %s is a doubt while its invoice is open', (category) => {
    const { invoice, importRows, code, doubts, settle, profit, owed, balance, call } = billing();
    invoice(300_000);
    importRows([['2026-01-20', 300_000, 'ACH CREDIT ACME CORP INV-0001']]);
    expect(code('T-0001', category).meta.flags).toEqual([expect.stringContaining('may be counted twice')]);
    expect(doubts()).toMatchObject([
      { answers: [{ label: 'Payment of invoice INV-0001' }, { value: 'different' }] },
    ]);
    settle('same');
    expect([profit(), owed(), balance('Accounts receivable'), doubts()]).toEqual([
      [300_000, 300_000],
      0,
      0,
      [],
    ]);
    call('core_undo');
    expect([owed(), doubts().length]).toEqual([300_000, 1]);
  });

  test('is a doubt as a batch, net of a fee, and weeks late', () => {
    const { pay, importRows, code, doubts, settle, profit, balance } = billing();
    pay(60_000, '2026-01-10');
    pay(40_000, '2026-01-11', { customer_id: 'Lark' });
    pay(200_000, '2026-01-12');
    pay(77_700, '2026-01-02');
    importRows([
      ['2026-01-13', 100_000, 'DEPOSIT'],
      ['2026-01-14', 194_170, 'STRIPE TRANSFER'],
      ['2026-01-20', 77_700, 'MOBILE DEPOSIT'],
    ]);
    for (const id of ['T-0001', 'T-0002', 'T-0003']) code(id, 'Sales');
    expect(doubts().length).toBe(3);
    for (let left = 3; left > 0; left--) settle('same');
    expect([profit()[1], balance('Bank fees'), balance('Undeposited funds')]).toEqual([371_870, 5830, 0]);
  });

  test.each([
    ['2026-09-20', 60_000, 'DEPOSIT'],
    ['2026-01-20', 100_000, 'PARENT HOLDINGS PAYABLES'],
    ['2026-01-20', 60_000, 'TRANSFER FROM CHECKING 7781'],
    ['2026-01-20', 60_000, 'ACME CORP INV-0003'],
  ] as const)('is a doubt on weaker evidence than a proposal needs: %s, %i, %s', (date, amount, words) => {
    const { invoice, importRows, code, doubts, call } = billing();
    for (const rate of [60_000, 40_000]) invoice(rate);
    call('solo_credit_invoice', { invoice_id: invoice(900).id, reason: 'Waived' });
    importRows([[date, amount, words]]);
    code('T-0001', 'Sales');
    expect(doubts().length).toBe(1);
  });

  test('keeps the fee that the person split off', () => {
    const { pay, importRows, call, settle, balance } = billing();
    pay(100_000, '2026-01-10');
    importRows([['2026-01-12', 90_000, 'PAYOUT']]);
    const parts = [
      { amount: 100_000, category: 'Sales' },
      { amount: -10_000, category: 'Advertising' },
    ];
    call('purch_split_transaction', { transaction_id: 'T-0001', parts });
    settle('same');
    expect(['Undeposited funds', 'Advertising', 'Bank fees'].map(balance)).toEqual([0, 10_000, 0]);
  });

  test('is not taken for the payment of an invoice that was written after it', () => {
    const { invoice, pay, importRows, code, doubts, profit } = billing();
    importRows([['2026-01-15', 200_000, 'ACH CREDIT ACME CORP']]);
    code('T-0001', 'Sales');
    invoice(200_000, '2026-02-01');
    pay(200_000, '2026-02-10');
    expect(['2026-01', '2026-02'].flatMap((period) => profit({ period }))).toEqual(Array(4).fill(200_000));
    expect(doubts()).toEqual([]);
  });

  test('gives its date to a payment that was written down weeks later', () => {
    const { invoice, pay, importRows, code, settle, profit, owed } = billing();
    invoice(200_000);
    importRows([['2026-01-15', 200_000, 'DEPOSIT']]);
    code('T-0001', 'Sales');
    expect(pay(200_000, '2026-02-10').meta.flags).toEqual([expect.stringContaining('T-0001')]);
    settle('same');
    expect([profit({ period: '2026-01' }), profit(), owed('2026-01-31')]).toEqual([
      [200_000, 200_000],
      [200_000, 200_000],
      0,
    ]);
  });

  test('stays income when the person says so, until another payment could be it', () => {
    const { pay, importRows, code, doubts, settle } = billing();
    pay(50_000, '2026-01-10');
    importRows([['2026-01-12', 50_000, 'DEPOSIT']]);
    code('T-0001', 'Sales');
    settle('different');
    expect(doubts()).toEqual([]);
    pay(50_000, '2026-01-11', { customer_id: 'Lark' });
    expect(doubts()[0].sides.map(({ id }) => id)).toEqual(['T-0001', 'P-0002']);
  });

  test.each(['Sales', 'Accounts receivable'])(
    'to %s in a locked period is put right after it',
    (category) => {
      const { invoice, importRows, code, lock, settle, profit, balance, books } = billing();
      invoice(300_000);
      importRows([['2026-01-20', 300_000, 'ACH CREDIT ACME CORP']]);
      code('T-0001', category);
      lock('2026-01-31');
      const january = profit({ period: '2026-01' });
      settle('same');
      expect([profit({ period: '2026-01' }), profit()]).toEqual([january, [300_000, 300_000]]);
      expect([balance('Undeposited funds'), receivablesOn(books, '2026-02-01')[0].ledger]).toEqual([0, 0]);
    },
  );
});

describe('Undeposited funds', () => {
  test.each(['before', 'after'])('is cleared by a batch coded there %s its payments are recorded', (when) => {
    const { pay, importRows, code, call } = billing();
    importRows([['2026-01-13', 100_000, 'DEPOSIT']]);
    if (when === 'before') code('T-0001', 'Undeposited funds');
    pay(60_000, '2026-01-10');
    pay(40_000, '2026-01-11');
    if (when === 'after') code('T-0001', 'Undeposited funds');
    expect(call('solo_payments').items.map(({ deposit }) => deposit)).toEqual(['T-0001', 'T-0001']);
  });

  test('lists what had not been banked on a day, and what is stale', () => {
    const { pay, importRows, code, books } = billing();
    pay(60_000, '2026-01-10');
    pay(40_000, '2026-01-30');
    importRows([['2026-02-02', 100_000, 'DEPOSIT']]);
    code('T-0001', 'Undeposited funds');
    expect(undepositedOn(books, '2026-01-31').map(({ stale }) => stale)).toEqual([true, false]);
    expect(undepositedOn(books, '2026-02-02')).toEqual([]);
  });
});

describe('a match by hand', () => {
  function matched() {
    const books = billing();
    books.invoice(60_000);
    books.invoice(40_000, '2026-01-06', 'Lark');
    books.pay(60_000, '2026-01-10');
    books.importRows([['2026-01-13', 88_000, 'DEPOSIT']]);
    const items = [{ item: 'solo:payment:P-0001' }, { item: 'INV-0002', amount: 30_000 }];
    const match = (fee: number) =>
      books.call('rec_match', { transaction_id: 'T-0001', items, fee, reason: 'The slip' });
    return { ...books, match };
  }

  test('takes payments, invoices and a fee, which must add up', () => {
    const { match, owed, profit, call } = matched();
    expect(call('rec_candidates', { transaction_id: 'T-0001' }).items.map(({ kind }) => kind)).toEqual([
      'invoice',
      'payment',
    ]);
    expect(() => match(1000)).toThrow(/\$890.00 after the fee, and the deposit is \$880.00/);
    expect(match(2000).payments).toEqual(['P-0001', 'P-0002']);
    expect([owed(), profit()]).toEqual([10_000, [98_000, 88_000]]);
  });

  test.each([
    ['rec_unmatch', { match_id: 'T-0001', reason: 'Not those' }],
    ['purch_review_transaction', { transaction_id: 'T-0001', category: "Owner's contribution" }],
    ['purch_discard_source', { source_id: 'SRC-0001', reason: 'Wrong client' }],
  ])('is taken apart by %s, and the payment that it recorded goes', (tool, args) => {
    const { match, owed, profit, call, balance } = matched();
    match(2000);
    call(tool, args);
    expect([owed(), profit(), balance('Undeposited funds')]).toEqual([40_000, [100_000, 60_000], 60_000]);
  });
});

test('a payment recorded by hand after it was recorded from its deposit is a doubt', () => {
  const { invoice, importRows, call, pay, settle, profit } = billing();
  invoice(300_000);
  importRows([['2026-01-20', 300_000, 'ACME']]);
  call('rec_match', { transaction_id: 'T-0001', items: [{ item: 'INV-0001' }], reason: 'Theirs' });
  pay(300_000, '2026-02-03');
  settle('same');
  expect(profit()).toEqual([300_000, 300_000]);
});

describe('a deposit that names nobody, and is less than an open invoice', () => {
  function codedAsSales(words = 'MOBILE DEPOSIT', date = '2026-01-20') {
    const books = billing();
    for (const rate of [300_000, 310_000, 320_000, 330_000]) books.invoice(rate);
    books.importRows([[date, 125_000, words]]);
    books.code('T-0001', 'Sales');
    return books;
  }

  test('is a doubt, and pays a part of the invoice', () => {
    const { doubts, settle, owed, profit } = codedAsSales();
    expect(doubts()[0].answers[0].label).toBe('Payment of invoice INV-0001, in part');
    settle('same');
    expect([owed(), profit()]).toEqual([1_135_000, [1_260_000, 125_000]]);
  });

  test('is asked about once, however many invoices it could be a part of', () => {
    const { doubts, settle } = codedAsSales();
    settle('different');
    expect(doubts()).toEqual([]);
  });

  test('is no doubt if it names someone else, or came before the invoice', () => {
    expect([codedAsSales('ETSY INC').doubts(), codedAsSales('DEPOSIT', '2026-01-02').doubts()]).toEqual([
      [],
      [],
    ]);
  });
});
