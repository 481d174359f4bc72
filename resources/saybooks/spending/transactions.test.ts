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

test("a small model's vendor and category are read as what they name", () => {
  const books = space();
  books.importRows(
    [
      ['2026-01-05', -400, 'FERN FOODS'],
      ['2026-01-06', -900, 'TRAVEL MUG CO'],
    ],
    CARD,
  );
  const { items } = books.call('purch_transactions');
  books.call('purch_review_transaction', { transaction_id: items[0].id, category: 'Groceries' });
  const found = (filter) =>
    books.call('purch_transactions', filter, { small: true }).items.map(({ description }) => description);
  expect(found({ category: 'Fern Foods' })).toEqual(['FERN FOODS']);
  expect(found({ vendor: 'groceries' })).toEqual(['FERN FOODS']);
  expect(found({ vendor: 'Grocer' })).toEqual([]);
  expect(found({ vendor: 'Travel' })).toEqual(['TRAVEL MUG CO']);
  expect(found({ category: 'Travel' })).toEqual([]);
  expect(() => books.call('purch_transactions', { category: 'Fern Foods' })).toThrow('does not exist');
});
