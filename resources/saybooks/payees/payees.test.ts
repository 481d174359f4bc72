import { readFileSync } from 'node:fs';
import { getDocument } from 'pdfjs-dist/legacy/build/pdf.mjs';
import { expect, test } from 'vitest';
import { ledgerSpace } from '../testing/figures.ts';
import { recordOf } from '../testing/state.ts';
import { CARD, type Line } from '../testing/statements.ts';

function books(...descriptions: string[]) {
  const made = ledgerSpace();
  let month = 0;
  const add = (...words: string[]) => {
    month++;
    const lines = words.map((one, day): Line => [
      `2026-0${month}-1${day}`,
      (one.includes('DEPOSIT') ? 1 : -1) * (1000 * month + day),
      one,
    ]);
    return made.importRows(lines, { opening: null });
  };
  add(...descriptions);
  const payees = () => made.rows().map(({ payee_id, vendor }) => (payee_id ? vendor : null));
  const names = () => made.call('gl_payees').items.map(({ name }) => name);
  return { ...made, add, payees, names };
}

const DEPOSIT = 'REMOTE ONLINE DEPOSIT';

test('a check or a bare deposit has no payee, and naming one names no other', () => {
  const { add, call, payees, rows } = books(DEPOSIT, DEPOSIT, 'CHECK', 'CHECK', 'CHECK 1042');
  expect(call('gl_payees')).toMatchObject({ count: 0, rows_without_payee: 5 });
  expect(rows()[4].vendor).toBe('Check 1042');
  expect(call('purch_set_vendor', { transaction_id: 'T-1', vendor: 'Cedar Books' }).rows_aliased).toBe(0);
  call('purch_review_transaction', { transaction_id: 'T-3', category: 'Rent', vendor: 'Oak Properties' });
  add(DEPOSIT, 'CHECK');
  expect(payees()).toEqual(['Cedar Books', null, 'Oak Properties', null, null, null, null]);
});

test('several checks are given a payee at once, and it can be taken off again', () => {
  const { call, payees, rows, names } = books('CHECK 1041', 'CHECK 1042', 'CHECK 1043');
  expect(call('gl_set_payee', { rows: ['T-1', 'T-3'], payee: 'Alder Roofing' }).changed).toBe(2);
  expect(payees()).toEqual(['Alder Roofing', null, 'Alder Roofing']);
  expect(call('gl_payees').items).toMatchObject([
    { rows: 2, by_currency: [{ money_out: 2002, money_in: 0 }] },
  ]);
  expect(() => call('gl_set_payee', { rows: ['T-2', 'T-9'], payee: 'Elm' })).toThrow(/Row 2: .*T-9/);
  call('gl_set_payee', { rows: ['T-1', 'T-3'], payee: '' });
  expect([rows()[0].vendor, names()]).toEqual(['Check 1041', []]);
});

test('a payee of a row or of a journal line reaches every report and export', async () => {
  const { call, code, entry } = books(DEPOSIT);
  call('gl_set_payee', { rows: ['T-1'], payee: 'Cedar Books' });
  code('T-1', 'Sales');
  entry('2026-01-20', { Cash: 500, Sales: -500 }, { payee: 'Lark Studio' });
  const file = (format, args = {}) => readFileSync(call('gl_export', { format, ...args }).path);
  const pdf = await getDocument({ data: new Uint8Array(file('general-ledger', { pdf: true })) }).promise;
  const ofBoth = [
    (await (await pdf.getPage(1)).getTextContent()).items,
    call('gl_ledger', { account: 'Sales' }).items,
    call('core_journal').items,
    ...['general-ledger', 'hledger', 'quickbooks-journal', 'xero-journal'].map((one) => String(file(one))),
  ];
  for (const paper of ofBoth) expect(JSON.stringify(paper)).toMatch(/Cedar Books.*Lark Studio/);
  for (const format of ['csv', 'ofx', 'quickbooks-bank', 'xero-bank'])
    expect(String(file(format))).toContain('Cedar Books');
});

test('a merge takes rows, lines, memory and future rows along, and is undone whole', () => {
  const { add, books: stored, call, code, entry, names, payees } = books('FERN CAFE', 'GREENLEAF COFFEE');
  code('T-1', 'Meals');
  const entry_id = entry('2026-01-20', { Meals: 500, Cash: -500 }, { payee: 'Fern Cafe' });
  const before = recordOf(stored);
  const merge = () => call('gl_merge_payees', { from: 'Fern Cafe', into: 'Greenleaf Coffee' });
  merge();
  call('core_undo');
  expect(recordOf(stored)).toEqual(before);

  expect(merge()).toMatchObject({ rows: 1, lines: 2 });
  add('FERN CAFE #12');
  expect([names(), ...payees()].flat()).toEqual(Array(4).fill('Greenleaf Coffee'));
  expect(call('gl_entry', { entry_id }).lines[0].payee).toBe('Greenleaf Coffee');
  expect(call('purch_vocabulary').vendors).toMatchObject([{ name: 'Greenleaf Coffee', category: 'Meals' }]);
});

test('a split parts the rows, and future rows in their words', () => {
  const { add, call, payees } = books('FERN CAFE', 'FERN CATERING');
  call('gl_merge_payees', { from: 'Fern Catering', into: 'Fern Cafe' });
  call('gl_split_payee', { payee: 'Fern Cafe', into: 'Fern Events', rows: ['T-2'] });
  add('FERN CAFE', 'FERN CATERING 0042');
  expect(payees()).toEqual(['Fern Cafe', 'Fern Events', 'Fern Cafe', 'Fern Events']);
  expect(() => call('gl_split_payee', { payee: 'Fern Cafe', into: 'Elm', rows: ['T-2'] })).toThrow(
    /not Fern Cafe's/,
  );
});

test('undoing an import or a renaming leaves later rows with their payee', () => {
  const { call, importRows, payees } = books('FERN CAFE');
  const { undo } = call('gl_update_payee', { payee: 'Fern Cafe', name: 'The Fern' }).meta;
  importRows([['2026-02-03', -450, 'FERN CAFE']], CARD);
  expect(payees()).toEqual(['The Fern', 'The Fern']);
  call('core_undo', undo.arguments);
  call('core_undo', { id: 'A-0001' });
  expect(payees()).toEqual(['Fern Cafe']);
});

function withCustomers() {
  const made = books(DEPOSIT);
  const { call } = made;
  call('core_set_company_profile', { name: 'Birch Works', currency: 'USD' });
  const invoices = ['Lark Studio', 'Lark Design'].map((name) => {
    const customer_id = call('core_create_customer', { name, address: '1 Quay Road' }).id;
    const invoice_id = call('solo_draft_invoice', {
      customer_id,
      lines: [{ description: 'Work', rate: 7000 }],
    }).id;
    call('solo_issue_invoice', { invoice_id, issued_on: '2026-01-02' });
    call('solo_record_payment', { customer_id, amount: 100, received_at: '2026-01-03' });
    return invoice_id;
  });
  const owing = () => call('solo_outstanding').invoices.map(({ customer }) => customer);
  const posted = () => [
    ...new Set(call('gl_ledger', { account: 'Accounts receivable' }).items.map(({ payee }) => payee)),
  ];
  return { ...made, invoices, owing, posted };
}

test('customers are merged and split with their invoices and payments', () => {
  const { call, invoices, owing, posted } = withCustomers();
  call('gl_merge_payees', { from: 'Lark Design', into: 'Lark Studio' });
  expect([call('core_customers').count, owing(), posted()]).toEqual([
    1,
    ['Lark Studio', 'Lark Studio'],
    ['Lark Studio'],
  ]);
  call('gl_split_payee', { payee: 'Lark Studio', into: 'Wren Design', invoices: [invoices[1]] });
  expect([owing().sort(), posted()]).toEqual(Array(2).fill(['Lark Studio', 'Wren Design']));
  expect(
    call('solo_payments')
      .items.map(({ customer }) => customer)
      .sort(),
  ).toEqual(['Lark Studio', 'Wren Design']);
});

test('a customer has one name, on invoices and on deposits', () => {
  const { call, lock, names, owing, payees } = withCustomers();
  call('gl_set_payee', { rows: ['T-1'], payee: 'lark studio' });
  call('core_update_customer', { customer_id: 'Lark Studio', name: 'Lark and Co' });
  call('gl_update_payee', { payee: 'Lark Design', name: 'Wren Design' });
  expect([names(), owing().sort()]).toEqual(Array(2).fill(['Lark and Co', 'Wren Design']));
  expect(payees()).toEqual(['Lark and Co']);
  expect(() => call('gl_update_payee', { payee: 'Wren Design', name: 'lark and co' })).toThrow(
    /Merge the two/,
  );
  lock('2026-01-31');
  expect(() => call('gl_merge_payees', { from: 'Wren Design', into: 'Lark and Co' })).toThrow(/locked/);
});
