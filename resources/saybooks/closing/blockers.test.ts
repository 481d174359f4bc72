import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { REPORT_NAMES } from '../reports/report-tool.ts';
import { space } from '../testing/space.ts';
import { CARD } from '../testing/statements.ts';

const through = '2026-01-31';

/** January on one account, with each row coded as given. */
function january(...rows: [day: string, amount: number, words: string, category: string][]) {
  const made = space();
  const { call, importRows, code } = made;
  const all = [['05', 900_000, 'COUNTER SALES', 'Sales'], ...rows];
  importRows(
    all.map(([day, amount, words]) => [`2026-01-${day}`, amount, words]),
    { opening: 100_000 },
  );
  for (const [index, row] of all.entries()) code(`T-${index + 1}`, row[3]);
  const checked = (day = through) => call('gl_close_checklist', { through: day });
  return {
    ...made,
    checked,
    /** Both checklists must always agree. */
    open: (day = through) => {
      const { blockers, ready } = checked(day);
      expect(ready).toBe(blockers.length === 0);
      expect(call('gl_checklist', { through: day })).toMatchObject({
        ready,
        issues: blockers.map(({ text }) => text),
      });
      return blockers;
    },
    invoice: (amount: number) => {
      call('core_set_company_profile', {
        name: 'Acme',
        address: '1 Elm St',
        country: 'US',
        currency: 'USD',
        tax_registered: false,
      });
      call('core_create_customer', { name: 'Cedar Books', address: '2 Oak St' });
      const { id } = call('solo_draft_invoice', {
        customer_id: 'Cedar Books',
        lines: [{ description: 'Design', qty: 1, rate: amount }],
      });
      call('solo_issue_invoice', { invoice_id: id, issued_on: '2026-01-02' });
    },
  };
}

test('a liability paid below zero holds the close back until the person confirms that very figure', () => {
  const { call, open, checked } = january(
    ['10', -677_700, 'DEPT OF REVENUE', 'Sales tax payable'],
    ['12', -195_000, 'HARBOR LENDING', 'Loans'],
  );
  expect(open().map(({ kind, text }) => [kind, text])).toEqual([
    ['wrong-side', 'Loans is on the wrong side, at -$1,950.00: more has been paid than was owed.'],
    [
      'wrong-side',
      'Sales tax payable is on the wrong side, at -$6,777.00: more has been paid than was owed.',
    ],
  ]);
  const [, tax] = open();
  expect(
    call('gl_report', { report: 'general-ledger', ...tax.rows })
      .lines.flatMap(({ cells }) => cells)
      .join(),
  ).toContain('DEPT OF REVENUE');

  call('gl_set_opening_balance', { account: 'Loans', date: '2026-01-01', amount: 2_000_000 });
  expect(() => call('gl_confirm_finding', { through, id: tax.id }, { actor: 'model' })).toThrow(
    "a person's act",
  );
  expect(call('gl_confirm_finding', { through, id: tax.id }).ready).toBe(true);
  expect(checked()).toMatchObject({ ready: true, confirmed: [{ id: tax.id }] });
  call('core_undo');
  expect(open()).toHaveLength(1);

  call('gl_confirm_finding', { through, id: tax.id });
  call('gl_set_opening_balance', { account: 'Sales tax payable', date: '2026-01-01', amount: 100 });
  expect(open()).toMatchObject([{ text: expect.stringContaining('-$6,776.00') }]);
  expect(() => call('gl_confirm_finding', { through, id: tax.id })).toThrow('may have changed');
});

test('a deposit coded as an expense is on the wrong side; a draw and a contra account are not', () => {
  const { call, open } = january(['10', 50_000, 'WIRE IN', 'Meals'], ['11', -20_000, 'ATM', "Owner's draw"]);
  call('gl_add_account', { name: 'Accumulated depreciation', type: 'asset' });
  call('gl_record_entry', {
    date: through,
    memo: 'Wear',
    lines: [
      { account: 'Depreciation', debit: 1000 },
      { account: 'Accumulated depreciation', credit: 1000 },
    ],
  });
  expect(open()).toMatchObject([{ kind: 'wrong-side', rows: { account: 'Meals' } }]);
});

test('rows in Ask client hold the close back, even where they cancel', () => {
  const { open, code } = january(
    ['10', 50_000, 'WIRE IN', 'Ask client'],
    ['11', -50_000, 'CHECK 1041', 'Ask client'],
  );
  expect(open()).toMatchObject([{ kind: 'questions', text: expect.stringContaining('2 rows') }]);
  code('T-2', 'Sales');
  expect(open()).toMatchObject([{ kind: 'questions', text: expect.stringContaining('1 row, $500.00') }]);
  code('T-3', 'Rent');
  expect(open()).toEqual([]);
});

test('money that a closed period left in suspense holds the next back, until an entry moves it', () => {
  const { call, importRows, code, open } = january();
  importRows([['2026-02-10', -500, 'CAFE']], { opening: 1_000_000 });
  code('T-2', 'Ask client');
  call('gl_close_period', { through: '2026-02-28', reason: 'In a hurry' });
  importRows([], { opening: 999_500, periodStart: '2026-03-01', periodEnd: '2026-03-31' });
  expect(open('2026-03-31')).toMatchObject([{ kind: 'suspense', text: expect.stringContaining('$5.00') }]);
  call('gl_record_entry', {
    date: '2026-03-01',
    memo: 'Coffee',
    lines: [
      { account: 'Meals', debit: 500 },
      { account: 'Ask client', credit: 500 },
    ],
  });
  expect(open('2026-03-31')).toEqual([]);
});

test.each([
  ['2026-01-10', ['undeposited']],
  ['2026-01-28', []],
])('a payment received on %s and not banked leaves open: %j', (received_at, kinds) => {
  const { call, invoice, open } = january();
  invoice(123_400);
  call('solo_record_payment', { customer_id: 'Cedar Books', amount: 123_400, received_at });
  expect(open().map(({ kind }) => kind)).toEqual(kinds);
});

test('a row coded to Undeposited funds cannot hide behind a recent payment', () => {
  const { call, invoice, open } = january(['06', 40_000, 'COUNTER DEPOSIT', 'Undeposited funds']);
  invoice(123_400);
  call('solo_record_payment', { customer_id: 'Cedar Books', amount: 123_400, received_at: '2026-01-30' });
  expect(open()).toContainEqual(
    expect.objectContaining({
      text: 'Undeposited funds holds -$400.00 that belongs to no recorded payment.',
    }),
  );
});

test('an entry on Accounts receivable makes the aging differ from the ledger', () => {
  const { call, invoice, open } = january();
  invoice(123_400);
  expect(open()).toEqual([]);
  call('gl_record_entry', {
    date: through,
    memo: 'Write-off',
    lines: [
      { account: 'Sales', debit: 400 },
      { account: 'Accounts receivable', credit: 400 },
    ],
  });
  expect(open()).toMatchObject([
    {
      kind: 'aging',
      text: expect.stringContaining('$1,234.00, but Accounts receivable stands at $1,230.00'),
    },
  ]);
});

test.each([
  ['10', ['in-transit']],
  ['30', []],
])('a transfer of the %sth with no other side leaves open: %j', (day, kinds) => {
  expect(
    january([day, -30_000, 'CARD AUTOPAY', 'In transit'])
      .open()
      .map(({ kind }) => kind),
  ).toEqual(kinds);
});

test("a transfer of the month's last days is not on its way once the next statements lack its other side", () => {
  const { importRows, open } = january(['30', -30_000, 'CARD AUTOPAY', 'In transit']);
  importRows([['2026-02-06', -700, 'OAK PAPER']], { opening: 970_000 });
  expect(open()).toMatchObject([{ kind: 'in-transit' }]);
});

test('a deposit entered by hand that the bank never shows is not cash', () => {
  const { call, open } = january();
  const rows = [{ date: '2026-01-08', amount: 77_700, description: 'Market day', category: 'Sales' }];
  call('purch_add_outstanding', { account_id: 'Checking 1100', rows });
  expect(open()).toMatchObject([{ kind: 'doubt' }]);
});

test("an account's missing first statement is not passed over because its opening balance stands in for it", () => {
  const { call, importRows, open } = january();
  importRows([], { ...CARD, opening: -90_000, periodStart: '2026-01-15', periodEnd: '2026-02-14' });
  importRows([], { account: 'New savings 2200', opening: 0, periodStart: '2026-01-20', periodEnd: through });
  expect(open()).toMatchObject([{ kind: 'late-start', rows: { account: CARD.account } }]);
  call('gl_confirm_finding', { through, id: open()[0].id });
  expect(open()).toEqual([]);
});

test('an open doubt holds back the periods that it touches, and no earlier one', () => {
  const { call, importRows, open } = january();
  importRows([['2026-02-10', -500, 'FERN CAFE']], { opening: null });
  importRows(
    [
      ['2026-02-09', -200, 'BUS'],
      ['2026-02-11', -500, 'FERN CAFE LEEDS'],
    ],
    { opening: null },
  );
  expect(call('purch_doubts').count).toBe(1);
  expect(open()).toEqual([]);
  expect(open('2026-02-28')).toContainEqual(expect.objectContaining({ kind: 'doubt' }));
});

test("closing anyway is recorded, and printed on that period's reports until it is reopened", () => {
  const { call, importRows, checked } = january(['12', -195_000, 'HARBOR LENDING', 'Loans']);
  importRows([], { opening: 805_000, periodStart: '2026-02-01', periodEnd: '2026-02-28' });
  const { issues } = call('gl_close_period', { through, reason: 'The lender is slow' });
  expect(checked().closed_anyway).toEqual({ through, reason: 'The lender is slow', unsettled: issues });

  const said = 'was closed before it was ready (The lender is slow). Loans is on the wrong side';
  const scope = { from: '2026-01-01', to: through };
  for (const report of REPORT_NAMES.filter((name) => name !== 'ask-client')) {
    expect(call('gl_report', { report, ...scope }).notes.join(), report).toContain(said);
    // The CSV of the 1099s is read by a filing service, and has a line for each form and nothing else.
    if (report === '1099') continue;
    expect(readFileSync(call('gl_export', { format: report, ...scope }).path, 'utf8'), report).toContain(
      said,
    );
  }
  expect(call('gl_profit_and_loss', scope).note).toContain('closed before it was ready');
  expect(call('gl_balance_sheet', { as_of: through }).note).toContain('closed before it was ready');
  expect(
    call('gl_report', { report: 'profit-and-loss', from: '2026-02-01', to: '2026-02-28' }).notes,
  ).toEqual([]);

  call('gl_reopen_period', { reason: 'It came' });
  call('gl_set_opening_balance', { account: 'Loans', date: '2026-01-01', amount: 2_000_000 });
  call('gl_close_period', { through, reason: 'Clear' });
  expect(call('gl_report', { report: 'profit-and-loss', ...scope }).notes).toEqual([]);
});

test("a payment left unapplied beside its customer's open invoice holds the close back", () => {
  const { call, invoice, open } = january();
  invoice(123_400);
  const { id } = call('solo_record_payment', {
    customer_id: 'Cedar Books',
    amount: 123_400,
    received_at: '2026-01-28',
    apply: false,
  });
  expect(open()).toMatchObject([{ kind: 'credit', text: expect.stringContaining('while INV-0001 is open') }]);
  call('solo_apply_payment', { payment_id: id, invoice_id: 'INV-0001' });
  expect(open()).toEqual([]);
});
