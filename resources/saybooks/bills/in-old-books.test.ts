import { expect, test } from 'vitest';
import { moveIn } from '../testing/moving-in.ts';
import { owing } from '../testing/owing.ts';

const JOURNAL = `Transaction date,Transaction type,Num,Name,Memo/Description,Account full name,Debit,Credit
01/14/2026,Bill,A-77,Oak Paper,Cups,Accounts Payable (A/P),,400.00
01/14/2026,Bill,A-77,Oak Paper,Cups,Office supplies,400.00,`;

test('a bill that moved in is refused, and another of the old books’ days is flagged', () => {
  const books = owing();
  moveIn(books, JOURNAL);
  expect(() => books.bill(40_000, { number: 'a77' })).toThrow('moved in as an entry of 2026-01-14');
  expect(books.owed()).toEqual([40_000]);
  expect(JSON.stringify(books.bill(40_000, { number: '7' }))).toContain('days of the old books');
  expect(JSON.stringify(books.bill(40_000, { number: '78', date: '2026-02-01' }))).not.toContain('old books');
});
