import { expect, test } from 'vitest';
import { readReceipt } from '../../../src/statements/kinds/receipt.ts';
import { space } from '../testing/space.ts';

const RECEIPT =
  'Sales receipt\nOak Paper\n04/05/2026 14:02\nInk 40.00\nSubtotal 40.00\nTax 8.25% 3.30\nTOTAL $43.30\nCash 50.00\nChange 6.70';

test.each([
  [RECEIPT, 'USD', { total: 4330, vendor: 'Oak Paper', dates: ['2026-04-05', '2026-05-04'] }],
  ['Papier Eiche\n24.05.26\nSumme 1.043,30 EUR', 'EUR', { total: 104_330, dates: ['2026-05-24'] }],
  ['Swift Rail\nMay 4th, 2026\nTotal 1,200\nTotal tax 109', 'JPY', { total: 1200, dates: ['2026-05-04'] }],
])('a receipt is read: %#', (text, currency, read) =>
  expect(readReceipt(text, currency)).toMatchObject(read),
);

test('a receipt is matched to the one row that fits, which also settles its date', () => {
  const { call, importRows } = space();
  expect(() => call('purch_add_receipt', { text: RECEIPT })).toThrow(/could mean 2026-04-05 or 2026-05-04/);
  importRows([['2026-05-06', -4330, 'OAK PAPER']]);
  expect(call('purch_add_receipt', { text: RECEIPT, total: 43 })).toMatchObject({
    id: 'R-0001',
    date: '2026-05-04',
    total: 4330,
    transaction_id: 'T-0001',
  });
  expect(() => call('purch_add_receipt', { text: RECEIPT, date: '2026-05-04' })).toThrow(/already kept/);
});

test('a match that is far off needs override, and a row takes one receipt', () => {
  const { call, importRows } = space();
  importRows([['2026-05-06', -4330, 'OAK PAPER']]);
  const add = (total: number) =>
    call('purch_add_receipt', {
      name: 'ink.jpg',
      hash: `hash-${total}`,
      date: '2026-05-04',
      total,
      currency: 'usd',
    });
  expect(add(4331).candidates).toMatchObject([{ id: 'T-0001' }]);
  const match = { receipt_id: add(4000).id, transaction_id: 'T-0001', reason: 'With the tip' };
  expect(() => call('purch_match_receipt', match)).toThrow(/override/);
  call('purch_match_receipt', { ...match, override: true });
  expect(() => call('purch_match_receipt', { ...match, receipt_id: 'R-0001' })).toThrow(
    /already has the receipt R-0002/,
  );
  call('purch_unmatch_receipt', { receipt_id: 'R-0002', reason: 'Wrong row' });
  expect(call('purch_receipts', { unmatched: true }).count).toBe(2);
});
