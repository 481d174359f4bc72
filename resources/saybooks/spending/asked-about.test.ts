import { expect, test } from 'vitest';
import { space } from '../testing/space.ts';
import { CARD } from '../testing/statements.ts';

test.for([
  ['what did I spend with fern foods?', 'Fern Foods: $10.00 went out, and $1.00 came in.'],
  ['How much went to Cloudloft?', 'Cloudloft Hosting: $9.00 went out.'],
  ['the total charged by Cloudloft Hosting', 'Cloudloft Hosting: $9.00 went out.'],
  ['and on groceries?', 'Groceries: $4.00.'],
  ['groceries, and overall?', 'Groceries: $4.00. For everything together: WHOLE'],
  ['What is my total?', 'WHOLE'],
  ['the cost of a fern', 'WHOLE'],
])('asked "%s", the note on spending is "%s"', ([said, expected]) => {
  const books = space();
  books.importRows(
    [
      ['2026-01-05', -400, 'FERN FOODS'],
      ['2026-01-06', -600, 'FERN FOODS'],
      ['2026-01-07', 100, 'FERN FOODS'],
      ['2026-01-08', -900, 'CLOUDLOFT HOSTING'],
      ['2026-01-09', -700, 'TOTAL'],
    ],
    CARD,
  );
  books.call('purch_review_transaction', { transaction_id: 'T-0001', category: 'Groceries' });
  const { note } = books.call('purch_spend', {}, { small: true, said });
  const plain = books.call('purch_spend').note;
  expect(note.replace(plain, 'WHOLE')).toBe(expected);
});
