// Small books with something of everything, over the turn of a year.
import { readFileSync } from 'node:fs';
import type { Json } from '../registry/tool.ts';
import type { ToolInput } from '../tool-types.ts';
import { space } from './space.ts';
import { CARD } from './statements.ts';

type Format = ToolInput<'gl_export'>['format'];

export const FORMULA = '=HYPERLINK("x"); date:1999-01-01 <b> & Café';

export function twoYears() {
  const made = space();
  const { call, code, importFile, importRows } = made;
  importFile(
    [
      ['2025-12-03', 500_000, 'BIRCH DENTAL'],
      ['2025-12-09', -120_000, 'OAK PROPERTIES'],
    ],
    { opening: 100_000 },
  );
  importRows(
    [
      ['2026-01-05', 300_000, 'BIRCH DENTAL'],
      ['2026-01-09', -120_000, 'OAK PROPERTIES'],
      ['2026-01-12', -4550, FORMULA],
      ['2026-01-30', -8000, 'CARD PAYMENT'],
    ],
    { opening: 480_000 },
  );
  importRows(
    [
      ['2026-01-20', -10_000, 'BIG STORE'],
      ['2026-02-02', 8000, 'PAYMENT THANK YOU'],
      ['2026-02-10', -1999, 'PIXEL APP'],
    ],
    { ...CARD, opening: -8000, periodStart: '2026-01-15', periodEnd: '2026-02-14' },
  );
  for (const [id, category] of Object.entries({
    1: 'Sales',
    2: 'Rent',
    3: 'Sales',
    4: 'Rent',
    6: CARD.account,
    8: 'Checking 1100',
  }))
    code(`T-${id}`, category);
  code('T-5', 'Ask client', { note: 'Whose was this? [2020/01/01]' });
  call('purch_split_transaction', {
    transaction_id: 'T-7',
    parts: [
      { category: 'Equipment', amount: -7000 },
      { category: 'Meals', amount: -3000 },
    ],
  });
  call('core_set_company_profile', {
    name: 'Acme Studio',
    address: '1 Elm St',
    country: 'US',
    currency: 'USD',
    tax_registered: false,
  });
  call('core_create_customer', { name: 'Cedar Books', address: '2 Oak St' });
  call('solo_draft_invoice', {
    customer_id: 'Cedar Books',
    lines: [{ description: 'Design', qty: 1, rate: 25_000 }],
  });
  call('solo_issue_invoice', { invoice_id: 'INV-0001', issued_on: '2026-02-03' });
  const file = (format: Format, args: Json = {}): string => call('gl_export', { format, ...args }).path;
  return {
    ...made,
    file,
    exported: (format: Format, args: Json = {}) => readFileSync(file(format, args), 'utf8'),
  };
}
