import { expect, test } from 'vitest';
import { readKind } from '../kinds/testing/read.ts';

const CHART = ['!ACCNT,NAME,ACCNTTYPE', 'ACCNT,Checking,BANK', 'ACCNT,Rent,EXP'];
const read = (...lines) => readKind([...CHART, ...lines].join('\n').replaceAll(',', '\t'));

test('a line’s name may stand in any column', () => {
  const { summary } = read(
    'DATE,!TRNS,ACCNT,AMOUNT',
    'AMOUNT,ACCNT,!SPL',
    '10/14/2026,TRNS,Checking,-900.00',
    '900.00,Rent,SPL',
  );
  expect(summary).toMatch(/Journal of 1 entry, 2026-10-14 .* 900.00 on each side/);
});

test('a transaction that no header describes is not passed over', () => {
  expect(read('10/14/2026,TRNS,Checking,-900.00').fault).toBe(
    'Line 4: no line !TRNS above it names its columns.',
  );
});
