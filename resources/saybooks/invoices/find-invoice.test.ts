import { expect, test } from 'vitest';
import { billing } from '../testing/billing.ts';

function afterAnAbandonedDraft(books = billing()) {
  books.draft(100);
  const ids = [books.invoice(100_000).id, books.invoice(200_000).id];
  const states = () => books.call('solo_invoices').items.map(({ status }) => status);
  return { ...books, ids, states };
}

test('a printed number names the invoice that bears it, and an id the one that was given it', () => {
  const { call, pay, ids, states } = afterAnAbandonedDraft();
  call('solo_void_invoice', { invoice_id: 'INV-0002', reason: 'Wrong rate' });
  pay(100_000, '2026-01-10', { invoice_id: ids[0] });
  expect(states()).toEqual(['void', 'paid', 'draft']);
  expect(() => call('solo_get_invoice', { invoice_id: 'INV-0003' })).toThrow(/does not exist/);
});

test("in older books, one invoice's id that is another's number is refused, and each has a name of its own", () => {
  const older = billing();
  older.books.run("UPDATE sqlite_sequence SET seq = 0 WHERE name = 'invoice'");
  const { call, pay, ids, states } = afterAnAbandonedDraft(older);
  const both = /INV-0001 to Acme Corp \(issued, \$1,000.00\).*INV-0002 to Acme Corp \(issued, \$2,000.00\)/;
  expect(() => call('solo_void_invoice', { invoice_id: 'INV-0002', reason: 'x' })).toThrow(both);
  expect(() => pay(100, '2026-01-10', { invoice_id: 'inv-2' })).toThrow(both);
  call('solo_void_invoice', { invoice_id: ids[1], reason: 'Wrong rate' });
  pay(100_000, '2026-01-10', { invoice_id: call('solo_invoices').items[1].id });
  expect(states()).toEqual(['void', 'paid', 'draft']);
});

test('a number format cannot print an id', () => {
  expect(() => billing({ number_format: 'INV-90{NNNN}' }).invoice(100)).toThrow(/number_format/);
});
