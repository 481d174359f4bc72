import { expect, test } from 'vitest';
import { billing } from '../testing/billing.ts';

function afterABatch() {
  const books = billing();
  books.pay(256_000, '2026-01-10', { customer_id: 'Lark' });
  books.pay(156_000, '2026-01-11', { method: 'check' });
  books.pay(100_000, '2026-01-12');
  books.importRows([['2026-01-14', 256_000, 'DEPOSIT']]);
  books.accept('T-0001');
  return books;
}

test('a payout takes its payment back from a deposit that two other payments explain as well', () => {
  const { importRows, reason, accept, balance, call } = afterABatch();
  importRows([['2026-01-12', 248_546, 'STRIPE TRANSFER']]);
  expect(reason('T-0002')).toBe(
    'Payment from Lark Studio, less a fee of $74.54. The deposit of 2026-01-14 becomes: Payment from Acme Corp',
  );
  accept('T-0002');
  expect([balance('Undeposited funds'), balance('Bank fees')]).toEqual([0, 7454]);
  call('core_undo');
  expect([balance('Undeposited funds'), balance('Bank fees')]).toEqual([256_000, 0]);
});

test.each([
  ['its fee is no tariff', 250_000, undefined],
  ['the deposit is locked', 248_546, '2026-01-14'],
])('nothing is moved where %s', (_why, amount, locked) => {
  const { importRows, reason, lock } = afterABatch();
  if (locked) lock(locked);
  importRows([['2026-01-15', amount, 'STRIPE TRANSFER']]);
  expect(reason('T-0002')).not.toMatch(/becomes/);
});

test('a payout that fitted an invoice by chance goes back to Review when a row quotes that invoice', () => {
  const { invoice, importRows, reason, accept, rows, owed, balance } = billing();
  invoice(300_000);
  importRows([['2026-02-17', 289_481, 'SQUARE INC']]);
  accept('T-0001');
  importRows([['2026-01-09', 300_000, 'ACME CORP INV-0001']]);
  expect(reason('T-0002')).toBe('Payment of invoice INV-0001. The deposit of 2026-02-17 becomes: Unreviewed');
  accept('T-0002');
  expect([rows().map(({ status }) => status), owed(), balance('Bank fees')]).toEqual([
    ['income', 'unreviewed'],
    0,
    0,
  ]);
});

test('a second copy of a deposit takes nothing from the first', () => {
  const { invoice, pay, importRows, reason, accept } = billing();
  invoice(300_000, '2025-06-01');
  pay(300_000, '2026-01-15', { invoice_id: invoice(300_000).id });
  importRows([['2026-01-15', 300_000, 'ACME CORP']]);
  accept('T-0001');
  importRows([['2026-01-22', 300_000, 'ACH CREDIT ACME CORP']]);
  expect(reason('T-0002')).not.toMatch(/becomes/);
});

test('a row that quotes an invoice takes it from a deposit that only had its amount', () => {
  const { invoice, importRows, reason, accept, call } = billing();
  for (const day of ['2026-01-01', '2026-02-01']) invoice(300_000, day);
  importRows([['2026-02-15', 300_000, 'ACME CORP']], { periodStart: '2026-01-01' });
  accept('T-0001');
  importRows([['2026-01-20', 120_000, 'ACME CORP INV-0001']]);
  expect(reason('T-0002')).toMatch(/^Payment of invoice INV-0001, in part\. .* Payment of invoice INV-0002$/);
  accept('T-0002');
  expect(call('solo_outstanding').invoices).toMatchObject([{ number: 'INV-0001', open: 180_000 }]);
});

test.each([
  ['finds its invoice taken', '2026-01-14'],
  ['would otherwise pay an invoice before it was issued', '2026-01-27'],
])('a customer’s earlier deposit that %s takes it from their later one', (_why, day) => {
  const { invoice, importRows, reason, accept, owed } = billing();
  for (const issued of ['2026-01-01', '2026-02-01']) invoice(300_000, issued);
  importRows([['2026-02-15', 300_000, 'ACME CORP']], { opening: null });
  importRows(
    [
      ['2026-01-01', -500, 'FERN CAFE'],
      ['2026-02-16', -600, 'FERN CAFE'],
    ],
    { opening: null },
  );
  accept('T-0001');
  importRows([[day, 300_000, 'ACME CORP']], { opening: null });
  expect(reason('T-0004')).toBe(
    'Payment of invoice INV-0001. The deposit of 2026-02-15 becomes: Payment of invoice INV-0002',
  );
  accept('T-0004');
  expect([owed('2026-01-31'), owed('2026-02-14'), owed()]).toEqual([0, 300_000, 0]);
});
