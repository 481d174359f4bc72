import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatAmount, formatMoney, parseAmount } from './money.ts';

test('money is shown with its currency’s own decimals', () => {
  expect(formatMoney(-124050, 'USD', 'en-US')).toBe('-$1,240.50');
  expect(formatMoney(1240, 'JPY', 'en-US')).toBe('¥1,240');
  expect(formatMoney(124000, 'HUF', 'en-US')).toMatch(/^HUF\s1,240\.00$/);
  expect(formatAmount(5, 3, 'en-US')).toBe('0.005');
});

test.each([
  ['12.4', 1240],
  ['-1,234.56', -123456],
  [' +7 ', 700],
  ['.5', 50],
  ['-0', 0],
])('%j is %d cents', (text, cents) => expect(parseAmount(text, 2, 'en-US')).toBe(cents));

test.each(['', '-', '12,40', '1.234', '1.2.3', '12a', '1e3', '9'.repeat(20)])('%j is refused', (text) =>
  expect(parseAmount(text, 2, 'en-US')).toBeNull(),
);

test('what a field shows reads back as the same amount, in any notation', () => {
  const locales = fc.constantFrom('en-US', 'en-IN', 'de-DE', 'de-CH', 'fr-FR', 'sv-SE', 'es-ES');
  return fc.assert(
    fc.property(fc.maxSafeInteger(), fc.constantFrom(0, 2, 3), locales, (minor, decimals, locale) => {
      expect(parseAmount(formatAmount(minor, decimals, locale), decimals, locale)).toBe(minor);
    }),
    { seed: 1, numRuns: 500 },
  );
});
