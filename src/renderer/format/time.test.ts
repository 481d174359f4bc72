import { expect, test } from 'vitest';
import { formatDate, withDatesInWords } from './time.ts';

test('the days in a sentence are put in words, and nothing that only looks like one', () => {
  expect(withDatesInWords('From 2025-07-01 to 2025-07-31.')).toBe(
    `From ${formatDate('2025-07-01')} to ${formatDate('2025-07-31')}.`,
  );
  for (const text of ['Read 2025-07-31.pdf', 'visa-2025-07-31', 'Order 2025-02-30', 'Ref 1234-56-78'])
    expect(withDatesInWords(text)).toBe(text);
});
