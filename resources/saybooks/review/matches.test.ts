import { describe, expect, test } from 'vitest';
import { billing } from '../testing/billing.ts';
import type { Line } from '../testing/statements.ts';

const isMatch = (reason: string) => /^(Payment|Refund to|Returned payment|Paired)/.test(reason);

describe('Review proposes a payment', () => {
  function owing(profile = {}) {
    const books = billing(profile);
    books.invoice(300_000);
    books.invoice(60_000, '2026-01-06');
    books.invoice(40_000, '2026-01-07', 'Lark');
    books.invoice(200_000, '2026-01-08', 'Lark');
    return books;
  }

  test.each([
    [300_000, 'ACH CREDIT ACME CORP INV-0001', 'Payment of invoice INV-0001', 300_000, 0],
    [200_000, 'REMOTE ONLINE DEPOSIT # 1', 'Payment of invoice INV-0004', 200_000, 0],
    [360_000, 'ACMECORP PAYABLES', 'Payment of invoices INV-0001 and INV-0002', 360_000, 0],
    [100_000, 'DEPOSIT', 'Payment of invoices INV-0002 and INV-0003', 100_000, 0],
    [194_170, 'STRIPE TRANSFER', 'Payment of invoice INV-0004, less a fee of $58.30', 200_000, 5830],
    [298_500, 'WIRE FROM ACME CORP', 'Payment of invoice INV-0001, less a fee of $15.00', 300_000, 1500],
    [50_000, 'LARK STUD INVOICE 4', 'Payment of invoice INV-0004, in part', 50_000, 0],
    [70_000, 'ACME INV0002', 'Payment of invoice INV-0002, with $100.00 over', 60_000, 0],
  ])('for %i by "%s", and accepting records it', (amount, words, why, paid, fee) => {
    const { importRows, reason, accept, owed, profit, doubts, balance, call } = owing();
    importRows([['2026-01-20', amount, words]]);
    expect(reason('T-0001')).toBe(why);
    accept('T-0001');
    expect([owed(), profit(), balance('Undeposited funds'), doubts()]).toEqual([
      600_000 - paid,
      [600_000 - fee, amount],
      0,
      [],
    ]);
    call('core_undo');
    expect([owed(), call('solo_payments').count]).toEqual([600_000, 0]);
  });

  test.each([
    [300_000, 'ZELLE FROM PAT QUINN'],
    [300_000, 'ACH CREDIT LARK STUDIO INV-0009'],
    [60_000, 'ONLINE TRANSFER FROM SAVINGS'],
    [195_000, 'DEPOSIT'],
    [60_000, 'LARK HILL FARM'],
  ])('for no mere likeness: %i by "%s"', (amount, words) => {
    const { importRows, reason } = owing();
    importRows([['2026-01-20', amount, words]]);
    expect(isMatch(reason('T-0001'))).toBe(false);
  });

  test('only if there is one reading, and otherwise asks with each', () => {
    const { invoice, importRows, reason, code, doubts, settle, call } = owing();
    invoice(60_000, '2026-01-09', 'Lark');
    importRows([['2026-01-20', 60_000, 'DEPOSIT']]);
    expect(isMatch(reason('T-0001'))).toBe(false);
    code('T-0001', 'Sales');
    const lark = doubts()[0].answers.find(({ label }) => label === 'Payment of invoice INV-0005');
    settle(lark.value);
    expect(call('solo_get_invoice', { invoice_id: 'INV-0005' }).status).toBe('paid');
  });

  test('once for each invoice, and for both parts of one', () => {
    const { importRows, reason } = owing();
    importRows([
      ['2026-01-20', 60_000, 'ACME CORP'],
      ['2026-01-21', 60_000, 'DEPOSIT'],
      ['2026-01-22', 80_000, 'LARK STUDIO INV-0004'],
      ['2026-01-29', 120_000, 'LARK STUDIO INV-0004'],
    ]);
    expect(['T-0001', 'T-0002', 'T-0003', 'T-0004'].map(reason).map((why) => isMatch(why) && why)).toEqual([
      'Payment of invoice INV-0002',
      false,
      'Payment of invoice INV-0004, in part',
      'Payment of invoice INV-0004',
    ]);
  });

  test('for a long batch of recorded payments, in a proposal that is stored and then applied', () => {
    const { pay, importRows, call, balance, profit } = billing();
    for (let day = 10; day < 26; day++) pay(1000 + day, `2026-01-${day}`);
    importRows([['2026-01-27', 16_280, 'BRANCH DEPOSIT']]);
    call('purch_propose_review');
    call('purch_apply_proposal');
    expect([balance('Undeposited funds'), profit()[1]]).toEqual([0, 16_280]);
  });

  test('that is refused if the invoice has been paid since', () => {
    const { importRows, call, pay } = owing();
    importRows([['2026-01-20', 300_000, 'ACME CORP']]);
    call('purch_propose_review');
    pay(300_000, '2026-01-19', { invoice_id: 'INV-0001' });
    expect(() => call('purch_apply_proposal')).toThrow(/has changed since/);
    call('purch_propose_review');
    call('purch_apply_proposal');
    expect(call('solo_payments').items).toMatchObject([{ deposit: 'T-0001' }]);
  });

  test('on no round amount from a payer of everyday sales', () => {
    const { pay, importRows, reason } = billing();
    pay(100_000, '2026-01-10');
    importRows([100_000, 41_250, 73_310].map((amount): Line => ['2026-01-12', amount, 'SQUARE INC']));
    expect(isMatch(reason('T-0001'))).toBe(false);
  });

  test('that counts from its own day, though a later one was matched and unmatched', () => {
    const { importRows, accept, call, owed } = owing();
    importRows([['2026-02-20', 300_000, 'ACME CORP']]);
    accept('T-0001');
    call('rec_unmatch', { match_id: 'T-0001', reason: 'A cash sale' });
    importRows([['2026-01-20', 300_000, 'ACME CORP']]);
    accept('T-0002');
    expect(owed('2026-01-31')).toBe(300_000);
  });

  test("for each month's retainer, though only some payments were recorded", () => {
    const { invoice, pay, importRows, reason } = billing();
    const months = ['2026-01', '2026-02', '2026-03'];
    for (const month of months) invoice(300_000, `${month}-01`);
    pay(300_000, '2026-02-12', { invoice_id: 'INV-0002' });
    const deposits = months.map((month): Line => [`${month}-12`, 300_000, 'ACME CORP']);
    importRows(deposits, { periodStart: '2026-01-01' });
    expect([1, 2, 3].map((at) => reason(`T-000${at}`))).toEqual(
      [1, 2, 3].map((at) => `Payment of invoice INV-000${at}`),
    );
  });

  test('whose excess pays the invoice once an earlier match is taken apart', () => {
    const { importRows, accept, call, owed } = owing();
    importRows([
      ['2026-01-20', 180_000, 'ACME INV-0001'],
      ['2026-01-25', 250_000, 'ACME INV-0001'],
    ]);
    for (const id of ['T-0001', 'T-0002']) accept(id);
    call('rec_unmatch', { match_id: 'T-0001', reason: 'Not theirs' });
    expect(owed()).toBe(350_000);
  });

  test('no more once it was unmatched', () => {
    const { importRows, accept, call, reason } = owing();
    importRows([['2026-01-20', 200_000, 'DEPOSIT']]);
    accept('T-0001');
    call('rec_unmatch', { match_id: 'T-0001', reason: 'A cash sale' });
    expect(isMatch(reason('T-0001'))).toBe(false);
  });

  test.each([
    [-20_000, 'REFUND ACME CORP', 'Refund to Acme Corp', [100_000, 100_000]],
    [-120_000, 'RETURNED DEPOSITED ITEM', 'Returned payment from Acme Corp', [100_000, 0]],
  ])('going back: %i by "%s"', (amount, words, why, figures) => {
    const { invoice, pay, importRows, reason, accept, profit } = billing();
    invoice(100_000);
    pay(120_000, '2026-01-10');
    importRows([['2026-01-18', amount, words]]);
    expect(reason('T-0001')).toBe(why);
    accept('T-0001');
    expect(profit()).toEqual(figures);
  });
});

test('a choice for a payee leaves a batch that was matched by hand', () => {
  const { pay, importRows, call, profit } = billing();
  pay(60_000, '2026-01-10');
  pay(40_000, '2026-01-11');
  importRows([
    ['2026-01-13', 100_000, 'CITY PAYOUT'],
    ['2026-01-14', 700, 'CITY PAYOUT'],
  ]);
  call('rec_match', {
    transaction_id: 'T-0001',
    items: [{ item: 'P-0001' }, { item: 'P-0002' }],
    reason: 'Slip',
  });
  for (const category of ['Other income', 'Sales']) {
    call('purch_propose_review', { categories: [{ vendor: 'City Payout', category }] });
    call('purch_apply_proposal');
  }
  expect(profit()[1]).toBe(100_700);
});

describe('a transfer', () => {
  function twoAccounts(checking: Line[], other: Line[], account = 'Summit Visa 3308') {
    const books = billing();
    books.importRows(checking, { account: 'Checking 4417', kind: 'bank' });
    books.importRows(other, { account, kind: /Visa/.test(account) ? 'card' : 'bank' });
    return { ...books, moving: () => books.call('purch_transfers').in_transit.map(({ id }) => id) };
  }

  test.each([
    ['SUMMIT CARD AUTOPAY', 'PAYMENT THANK YOU', undefined, true],
    ['ONLINE PAYMENT', 'PAYMENT THANK YOU', undefined, true],
    ['TRANSFER TO SAV 9052', 'DEPOSIT', 'Savings 9052', true],
    ['ZELLE PAYMENT TO OAK PROPERTIES', 'PAYMENT THANK YOU', undefined, false],
    ['ONLINE PAYMENT TO OAK PROPERTIES', 'PAYMENT THANK YOU', undefined, false],
    ['TRANSFER TO SAVINGS', 'PAYMENT THANK YOU', undefined, false],
    ['TRANSFER TO SAV 1111', 'TRANSFER FROM CHECKING', 'Savings 9052', false],
    ['PAYPAL *DESIGNER', 'STRIPE TRANSFER', 'Savings 9052', false],
    ['CHECK 1042', 'ONLINE TRANSFER', 'Savings 9052', false],
  ])('needs more than an equal amount: "%s" and "%s"', (out, into, account, isPair) => {
    const { reason } = twoAccounts([['2026-01-10', -50_000, out]], [['2026-01-12', 50_000, into]], account);
    expect(['T-0001', 'T-0002'].map((id) => reason(id) === 'Paired transfer')).toEqual([isPair, isPair]);
  });

  test('never outranks what is known of a payee', () => {
    const { code, reason, importRows } = twoAccounts(
      [['2025-12-10', -50_000, 'SUMMIT REALTY PAYMENT']],
      [['2026-01-12', 50_000, 'PAYMENT THANK YOU']],
    );
    code('T-0001', 'Rent');
    importRows([['2026-01-10', -50_000, 'SUMMIT REALTY PAYMENT']], {
      account: 'Checking 4417',
      kind: 'bank',
    });
    expect(['T-0002', 'T-0003'].map(reason).some(isMatch)).toBe(false);
  });

  test.each([
    ['In transit', 'same', 0],
    ['Other income', 'same', 0],
    ['In transit', 'different', -50_000],
  ])('with a side coded as spending and one as %s is a doubt, settled as %s', (category, answer, left) => {
    const { code, doubts, settle, profit } = twoAccounts(
      [['2026-01-10', -50_000, 'SUMMIT CARD AUTOPAY']],
      [['2026-01-12', 50_000, 'PAYMENT THANK YOU']],
    );
    code('T-0001', 'Office supplies');
    code('T-0002', category);
    settle(answer, 'transfer');
    expect([profit()[0], doubts('transfer')]).toEqual([left, []]);
  });

  test('is not proposed again once it was unpaired', () => {
    const { call, reason } = twoAccounts(
      [['2026-01-10', -50_000, 'SUMMIT CARD AUTOPAY']],
      [['2026-01-12', 50_000, 'PAYMENT THANK YOU']],
    );
    const { id } = call('purch_pair_transfer', { out_transaction_id: 'T-0001', in_transaction_id: 'T-0002' });
    call('purch_unpair_transfer', { transfer_id: id, reason: 'Another card' });
    expect(isMatch(reason('T-0001'))).toBe(false);
  });

  test('is in transit until both sides are in, though they are split or weeks apart', () => {
    const { call, code, moving } = twoAccounts(
      [
        ['2026-01-05', -51_500, 'WIRE'],
        ['2026-02-01', -70_000, 'MOVE'],
        ['2026-03-01', -100_000, 'MOVE'],
        ['2026-04-01', -900, 'MOVE'],
      ],
      [
        ['2026-01-06', 50_000, 'IN'],
        ['2026-02-25', 70_000, 'IN'],
        ['2026-03-02', 60_000, 'IN'],
        ['2026-03-03', 40_000, 'IN'],
      ],
      'Savings 9052',
    );
    const parts = [
      { amount: -50_000, category: 'Savings 9052' },
      { amount: -1500, category: 'Bank fees' },
    ];
    call('purch_split_transaction', { transaction_id: 'T-0001', parts });
    for (const id of ['T-0002', 'T-0003', 'T-0004']) code(id, 'Savings 9052');
    expect(moving()).toEqual(['T-0001', 'T-0002', 'T-0003', 'T-0004']);
    for (const id of ['T-0005', 'T-0006', 'T-0007', 'T-0008']) code(id, 'Checking 4417');
    expect(moving()).toEqual(['T-0004']);
  });
});
