import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { pottery } from '../testing/pottery.ts';
import { after, inTurn } from '../testing/space.ts';
import { report } from './report.ts';

test('an invoice is drafted, corrected, and issued on a go, which only the person can undo', () => {
  const { call, click } = pottery();
  const first = call(
    'books_invoice',
    { customer: 'lantern', price: 19.99, quantity: 10, work: 'Bowls' },
    inTurn('1'),
  );
  expect(first).toMatchObject({ customer: 'Lantern School', total: 19_990, issued: false });
  const second = call('books_invoice', { customer: 'lantern', price: 19.99, quantity: 12 }, after(first));
  expect(second).toMatchObject({ invoice: first.invoice, total: 23_988 });
  const stale = call('books_save', {}, after(first));
  expect(stale).toMatchObject({ saved: false, issued: false });
  const issued = call('books_save', {}, after(stale));
  expect([issued.saved, issued.invoice, issued.meta.view.kind]).toEqual([true, 'INV-0002', 'file']);
  expect(() => call('core_undo', {}, inTurn('4'))).toThrow("a person's act");

  const unknown = call('books_invoice', { customer: 'Reed Gallery', price: 50, issue: true });
  expect(click(unknown.meta.choices[0])).toMatchObject({
    issued: false,
    notes: [
      'Reed Gallery is added as a customer.',
      'It cannot be issued until Reed Gallery has a billing address.',
    ],
  });
});

test('an invoice straight after an issued one to the same customer is written only on a click', () => {
  const { call, click } = pottery();
  const issued = call('books_invoice', { customer: 'Lantern', price: 100, issue: true }, inTurn('1'));
  const again = call('books_invoice', { customer: 'Lantern', price: 120, issue: true }, after(issued));
  expect([again.question, call('solo_outstanding').count]).toEqual([expect.stringContaining('INV-0002'), 2]);
  expect(click(again.meta.choices[0])).toMatchObject({ invoice: 'INV-0003', total: 12_000, issued: true });
});

test('an undo that answers an unsaved card takes nothing back', () => {
  const { call } = pottery();
  const card = call('books_change', { what: 'category', about: 'Notewell', to: 'Rent' }, inTurn('1'));
  expect(() => call('core_undo', {}, after(card))).toThrow('only shown');
  call('books_save', {}, after(card));
  expect(call('core_undo', {}, after(card)).command).toBe('books_save');
});

test('a payment goes to the invoice that it plainly pays, and otherwise asks', () => {
  const { call, click } = pottery();
  call('books_invoice', { customer: 'Lantern', price: 100, issue: true });
  const owed = () => call('solo_outstanding').total_open;
  const which = call('books_payment', { customer: 'Lantern', amount: 30 });
  expect([which.question, owed(), which.meta.undo]).toEqual([
    'Which invoice of Lantern School does it pay?',
    90_000,
    undefined,
  ]);
  expect(click(which.meta.choices[1]).says).toContain('INV-0002 has $70.00 still open.');
  expect(call('books_payment', { customer: 'Lantern Theatre' }).question).toContain('Was it Lantern School?');
  expect(call('books_payment', { invoice: '7' }).question).toContain('nothing was recorded');
  expect(call('books_payment', { customer: 'lantern school' })).toMatchObject({
    amount: 87_000,
    invoices: ['INV-0001', 'INV-0002'],
  });
  expect(owed()).toBe(0);
});

test('every report is shown or made, and a figure in one opens its rows', () => {
  const { call, click } = pottery();
  for (const name of report.listed.shape.report.options) {
    const { file, understood, question } = call('books_report', {
      report: name,
      about: 'checking',
      during: 'September',
    });
    expect([name, question, Boolean(file ?? understood)]).toEqual([name, undefined, true]);
  }
  const shown = call('books_report', { report: 'profit-and-loss', during: 'Q3' });
  const sales = shown.meta.view.table.rows.find(({ cells }) => cells[0].text === 'Sales').cells.at(-1);
  expect([sales.text, click(sales.opens).amount]).toEqual(['$11,300.00', 1_130_000]);
  expect(readFileSync(click(shown.meta.choices[0]).meta.view.path, 'latin1')).toMatch(/^%PDF/);
});

test('the year of forms 1099 is the calendar’s', () => {
  const { call } = pottery();
  call('gl_set_fiscal_year', { start_month: 7 });
  expect(call('books_report', { report: '1099', during: 'this year' })).toMatchObject({
    from: '2026-01-01',
    to: '2026-12-31',
  });
});

test('what needs doing comes in order, and what cannot be done is said', () => {
  const { call } = pottery();
  expect(call('books_todo').items).toEqual([
    { text: 'Review 1 row.', page: 'review' },
    { text: 'Then close the books through September 30, 2026.', page: 'close' },
    { text: 'Follow up 1 overdue invoice, for $800.00.', page: 'invoices' },
  ]);
  expect(call('books_help', { topic: 'send' })).toMatchObject({
    can: false,
    says: expect.stringContaining('nothing was sent'),
  });
});

test('a sentence that was given as the invoice does not hold up a payment whose amount is known', () => {
  const { call } = pottery();
  const invoice = 'bill them for 10 hours at $85 and issue it';
  expect(call('books_payment', { customer: 'Lantern', invoice }).question).toContain('nothing was recorded');
  expect(call('books_payment', { customer: 'Lantern', amount: 30, invoice }).invoices).toEqual(['INV-0001']);
});

test('an invoice may have several lines and a discount, and saying it again corrects the draft', () => {
  const { call } = pottery();
  const sign = { customer: 'Lantern', price: 850, work: 'Sign' };
  const draft = call(
    'books_invoice',
    { ...sign, plus: [{ price: 12.5, quantity: 4, work: 'Mugs' }] },
    inTurn('1'),
  );
  const again = call('books_invoice', { ...sign, plus: [{ price: -50, work: 'Discount' }] }, after(draft));
  expect(again).toMatchObject({ invoice: draft.invoice, total: 80_000 });
  expect(draft.total).toBe(90_000);
  expect(draft.meta.view.table.rows.map(({ cells }) => cells[0].text)).toEqual(['Sign', 'Mugs']);
});
