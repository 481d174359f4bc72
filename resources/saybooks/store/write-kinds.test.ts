import { expect, test } from 'vitest';
import { billing } from '../testing/billing.ts';
import { pottery } from '../testing/pottery.ts';

test('a save declares what it saved, and what only shows or drafts is of no kind', () => {
  const { call } = pottery();
  const saved = (tool, args) => {
    const { meta } = call(tool, args);
    expect(meta.wrote ?? []).toEqual([]);
    return call('books_save', {}, { actor: 'person', shown: meta.shown }).meta.wrote;
  };
  expect(saved('books_change', { what: 'category', about: 'notewell', to: 'software' })).toEqual([
    'categorise',
  ]);
  expect(saved('books_change', { what: 'note', about: 'notewell', to: 'For the studio' })).toEqual([]);
  expect(saved('books_invoice', { customer: 'lantern', price: 20 })).toEqual(['issue']);
  expect(call('core_undo').meta.wrote).toEqual(['remove']);
});

test('each kind is read from what changed', () => {
  const { call, importRows, code, invoice, draft, pay } = billing();
  expect(importRows([['2026-01-05', -900, 'FERN CAFE']]).meta.wrote).toEqual(['import']);
  expect(code('T-0001', 'Meals').meta.wrote).toEqual(['categorise']);
  expect(draft(500).meta.wrote).toEqual([]);
  expect(invoice(700).meta.wrote).toEqual(['issue']);
  const payment = pay(700, '2026-01-09');
  expect(payment.meta.wrote).toEqual([]);
  expect(call('solo_unapply_payment', { payment_id: payment.id, reason: 'Not theirs' }).meta.wrote).toEqual([
    'remove',
  ]);
  expect(call('solo_void_payment', { payment_id: payment.id, reason: 'A slip' }).meta.wrote).toEqual([
    'remove',
  ]);
  const rule = call('purch_add_rule', { label: 'Fern', match: 'FERN', category: 'Meals' });
  expect(rule.meta.wrote).toEqual(['categorise']);
  expect(call('purch_end_rule', { rule_id: rule.id, reason: 'Closed' }).meta.wrote).toEqual(['remove']);
});
