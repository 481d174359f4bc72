import { expect, test } from 'vitest';
import { displayAmount, plainAmount } from './money.ts';

test.each([
  [-123450, 'USD', '-1234.50', '-$1,234.50'],
  [5, null, '0.05', '0.05'],
  [-1200, 'JPY', '-1200', '-¥1,200'],
  [1200, 'KWD', '1.200', 'KWD\u00a01.200'],
  [Number.MAX_SAFE_INTEGER, 'EUR', '90071992547409.91', '€90,071,992,547,409.91'],
])('%d of %s', (minor, currency, plain, shown) => {
  expect([plainAmount(minor, currency), displayAmount(minor, currency)]).toEqual([plain, shown]);
});
