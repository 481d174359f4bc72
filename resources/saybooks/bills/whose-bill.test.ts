import { join } from 'node:path';
import { expect, test } from 'vitest';
import { space, temporaryFolder } from '../testing/space.ts';

const invoice = (from, to) =>
  `${from}\nINVOICE\nInvoice #: 1001\nDate: 03/16/2026\nDue date: 04/15/2026\nBill to:\n${to}\nTotal    $700.00`;
const [OWN, VENDORS] = [invoice('Birch Works LLC', 'Acme Corp'), invoice('Oak Paper', 'Birch Works')];
const enter = ({ call }, text, more = {}) => JSON.stringify(call('purch_import_bill', { text, ...more }));

test('with no company name, the books’ own name tells the client’s invoice from a vendor’s', () => {
  const books = space('business', join(temporaryFolder(), 'birch-works.sqlite'));
  expect(() => enter(books, OWN)).toThrow('from Birch Works LLC itself');
  expect(enter(books, VENDORS)).not.toContain('whose-bill');
});

test('so does a bill that the person has checked', () => {
  const books = space();
  enter(books, VENDORS, { vendor: 'Oak Paper' });
  expect(() => enter(books, OWN)).toThrow('itself');
});

test('so does an addressee who pays the client', () => {
  const books = space();
  books.importRows([['2026-03-02', 70_000, 'ACME CORP']]);
  books.code('T-0001', 'Sales', { vendor: 'Acme Corp' });
  expect(() => enter(books, OWN)).toThrow('addressed to Acme Corp');
});

test('where nothing tells, both parties are named and the close waits', () => {
  const said = enter(space(), OWN);
  expect(said).toContain('from Birch Works LLC to Acme Corp');
  expect(said).toContain('waits in Ask client');
});
