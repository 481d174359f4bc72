import { expect, test } from 'vitest';
import { space } from '../testing/space.ts';
import { CARD } from '../testing/statements.ts';

test.for([
  ['Fern Foods', ['FERNFDS MKT']],
  ['cloud loft', ['CLOUDLOFT.COM']],
  ['Fern Fields', []],
])('the vendor %s finds %j', ([vendor, found]) => {
  const books = space();
  books.importRows(
    [
      ['2026-01-05', -400, 'FERNFDS MKT'],
      ['2026-01-06', -900, 'CLOUDLOFT.COM'],
    ],
    CARD,
  );
  const { items, note } = books.call('purch_transactions', { vendor });
  expect(items.map(({ description }) => description)).toEqual(found);
  expect(note.startsWith('No row')).toBe(found.length === 0);
});
