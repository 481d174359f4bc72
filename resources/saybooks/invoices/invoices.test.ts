import { readFileSync } from 'node:fs';
import { getDocument } from 'pdfjs-dist/legacy/build/pdf.mjs';
import { describe, expect, test } from 'vitest';
import { inTurn, space } from '../testing/space.ts';

function business(profile = {}) {
  const books = space();
  books.call('core_set_company_profile', { name: 'Birch Works', currency: 'USD', ...profile });
  books.call('core_create_customer', { name: 'Lark Studio', address: '1 Quay Road', terms: 'Net 15' });
  const draft = (lines: object[] = [{ description: 'Design', rate: 300_000 }]) =>
    books.call('solo_draft_invoice', { customer_id: 'lark', lines });
  const issue = (issued_on = '2026-05-01', id = draft().id) =>
    books.call('solo_issue_invoice', { invoice_id: id, issued_on });
  const pay = (amount: number, more = {}) =>
    books.call('solo_record_payment', { customer_id: 'C-0001', amount, received_at: '2026-05-10', ...more });
  const income = () =>
    ['accrual', 'cash'].map((basis) => books.call('gl_profit_and_loss', { basis }).net_profit);
  return { ...books, draft, issue, pay, income };
}

async function pagesOf(path: string): Promise<string[]> {
  const pdf = await getDocument({ data: new Uint8Array(readFileSync(path)) }).promise;
  const pages = Array.from({ length: pdf.numPages }, async (_, index) =>
    (await (await pdf.getPage(index + 1)).getTextContent()).items.map((item) => item.str).join(' '),
  );
  return Promise.all(pages);
}

test('set-up asks one question at a time, and never for an optional step', () => {
  const { call } = space();
  expect(call('core_setup_status')).toMatchObject({ ready_to_invoice: false, next: 'name' });
  expect(call('core_set_company_profile', { name: 'Birch Works', country: 'us', currency: 'USD' }).next).toBe(
    'tax',
  );
  expect(() => call('core_set_company_profile', { tax_registered: true })).toThrow(/tax_rate_bp/);
  call('core_set_company_profile', {
    tax_registered: false,
    address: '2 Mill Lane',
    payment_instructions: 'By transfer',
  });
  expect(call('core_setup_status')).toMatchObject({
    ready_to_invoice: true,
    missing: [],
    ask: null,
    optional_open: expect.arrayContaining(['logo']),
  });
});

test.each(['USA', 'United States', 'us'])('the country may be given as %s', (country) => {
  expect(space().call('core_set_company_profile', { name: 'Birch Works', country }).country).toBe('US');
});

describe('an invoice', () => {
  test("follows the business's tax rate while it is a draft, and when it is copied", () => {
    const { call, draft, issue } = business();
    const { id } = draft([{ description: 'Design', rate: 50_000 }]);
    const setRate = (tax_rate_bp: number) =>
      call('core_set_company_profile', { tax_registered: true, tax_rate_bp });
    expect(setRate(1000).meta.flags).toEqual(['1 draft now charges 10% tax.']);
    expect(issue('2026-05-01', id).total).toBe(55_000);
    const exempt = draft([{ description: 'Postage', rate: 900, tax_rate_bp: 0 }]);
    expect(() => setRate(8.25)).toThrow(/8.25% is 825/);
    setRate(887.5);
    expect(call('solo_copy_invoice', { invoice_id: id }).tax_total).toBe(4438);
    expect([id, exempt.id].map((invoice_id) => call('solo_get_invoice', { invoice_id }).total)).toEqual([
      55_000, 900,
    ]);
  });

  test('prints its payments and the balance due', async () => {
    const { call, issue, pay } = business();
    const { id } = issue();
    pay(120_000);
    call('solo_credit_invoice', { invoice_id: id, amount: 5000, reason: 'Late', date: '2026-05-12' });
    const [page] = await pagesOf(call('solo_get_document', { invoice_id: id }).pdf_path);
    expect(page).toMatch(
      /Paid May 10, 2026\s+-\$1,200.00\s+Credited May 12, 2026\s+-\$50.00\s+Balance due USD\s+\$1,750.00/,
    );
  });

  test('rounds amount and tax on each line, exactly', () => {
    const { draft } = business({ tax_registered: true, tax_rate_bp: 825 });
    // 1.005 × 100 is 100.49999… in floating point.
    const lines = [
      { description: 'a', qty: 1.005, rate: 100 },
      { description: 'b', rate: 1000 },
      { description: 'c', rate: 200, discount: true },
    ];
    expect(draft(lines)).toMatchObject({
      subtotal: 101 + 1000 - 200,
      tax_total: 8 + 83 - 17,
      total_display: '$9.75',
    });
    expect(() => business().draft([{ description: 'a', rate: 1, tax_rate_bp: 500 }])).toThrow(
      /not registered/,
    );
  });

  test('takes its number on issue, and then never changes', () => {
    const { call, draft, issue } = business({ number_format: '{YY}/{NNN}' });
    draft();
    const { id, number, due_on, pdf_url } = issue();
    expect([id, number, due_on]).toEqual(['INV-900002', '26/001', '2026-05-16']);
    expect(() =>
      call('solo_update_draft', { invoice_id: number, lines: [{ description: 'x', rate: 1 }] }),
    ).toThrow(/never changes/);
    expect(() => call('core_undo', {}, inTurn('1'))).toThrow(/is a person's act/);
    call('core_update_customer', { customer_id: 'C-0001', name: 'Lark Group', address: 'Elsewhere' });
    expect(call('solo_get_invoice', { invoice_id: id })).toMatchObject({ total: 300_000, pdf_url });
  });

  test('is voided by a reversal, so that the past stays as it was', () => {
    const { call, issue, pay } = business();
    call('solo_void_invoice', { invoice_id: issue().id, reason: 'Wrong rate', voided_on: '2026-06-02' });
    expect(['2026-05', '2026-06'].map((period) => call('gl_profit_and_loss', { period }).net_profit)).toEqual(
      [300_000, -300_000],
    );
    expect(issue().number).toBe('INV-0002');
    pay(100);
    expect(() => call('solo_void_invoice', { invoice_id: 'INV-0002', reason: 'x' })).toThrow(
      /has a payment applied/,
    );
    expect(call('solo_credit_invoice', { invoice_id: 'INV-0002', reason: 'Given up' })).toMatchObject({
      open: 0,
    });
  });

  test('is outstanding by age, each currency apart', () => {
    const { call, issue } = business({ currencies: 'JPY' });
    for (const day of ['2026-01-01', '2026-04-20', '2026-05-20']) issue(day);
    const owed = () => call('solo_outstanding', { as_of: '2026-05-31' });
    expect(owed().invoices.map(({ days_overdue, age }) => [days_overdue, age])).toEqual([
      [135, 'over 90'],
      [26, '1-30'],
      [0, 'current'],
    ]);
    expect(owed().total_open).toBe(900_000);
    issue(
      '2026-05-01',
      call('solo_draft_invoice', {
        customer_id: 'C-0001',
        currency: 'JPY',
        lines: [{ description: 'a', rate: 5000 }],
      }).id,
    );
    expect(owed()).toMatchObject({ total_open: null, total_open_display: '$9,000.00 and ¥5,000' });
  });

  test('prints on as many pages as it needs, and says which letters it cannot', async () => {
    const { call, draft, issue } = business({ payment_instructions: 'Pay to account 12-3456' });
    const lines = Array.from({ length: 40 }, (_, index) => ({
      description: `Łódź <b>visit</b> ${index + 1}.`,
      rate: 10_000,
    }));
    const pages = await pagesOf(
      call('solo_get_document', { invoice_id: issue('2026-05-01', draft(lines).id).id }).pdf_path,
    );
    expect(pages.length).toBeGreaterThan(1);
    for (const words of [
      'INV-0001',
      'Lark Studio',
      'May 16, 2026',
      'Łódź <b>visit</b> 40.',
      '$4,000.00',
      'Pay to account 12-3456',
    ])
      expect(pages.join(' ')).toContain(words);
    expect(
      call('solo_get_document', { invoice_id: draft([{ description: '東京', rate: 1 }]).id }).meta.flags,
    ).toEqual([expect.stringContaining('東 京')]);
  });
});

describe('a payment', () => {
  test('goes to the only open invoice, and applying it again changes nothing', () => {
    const { call, issue, pay } = business();
    issue();
    expect(pay(150_000)).toMatchObject({ id: 'P-0001', applied: 150_000, invoice: { open: 150_000 } });
    expect(call('solo_apply_payment', { payment_id: 'P-0001', invoice_id: 'INV-0001' }).open).toBe(150_000);
    expect(pay(200_000)).toMatchObject({ unapplied: 50_000, invoice: { status: 'paid' } });
  });

  test('waits when several are open, and can be unapplied and voided', () => {
    const { call, issue, pay, income } = business();
    issue();
    issue();
    expect(pay(100_000)).toMatchObject({
      applied: 0,
      open_invoices: [{ number: 'INV-0001' }, { number: 'INV-0002' }],
    });
    expect(() =>
      call('solo_apply_payment', { payment_id: 'P-0001', invoice_id: 'INV-0002', amount: 100_001 }),
    ).toThrow(/\$1,000.00 left/);
    call('solo_apply_payment', { payment_id: 'P-0001', invoice_id: 'INV-0002' });
    expect(call('solo_unapply_payment', { payment_id: 'P-0001', reason: 'Other one' }).unapplied).toBe(
      100_000,
    );
    call('solo_void_payment', { payment_id: 'P-0001', reason: 'Bounced' });
    expect(income()).toEqual([600_000, 0]);
  });

  test('with a reference seen before is refused', () => {
    const { pay } = business();
    pay(100, { reference: 'CHK 1042' });
    expect(() => pay(100, { reference: 'chk 1042', received_at: '2026-05-11' })).toThrow(
      /already recorded, as P-0001/,
    );
    expect(pay(100).meta.flags).toEqual([expect.stringContaining('same customer, amount and day')]);
  });
});

test('a copy is a new draft with the customer and lines of an issued invoice, and none of its dates', () => {
  const { call } = space();
  call('core_set_company_profile', { name: 'Birch Works' });
  call('core_create_customer', { name: 'Lark Studio', address: '1 Quay Road' });
  const lines = [{ description: 'Design', qty: 2, rate: 7000 }];
  call('solo_draft_invoice', { customer_id: 'C-0001', lines, due_in_days: 10, subject: 'May' });
  call('solo_issue_invoice', { invoice_id: 'INV-0001', issued_on: '2026-05-31' });
  expect(call('solo_copy_invoice', { invoice_id: 'INV-0001' })).toMatchObject({
    id: 'INV-900002',
    status: 'draft',
    number: null,
    issued_on: null,
    customer: 'Lark Studio',
    lines,
    total: 14_000,
    due_in_days: 10,
    subject: 'May',
  });
});
