import { expect, test } from 'vitest';
import { type Paid, reviewing } from '../testing/queue.ts';

test.for([
  ['STARBUCKS STORE 08812 DENVER CO', 'Meals', 'likely'],
  ['DROPBOX*7K20B9C41188', 'Software and subscriptions', 'likely'],
  ['QUILLBY PLUMBING', 'Repairs', 'guess'],
  ['SHELL BEACH DENTAL', 'Health', 'guess'],
  ['QUILLBYHARDWARE.COM', 'Repairs', 'guess'],
  ['QUILLBY CROSS TEXACO', 'Vehicle', 'guess'],
  ['WALGREENS0412', 'Health', 'guess'],
  ['LONGHORN STEAKHOUS', 'Meals', 'guess'],
  ['QUILLBY CROSS TIM HORT', 'Meals', 'guess'],
  ['TST* QUILLBY PORTLAND OR', 'Meals', 'likely'],
  ['CHECKCARD 0115 QUILLBY 800-555-0100 OR CKCD 4899 XXXX4412', 'Phone and internet', 'likely'],
  ['ACH DEBIT QUILLBY INDUSTRIAL PARK LLC RENT', 'Rent', 'guess'],
  ['ZORVEX DES:WEB PMTS ID:12 CO ID:9138 WEB', null, null],
  ['Non-Meadow ATM Withdraw 01/12 2200 N Clark St', 'Cash', 'likely'],
  ['TRANSFER TO OWNER PERSONAL', "Owner's draw", 'likely'],
  ['QUILLBY SHELL', null, null],
  ['ZORVEX HOLDINGS', null, null],
  ['ZELLE TO WENDY', null, null],
])('with no history, %s is %s', ([description, category, confidence]) => {
  expect(reviewing().proposed([description, -1500])).toMatchObject([{ category, confidence, sure: false }]);
});

test('a kind of business finds its account in a renamed or imported chart', () => {
  const { call, proposed } = reviewing();
  call('purch_rename_category', { from: 'Meals', to: 'Subsistence', reason: 'ours' });
  for (const name of [
    'Fuel & Oil',
    'Postage and Delivery',
    'Equipment Rental',
    'Equip Purchases',
    'Dues',
    'Bad Debts',
  ])
    call('gl_add_account', { name, type: 'expense' });
  const lines = proposed(
    ['STARBUCKS', -500],
    ['CHEVRON 0209', -4000],
    ['FEDEX 7801', -900],
    ['NEWEGG', -9900],
  );
  expect(lines.map(({ category }) => category)).toEqual([
    'Subsistence',
    'Fuel & Oil',
    'Postage and Delivery',
    'Equip Purchases',
  ]);
});

test('where this client puts one merchant of a kind, the next goes too', () => {
  const { pay, proposed } = reviewing();
  pay([['SAFEWAY #1', -4000, 'Cost of goods']]);
  expect(proposed(['KROGER #22', -5000])).toMatchObject([
    { category: 'Cost of goods', others: ['Groceries', 'Meals'] },
  ]);
});

test('the file’s own category or merchant code is used', () => {
  const { call, queue } = reviewing();
  const rows = ['ARDO,-40.00,5812', 'BRIX,-30.00,Travel', 'CULM,-20.00,Gas/Automotive', 'DWAL,-10.00,Misc'];
  const text = ['Date,Description,Amount,Category', ...rows.map((row) => `2026-01-15,${row}`)].join('\n');
  call('purch_import_statement', { text, account: 'Checking' });
  expect(queue().map(({ category }) => category)).toEqual(['Meals', 'Travel', 'Vehicle', null]);
});

test('a word that open data only hints at gives candidates, and no proposal', () => {
  const [{ category, others }] = reviewing().proposed(['QUILLBY BIRYANI', -1500]);
  expect([category, others[0]]).toEqual([null, 'Meals']);
});

test('what is usual for a new client does not outvote a known merchant', () => {
  const { call, pay, proposed } = reviewing();
  const added = [
    'Job materials',
    'Permits',
    'Dump fees',
    'Bonds',
    'Warranty',
    'Scaffolds',
    'Surveys',
    'Site huts',
  ];
  for (const name of added) call('gl_add_account', { name, type: 'expense' });
  pay([
    ['ZELLE TO MARA QUILL', -5000, 'Contractors'],
    ['VENMO *ARDO BRIX', -6000, 'Contractors'],
    ['ZELLE TO CULM DWAL', -4000, 'Contractors'],
    ...added.slice(0, 4).map((name, at): Paid => [`ZORVEX${'AEIO'[at]}`, -90_000, name]),
  ]);
  const lines = proposed(
    ['SHELL OIL 5744', -5000],
    ['VERIZON', -5000],
    ['CHIPOTLE', -5000],
    ['KROGER', -5000],
  );
  expect(lines.map(({ category }) => category)).toEqual([
    'Vehicle',
    'Phone and internet',
    'Meals',
    'Groceries',
  ]);
});

test('a payroll service’s fee and wages are never its taxes', () => {
  const { call, pay, proposed } = reviewing();
  call('gl_add_account', { name: 'Payroll taxes', type: 'expense' });
  pay([['GUSTO TAX 4816', -90_000, 'Payroll taxes']]);
  const lines = proposed(['GUSTO FEE 4817', -6000], ['GUSTO NET 4818', -400_000]);
  expect(lines.map(({ category }) => category)).toEqual(['Payroll', 'Payroll']);
});
