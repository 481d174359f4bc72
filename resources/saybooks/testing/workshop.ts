// Thirteen months of a small workshop, with few enough figures to work out on paper.
import type { ToolInput } from '../tool-types.ts';
import { space } from './space.ts';
import { CARD, type Line } from './statements.ts';

type Coded = [date: string, dollars: number, description: string, category?: string];

const BANK: Coded[] = [
  ['2025-03-10', 4000, 'BIRCH DENTAL', 'Sales'],
  ['2025-03-15', -1000, 'OAK YARD', 'Rent'],
  ['2026-01-10', 2000, 'DEPOSIT', 'Sales'],
  ['2026-02-10', 5000, 'BIRCH DENTAL', 'Sales'],
  ['2026-02-12', -1200, 'OAK YARD', 'Rent'],
  ['2026-02-20', -800, 'PINE MILL', 'Cost of goods'],
  ['2026-03-05', 9000, 'BIRCH DENTAL', 'Sales'],
  ['2026-03-06', -2500, 'PINE MILL', 'Cost of goods'],
  ['2026-03-07', -1200, 'OAK YARD', 'Rent'],
  ['2026-03-08', -6000, 'LATHE WORKS', 'Fixed assets'],
  ['2026-03-09', 5000, 'TOWN LENDING', 'Loans'],
  ['2026-03-10', -700, 'TO THE OWNER', "Owner's draw"],
  ['2026-03-11', 15, 'INTEREST', 'Interest earned'],
  ['2026-03-12', -90, 'CORNER MARKET', 'Groceries'],
  ['2026-03-13', -40, 'SOMETHING ELSE'],
];
const ON_CARD: Coded[] = [['2026-03-20', -300, 'FERN CAFE', 'Meals']];

export const MARCH = { from: '2026-03-01', to: '2026-03-31' };
export const YEAR = { from: '2026-01-01', to: '2026-12-31' };

export function workshop(country = 'US') {
  const made = space();
  const { call, code, importRows } = made;
  const linesOf = (rows: Coded[]) => rows.map(([date, dollars, words]): Line => [date, dollars * 100, words]);
  importRows(linesOf(BANK), { opening: 1_000_000, periodEnd: MARCH.to });
  importRows(linesOf(ON_CARD), CARD);
  for (const [index, [, , , category]] of [...BANK, ...ON_CARD].entries())
    if (category) code(`T-${index + 1}`, category);
  call('gl_record_entry', {
    date: MARCH.to,
    memo: 'Wear on the lathe',
    lines: [
      { account: 'Depreciation', debit: 10_000 },
      { account: 'Fixed assets', credit: 10_000 },
    ],
  });
  call('core_set_company_profile', {
    name: 'Alder Workshop',
    address: '1 Elm St',
    country,
    currency: 'USD',
    tax_registered: false,
  });
  call('core_create_customer', { name: 'Cedar Books', address: '2 Oak St' });
  call('solo_draft_invoice', {
    customer_id: 'Cedar Books',
    due_in_days: 30,
    lines: [{ description: 'Shelves', qty: 1, rate: 25_000 }],
  });
  call('solo_issue_invoice', { invoice_id: 'INV-0001', issued_on: '2026-02-03' });

  /** A report's lines by their words, with their figures in dollars. */
  const figures = (asked: ToolInput<'gl_report'>) =>
    Object.fromEntries(
      call('gl_report', asked).lines.flatMap(({ style, cells }) =>
        style === 'heading'
          ? []
          : [
              [
                cells.filter((cell) => typeof cell === 'string').join(' '),
                cells.flatMap((cell) => (typeof cell === 'number' ? cell / 100 : [])),
              ],
            ],
      ),
    );
  return { ...made, figures };
}
