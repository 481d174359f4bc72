import { readFileSync } from 'node:fs';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { owing } from '../testing/owing.ts';
import { space } from '../testing/space.ts';
import { CARD } from '../testing/statements.ts';
import { missingW9s } from './form-1099.ts';

/** Each payment is [day, dollars paid, description, category, payee]. */
function paying(year, payments, details = {}, made = space()) {
  const { call, importRows, rows } = made;
  importRows(
    payments.map(([day, dollars, words]) => [`${year}-${day}`, -Math.round(dollars * 100), words]),
    { periodStart: `${year}-01-01`, periodEnd: `${year}-12-31`, ...details },
  );
  for (const [day, , words, category, payee] of payments) {
    const { id } = rows({ limit: 1000 }).find(
      (row) => row.date === `${year}-${day}` && row.description === words,
    );
    if (payee) call('gl_set_payee', { rows: [id], payee });
    if (category) call('purch_review_transaction', { transaction_id: id, category });
  }
  const list = (args = {}) => call('gl_1099', args);
  return {
    ...made,
    list,
    due: (args) =>
      list(args).forms.map(({ payee, form, box, amount }) => [payee.name, form, box, amount / 100]),
    leftOut: () => list().left_out.map(({ payee, reason, amount }) => [payee.name, reason, amount / 100]),
    say: (payee, said) => call('gl_update_payee', { payee, ...said }),
  };
}

test.each([
  [2025, 600, '1'],
  [2026, 2000, '1a'],
])('in %i a form is due from $%i, and not a cent below', (year, limit, box) => {
  const { due, leftOut } = paying(year, [
    ['03-01', limit - 100, 'ZELLE TO ANA RUIZ', 'Contractors', 'Ana Ruiz'],
    ['12-31', 100, 'CHECK 101', 'Professional services', 'Ana Ruiz'],
    ['04-01', limit - 0.01, 'ZELLE TO BO LIND', 'Contractors', 'Bo Lind'],
    ['05-01', limit, 'ACH OAK YARD', 'Rent', 'Oak Yard'],
    ['06-01', 9000, 'ACH PAPER MILL', 'Cost of goods', 'Paper Mill'],
  ]);
  expect(due()).toEqual([
    ['Ana Ruiz', '1099-NEC', box, limit],
    ['Oak Yard', '1099-MISC', '1', limit],
  ]);
  expect(leftOut()).toEqual([['Bo Lind', 'under_limit', limit - 0.01]]);
});

test('what a card paid is left out and does not help to reach the limit, and a refund counts against it', () => {
  const books = paying(2026, [
    ['02-01', 1500, 'CHECK 101', 'Contractors', 'Ana Ruiz'],
    ['02-02', 700, 'DEBIT CARD PURCHASE ANA RUIZ', 'Contractors', 'Ana Ruiz'],
    ['03-01', 2600, 'ACH BO LIND', 'Contractors', 'Bo Lind'],
    ['03-09', -100, 'ACH BO LIND REFUND', 'Contractors', 'Bo Lind'],
  ]);
  paying(2026, [['04-01', 3000, 'BO LIND DESIGN', 'Contractors', 'Bo Lind']], CARD, books);
  books.call('gl_add_account', { name: 'Store card', type: 'liability', subtype: 'credit_card' });
  books.call('gl_record_entry', {
    date: '2026-05-01',
    memo: 'On a card that has no statements here',
    lines: [
      { account: 'Contractors', debit: 40_000, payee: 'Bo Lind' },
      { account: 'Store card', credit: 40_000 },
    ],
  });
  expect(books.due()).toEqual([['Bo Lind', '1099-NEC', '1a', 2500]]);
  expect(books.leftOut()).toEqual([
    ['Ana Ruiz', 'under_limit', 1500],
    ['Ana Ruiz', 'card', 700],
    ['Bo Lind', 'card', 3400],
  ]);
});

test('a corporation is left out on the person’s word alone, unless it is legal or medical', () => {
  const { due, leftOut, say, list } = paying(2026, [
    ['02-01', 5000, 'ACH FERN INC', 'Contractors', 'Fern Inc'],
    ['02-02', 4000, 'ACH HALE AND WU', 'Professional services', 'Hale Wu'],
    ['02-03', 2400, 'ACH HALE AND WU RENT', 'Rent', 'Hale Wu'],
    ['02-04', 3000, 'ACH ELM CLINIC', 'Contractors', 'Elm Clinic'],
  ]);
  expect(due()).toHaveLength(4);
  say('Fern Inc', { entity: 's_corporation' });
  say('Hale Wu', { entity: 'c_corporation' });
  say('Elm Clinic', { entity: 'c_corporation', provides: 'medical' });
  expect(list().questions.map(({ payee }) => payee.name)).toEqual(['Hale Wu']);
  say('Hale Wu', { provides: 'legal' });
  expect(list().questions).toEqual([]);
  expect(due()).toEqual([
    ['Elm Clinic', '1099-MISC', '6', 3000],
    ['Hale Wu', '1099-NEC', '1a', 4000],
  ]);
  expect(leftOut()).toEqual([
    ['Fern Inc', 'corporation', 5000],
    ['Hale Wu', 'corporation', 2400],
  ]);
});

test('PayPal is counted and asked about, until the person says how it was sent', () => {
  const { due, leftOut, say, list } = paying(2026, [
    ['02-01', 2500, 'PAYPAL *CYD PARK', 'Contractors', 'Cyd Park'],
  ]);
  expect([due().length, list().questions.length]).toEqual([1, 1]);
  say('Cyd Park', { paid_by_network: false });
  expect([due().length, list().questions.length]).toEqual([1, 0]);
  say('Cyd Park', { paid_by_network: true });
  expect([due(), leftOut()]).toEqual([[], [['Cyd Park', 'network', 2500]]]);
});

test('the person chooses the accounts, and royalties and an attorney’s proceeds keep their own limits', () => {
  const { due, call } = paying(2026, [
    ['02-01', 10, 'ACH ANA RUIZ', 'Training', 'Ana Ruiz'],
    ['02-02', 600, 'ACH HALE AND WU', 'Insurance', 'Hale Wu'],
    ['02-03', 9000, 'ACH OAK YARD', 'Rent', 'Oak Yard'],
  ]);
  call('gl_map_account', { account: 'Training', form_1099: 'royalties' });
  call('gl_map_account', { account: 'Insurance', form_1099: 'attorney_proceeds' });
  call('gl_map_account', { account: 'Rent', form_1099: 'none' });
  expect(due()).toEqual([
    ['Ana Ruiz', '1099-MISC', '2', 10],
    ['Hale Wu', '1099-MISC', '10', 600],
  ]);
  call('gl_map_account', { account: 'Rent', form_1099: '' });
  expect(due()).toContainEqual(['Oak Yard', '1099-MISC', '1', 9000]);
  expect(() => call('gl_map_account', { account: 'Sales', form_1099: 'rent' })).toThrow('no expense');
});

test('a debt counts in the year that pays it, and a split row only by its part', () => {
  const books = paying(2025, [['06-01', 900, 'CHECK 90', undefined, 'Bo Lind']]);
  const { call, due } = books;
  call('purch_split_transaction', {
    transaction_id: 'T-1',
    parts: [
      { category: 'Contractors', amount: -65_000 },
      { category: 'Equipment', amount: -25_000 },
    ],
  });
  call('gl_add_account', { name: 'Accrued expenses', type: 'liability' });
  call('gl_record_entry', {
    date: '2025-12-20',
    memo: 'Work done',
    lines: [
      { account: 'Contractors', debit: 300_000, payee: 'Ana Ruiz' },
      { account: 'Accrued expenses', credit: 300_000, payee: 'Ana Ruiz' },
    ],
  });
  paying(2026, [['01-10', 3000, 'CHECK 101', 'Accrued expenses', 'Ana Ruiz']], { opening: -90_000 }, books);
  expect(due()).toEqual([['Bo Lind', '1099-NEC', '1', 650]]);
  expect(due({ to: '2026-12-31' })).toEqual([['Ana Ruiz', '1099-NEC', '1a', 3000]]);
  expect(() => due({ from: '2025-06-01', to: '2026-05-31' })).toThrow('one calendar year');
});

test('a bill counts once it is paid, and only by the part that no card paid', () => {
  const books = owing();
  books.bill(500_000, { number: '2041', category: 'Contractors' });
  expect(books.call('gl_1099').forms).toEqual([]);
  books.importRows([['2026-02-12', -300_000, 'ACH DEBIT OAK PAPER 2041']]);
  books.accept('T-0001');
  books.importRows([['2026-02-20', -200_000, 'OAK PAPER 2041']], CARD);
  books.accept('T-0002');
  expect(books.call('gl_1099')).toMatchObject({
    forms: [{ amount: 300_000 }],
    left_out: [{ reason: 'card', amount: 200_000 }],
  });
});

test('two names merged after their months were locked get one form, with what was known of either', () => {
  const { due, call, say, list } = paying(2026, [
    ['01-05', 1200, 'ZELLE TO A RUIZ', 'Contractors', 'A Ruiz'],
    ['12-05', 1300, 'CHECK 101', 'Contractors', 'Ana Ruiz'],
  ]);
  say('A Ruiz', { address: '4 Mill Lane', w9_on_file: true });
  call('gl_close_period', { through: '2026-12-31', reason: 'Year end' });
  expect(due()).toEqual([]);
  const { undo } = call('gl_merge_payees', { from: 'A Ruiz', into: 'Ana Ruiz' }).meta;
  expect(list().forms).toMatchObject([
    { amount: 250_000, payee: { name: 'Ana Ruiz', address: '4 Mill Lane', w9_on_file: true } },
  ]);
  call(undo.tool, undo.arguments);
  expect(due()).toEqual([]);
});

test('the CSV lists only those who get a form; the report also has the rest, and checks with no payee', () => {
  const { call, say, list, books } = paying(2026, [
    ['02-01', 2500, 'ZELLE TO ANA RUIZ', 'Contractors', '=Ana Ruiz'],
    ['02-02', 300, 'ZELLE TO BO LIND', 'Contractors', 'Bo Lind'],
    ['02-03', 800, 'CHECK 101', 'Contractors'],
    ['02-04', 450, 'CHECK 102'],
    ['02-05', 60, 'ATM WITHDRAWAL', 'Meals'],
  ]);
  expect(missingW9s(books)).toMatchObject([{ name: '=Ana Ruiz', year: 2026, amount: 250_000 }]);
  say('=Ana Ruiz', { address: '4 Mill Lane\nTroy, NY', entity: 'individual', w9_on_file: true });
  expect(missingW9s(books)).toEqual([]);

  const { path, meta } = call('gl_export', { format: '1099' });
  expect(Papa.parse(readFileSync(path, 'utf8').trim()).data.slice(1)).toEqual([
    [
      "'=Ana Ruiz",
      '1099-NEC',
      '1a',
      '2500.00',
      '2026',
      '',
      '4 Mill Lane, Troy, NY',
      'Individual or sole proprietor',
      'Yes',
    ],
  ]);
  expect(meta.flags).toContain('2 payments have no payee, and so cannot count toward a form.');
  expect(list().without_payee.map(({ description, amount }) => [description, amount])).toEqual([
    ['CHECK 101', 80_000],
    ['CHECK 102', 45_000],
  ]);
  const totals = call('gl_report', { report: '1099' }).lines.filter(({ style }) => style === 'total');
  expect(totals.map(({ cells }) => cells.at(-1))).toEqual([250_000, 30_000, 125_000]);
});

test('the books refuse a tax id in clear, and their log keeps nothing of a refused call', () => {
  const { say, books } = paying(2026, [['02-01', 2500, 'ZELLE TO ANA RUIZ', 'Contractors', 'Ana Ruiz']]);
  for (const field of ['tax_id', 'sealed_tax_id', 'ssn'])
    expect(() => say('Ana Ruiz', { [field]: '987-65-4329' })).toThrow('REFUSED');
  expect(books.db.serialize().includes('987-65')).toBe(false);
});

test('somebody whose form hangs on unreviewed rows is named', () => {
  const { list } = paying(2026, [
    ['02-01', 1500, 'ZELLE TO ANA RUIZ', 'Contractors', 'Ana Ruiz'],
    ['03-01', 500, 'CHECK 101', undefined, 'Ana Ruiz'],
    ['02-02', 1500, 'ZELLE TO BO LIND', 'Contractors', 'Bo Lind'],
    ['03-02', 499, 'CHECK 102', undefined, 'Bo Lind'],
    ['03-03', 700, 'DEBIT CARD PURCHASE BO LIND', undefined, 'Bo Lind'],
  ]);
  expect(list().notes.filter((note) => note.includes('under the limit'))).toEqual([
    'Ana Ruiz is left out as under the limit, but would reach it with $500.00 that is not yet reviewed.',
  ]);
});

test('somebody who was paid enough from accounts that are not counted is listed apart', () => {
  const { list, due, say, call } = paying(2026, [
    ['02-01', 1500, 'ACH DELL ENGINES', 'Repairs', 'Dell Engines'],
    ['02-02', 900, 'CHECK 101', 'Vehicle', 'Dell Engines'],
    ['03-01', 1500, 'ZELLE TO ANA RUIZ', 'Contractors', 'Ana Ruiz'],
    ['03-02', 500, 'CHECK 102', 'Advertising', 'Ana Ruiz'],
    ['04-01', 1999, 'ZELLE TO BO LIND', 'Repairs', 'Bo Lind'],
    ['04-02', 3000, 'DEBIT CARD PURCHASE BO LIND', 'Repairs', 'Bo Lind'],
    ['05-01', 9000, 'ACH PAPER MILL', 'Cost of goods', 'Paper Mill'],
    ['06-01', 9000, 'ZELLE TO THE OWNER', "Owner's draw", 'The Owner'],
  ]);
  const others = () =>
    list().other_accounts.map(({ payee, accounts, amount }) => [payee.name, accounts.join(), amount / 100]);
  expect(others()).toEqual([
    ['Paper Mill', 'Cost of goods', 9000],
    ['Dell Engines', 'Repairs,Vehicle', 2400],
    ['Ana Ruiz', 'Advertising', 500],
  ]);
  expect(due()).toEqual([]);
  expect(call('gl_report', { report: '1099' }).lines.map(({ cells }) => cells[0])).toContain('Dell Engines');

  say('Paper Mill', { provides: 'goods' });
  say('Dell Engines', { entity: 's_corporation' });
  call('gl_map_account', { account: 'Advertising', form_1099: 'services' });
  expect([others(), due()]).toEqual([[], [['Ana Ruiz', '1099-NEC', '1a', 2000]]]);
});
