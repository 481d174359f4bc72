// A small business keeps a quarter through MCP. The figures at the end are worked out in the comments, from the rows.
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { connect, inTurn, temporaryFolder } from './testing/space.ts';
import { CARD, type Line, statementText } from './testing/statements.ts';

const CHECKING: [opening: number, Line[]][] = [
  [
    500_000,
    [
      ['2026-01-02', -120_000, 'HARBOUR LOFTS RENT'],
      ['2026-01-15', -100_000, 'FIRST MEADOW LOAN 4410'],
      ['2026-01-20', 97_000, 'TILLPOINT PAYOUT'],
      ['2026-01-25', -40_000, 'VISA 4421 PAYMENT'],
    ],
  ],
  [
    337_000,
    [
      ['2026-02-02', -120_000, 'HARBOUR LOFTS RENT'],
      ['2026-02-12', 200_000, 'LARK STUDIO ACH 88120'],
      ['2026-02-20', -50_000, 'TRANSFER TO J BIRCH'],
      ['2026-02-28', -1_200, 'MONTHLY SERVICE FEE'],
    ],
  ],
  [
    365_800,
    [
      ['2026-03-02', -120_000, 'HARBOUR LOFTS RENT'],
      ['2026-03-16', 130_000, 'LARK STUDIO ACH 90417'],
      ['2026-03-31', -30_000, 'VISA 4421 PAYMENT'],
    ],
  ],
];
const VISA: [opening: number, Line[]][] = [
  [
    -40_000,
    [
      ['2026-01-05', -2_500, 'CLOUDLOFT.COM 800-555-0100'],
      ['2026-01-09', -8_450, 'OAK PAPER #12'],
      ['2026-01-27', 40_000, 'PAYMENT THANK YOU'],
    ],
  ],
  [
    -10_950,
    [
      ['2026-02-05', -2_500, 'CLOUDLOFT.COM 800-555-0100'],
      ['2026-02-11', 1_450, 'OAK PAPER #12'],
      ['2026-02-14', -31_000, 'SWIFT RAIL 00912'],
    ],
  ],
  [
    -43_000,
    [
      ['2026-03-05', -2_900, 'CLOUDLOFT.COM 800-555-0100'],
      ['2026-03-28', -700, 'INTEREST CHARGE ON PURCHASES'],
    ],
  ],
];
const KNOWN = {
  'Harbour Lofts Rent': 'Rent',
  Cloudloft: 'Software and subscriptions',
  'Oak Paper': 'Office supplies',
  'Swift Rail': 'Travel',
};

const figures = (lines) => Object.fromEntries(lines.map(({ account, amount }) => [account, amount]));

test('a quarter of a small business arrives at the right statements', async () => {
  const { call } = await connect(join(temporaryFolder(), 'birch.db'));
  await call('core_set_company_profile', {
    name: 'Birch Works',
    currency: 'USD',
    tax_registered: true,
    tax_rate_bp: 1000,
  });
  await call('gl_set_opening_balance', { account: 'Loans', date: '2026-01-01', amount: 1_000_000 });
  await call('gl_set_opening_balance', { account: 'Fixed assets', date: '2026-01-01', amount: 1_200_000 });
  const customer_id = (await call('core_create_customer', { name: 'Lark Studio', address: '1 Quay Road' }))
    .id;
  const invoice = async (rate: number, issued_on: string) => {
    const { id } = await call('solo_draft_invoice', {
      customer_id,
      lines: [{ description: 'Design', qty: 20, rate }],
    });
    await call('solo_issue_invoice', { invoice_id: id, issued_on });
  };

  const asked: string[][] = [];
  const month = async (index: number) => {
    await call('purch_import_statement', {
      text: statementText(CHECKING[index]![1], { opening: CHECKING[index]![0] }),
    });
    await call('purch_import_statement', {
      text: statementText(VISA[index]![1], { ...CARD, opening: VISA[index]![0] }),
    });
    const { vendors = [] } = await call('purch_propose_review', {}, inTurn(`propose ${index}`));
    asked.push(vendors.map(({ vendor }) => vendor));
    const categories = vendors.map(({ vendor }) => ({ vendor, category: KNOWN[vendor] ?? 'Not sure' }));
    await call('purch_propose_review', { categories }, inTurn(`propose ${index}`));
    const corrections = index === 1 ? [{ vendor: 'j birch', category: 'draw' }] : [];
    await call('purch_apply_proposal', { corrections }, inTurn(`go ${index}`));
  };
  const split = async (q: string, parts: Record<string, number>) => {
    const [{ id }] = (await call('purch_transactions', { q })).items;
    await call('purch_split_transaction', {
      transaction_id: id,
      parts: Object.entries(parts).map(([category, amount]) => ({ category, amount })),
    });
  };

  await invoice(15_000, '2026-01-12');
  await month(0);
  await split('LOAN', { Loans: -82_000, Interest: -18_000 });
  await split('PAYOUT', { Sales: 100_000, 'Bank fees': -3_000 });
  await call('solo_record_payment', { customer_id, amount: 200_000, received_at: '2026-02-10' });
  await month(1);
  await call('solo_record_payment', { customer_id, amount: 130_000, received_at: '2026-03-16' });
  await invoice(2_500, '2026-03-20');
  await month(2);
  await call('gl_record_entry', {
    date: '2026-03-31',
    memo: 'Depreciation',
    lines: [
      { account: 'Depreciation', debit: 60_000 },
      { account: 'Fixed assets', credit: 60_000 },
    ],
  });

  expect(asked[2]).toEqual([]);

  const accrual = await call('gl_profit_and_loss', { period: '2026-Q1' });
  // Invoices of 3,000 and 500 before tax, and a payout of 1,000 before its fee.
  expect(figures(accrual.income)).toEqual({ Sales: 450_000 });
  expect(figures(accrual.expenses)).toEqual({
    Rent: 360_000, // 3 × 1,200
    Depreciation: 60_000,
    Travel: 31_000,
    'Interest charged': 18_700, // 180 on the loan, 7 on the card
    'Software and subscriptions': 7_900, // 25 + 25 + 29
    'Office supplies': 7_000, // 84.50 less a refund of 14.50
    'Bank fees': 4_200, // 30 on the payout, 12 from the bank
  });
  expect(accrual).toMatchObject({
    basis: 'accrual',
    unreviewed: 0,
    total_expenses: 488_800,
    net_profit: -38_800,
  });
  // The second invoice is unpaid.
  expect(await call('gl_profit_and_loss', { period: '2026-Q1', basis: 'cash' })).toMatchObject({
    basis: 'cash',
    total_income: 400_000,
    net_profit: -88_800,
  });

  const sheet = await call('gl_balance_sheet', { as_of: '2026-03-31' });
  expect(figures(sheet.assets)).toEqual({
    'Fixed assets': 1_140_000,
    'Checking 1100': 345_800, // 3,658 − 1,200 + 1,300 − 300
    'Accounts receivable': 55_000,
    'In transit': 30_000, // paid on the 31st, and not yet on the card
  });
  expect(figures(sheet.liabilities)).toEqual({
    Loans: 918_000,
    'Visa 4421': 46_600,
    'Sales tax payable': 35_000,
  });
  expect(figures(sheet.equity)).toEqual({
    'Opening balances': 660_000, // 5,000 + 12,000 − 10,000 − 400
    "Owner's draw": -50_000,
    'Profit this fiscal year': -38_800,
  });
  expect(sheet).toMatchObject({ total_assets: 1_570_800, total_liabilities: 999_600, total_equity: 571_200 });

  // Debits: assets 15,708 + expenses 4,888 + the draw 500.
  expect(await call('gl_trial_balance', { as_of: '2026-03-31' })).toMatchObject({
    total_debit: 2_109_600,
    total_credit: 2_109_600,
  });
  expect((await call('gl_ledger', { account: 'Loans' })).items.map(({ balance }) => balance)).toEqual([
    1_000_000, 918_000,
  ]);
  // Expenses without the depreciation, which is no row.
  expect(await call('purch_spend')).toMatchObject({
    total: 428_800,
    total_display: '$4,288.00',
    of_which_fees_and_interest: '$229.00',
  });
  expect((await call('solo_statement', { customer_id })).items.map(({ balance }) => balance)).toEqual([
    330_000, 130_000, 0, 55_000,
  ]);
  expect(await call('gl_checklist', { through: '2026-03-31' })).toMatchObject({ ready: true, in_transit: 1 });
  expect(await call('core_journal')).toMatchObject({ balanced: true });
});
