// Half a year of a small firm's old books.
export type Line = [account: string, cents: number];
export type Entry = [
  date: string,
  type: string,
  number: string,
  name: string,
  memo: string,
  ...lines: Line[],
];

/** Each account's number, and its type in QuickBooks Online, QuickBooks Desktop, Xero and Wave. */
export const ACCOUNTS: Record<string, [string, string, string, string, string]> = {
  Checking: ['1000', 'Bank', 'BANK', 'Bank', 'Asset/Cash and Bank'],
  'Accounts Receivable': [
    '1200',
    'Accounts receivable (A/R)',
    'AR',
    'Accounts Receivable',
    'Asset/System Receivable Invoice',
  ],
  Van: ['1500', 'Fixed Assets', 'FIXASSET', 'Fixed Asset', 'Asset/Property, Plant, Equipment'],
  'Accounts Payable': [
    '2000',
    'Accounts payable (A/P)',
    'AP',
    'Accounts Payable',
    'Liability/System Payable Bill',
  ],
  'Company Visa': ['2100', 'Credit Card', 'CCARD', 'Bank', 'Liability/Credit Card'],
  'Van Loan': [
    '2700',
    'Long Term Liabilities',
    'LTLIAB',
    'Non-current Liability',
    'Liability/Loan and Line of Credit',
  ],
  'Retained Earnings': ['3900', 'Equity', 'EQUITY', 'Retained Earnings', 'Equity/Retained Earnings: Profit'],
  Gardening: ['4000', 'Income', 'INC', 'Revenue', 'Income/Income'],
  Plants: ['5000', 'Cost of Goods Sold', 'COGS', 'Direct Costs', 'Expense/Cost of Goods Sold'],
  'Motoring:Fuel': ['6120', 'Expenses', 'EXP', 'Overhead', 'Expense/Operating Expense'],
  'Yard Rent': ['6300', 'Expenses', 'EXP', 'Expense', 'Expense/Operating Expense'],
  'Loan Interest': ['6400', 'Expenses', 'EXP', 'Expense', 'Expense/Operating Expense'],
};

// prettier-ignore
export const ENTRIES: Entry[] = [
  ['2025-12-31', 'Journal Entry', '1', '', 'Opening balances', ['Checking', 800_000], ['Van', 1_500_000], ['Van Loan', -900_000], ['Retained Earnings', -1_400_000]],
  ['2026-01-05', 'Invoice', '1001', 'Birch Dental', 'Winter pruning', ['Accounts Receivable', 240_000], ['Gardening', -240_000]],
  ['2026-01-20', 'Payment', '', 'Birch Dental', '', ['Checking', 240_000], ['Accounts Receivable', -240_000]],
  ['2026-02-02', 'Bill', 'A-17', 'Fern Nursery', 'Hedging, bare root', ['Accounts Payable', -61_250], ['Plants', 61_250]],
  ['2026-02-27', 'Bill Payment (Check)', '201', 'Fern Nursery', '', ['Checking', -61_250], ['Accounts Payable', 61_250]],
  ['2026-03-14', 'Expense', '', 'Quill Garage', 'QGS FORECOURT 0042', ['Company Visa', -8_340], ['Motoring:Fuel', 8_340]],
  ['2026-04-10', 'Credit Card Payment', '', '', '', ['Checking', -8_340], ['Company Visa', 8_340]],
  ['2026-05-01', 'Expense', '', 'Oak Estates', 'May', ['Checking', -90_000], ['Yard Rent', 90_000]],
  ['2026-06-01', 'Expense', '', 'Oak Estates', 'June', ['Checking', -90_000], ['Yard Rent', 90_000]],
  ['2026-06-15', 'Expense', '', 'Elm Finance', 'Van', ['Checking', -35_000], ['Van Loan', 30_500], ['Loan Interest', 4_500]],
  ['2026-06-18', 'Deposit', '', 'Cedar School', 'Lawns', ['Checking', 315_075], ['Gardening', -315_075]],
  ['2026-06-22', 'Invoice', '1002', 'Maple Inn', 'Borders', ['Accounts Receivable', 50_000], ['Gardening', -50_000]],
  ['2026-06-29', 'Check', '202', 'Fern Nursery', 'Bedding plants', ['Checking', -27_600], ['Plants', 27_600]],
];

/** On 30 June, added up by hand. */
export const BALANCES: Record<string, number> = {
  Checking: 1_042_885,
  'Accounts Receivable': 50_000,
  Van: 1_500_000,
  'Van Loan': -869_500,
  'Retained Earnings': -1_400_000,
  Gardening: -605_075,
  Plants: 88_850,
  'Motoring:Fuel': 8_340,
  'Yard Rent': 180_000,
  'Loan Interest': 4_500,
};

export const leaf = (account: string) => account.split(':').at(-1)!;
