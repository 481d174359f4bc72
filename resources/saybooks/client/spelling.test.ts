import { expect, test } from 'vitest';
import { space } from '../testing/space.ts';

function clientIn(country, details = {}) {
  const books = space();
  books.call('gl_set_client', { country, ...details });
  books.importRows([
    ['2026-03-02', -17_500, 'CITY CLERK'],
    ['2026-03-09', -4000, 'QUILLBY'],
  ]);
  return books;
}

test.each([
  ['US', 'Uncategorized', 'Taxes and licenses', /Uncategorised|licences/],
  ['GB', 'Uncategorised', 'Taxes and licences', /Uncategorized|licenses/],
])('in %s, cards, receipts and warnings say %s and %s', (country, waiting, taxes, other) => {
  const { call, answer, rows } = clientIn(country);
  const card = call('books_ask', { figure: 'rows', about: 'unreviewed' }).meta;
  const read = [
    [card.answer, waiting],
    [card.view.parts.map(({ text }) => text).join(), waiting],
    [call('gl_profit_and_loss').note, waiting],
    [call('gl_1099').notes.join(), waiting],
    [call('purch_review_transaction', { transaction_id: 'T-1', category: taxes }).meta.summary, taxes],
    [
      call('core_audit')
        .items.map(({ summary }) => summary)
        .join(),
      taxes,
    ],
    [answer('gl_add_account', { name: 'Uncategorised', type: 'asset' })._meta.hostel.faults[0].text, waiting],
  ];
  for (const [words, name] of read) {
    expect(words).toContain(name);
    expect(words).not.toMatch(other);
  }
  expect(rows().map(({ category }) => category)).toEqual(['Taxes and licences', 'Uncategorised']);
});

test('the chart is respelled on request, and either spelling then finds the account', () => {
  const { call, rows } = clientIn('US', { respell: true });
  call('purch_review_transaction', { transaction_id: 'T-1', category: 'Taxes and licences' });
  const categories = () => rows().map(({ category }) => category);
  expect(categories()).toEqual(['Taxes and licenses', 'Uncategorized']);
  expect(call('gl_ledger', { account: 'Uncategorised' }).count).toBe(1);
  call('gl_set_client', { country: 'GB', respell: true });
  expect(categories()).toEqual(['Taxes and licences', 'Uncategorised']);
});

test('an account of the person’s own in the other spelling stays apart', () => {
  const { call, rows } = clientIn('US');
  call('gl_add_account', { name: 'Taxes and licenses', type: 'expense' });
  call('gl_set_client', { respell: true });
  for (const [at, category] of ['Taxes and licenses', 'Taxes and licences'].entries())
    call('purch_review_transaction', { transaction_id: `T-${at + 1}`, category });
  expect(rows().map(({ category }) => category)).toEqual(['Taxes and licenses', 'Taxes and licences']);
});
