import { readFileSync, rmSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { inTurn, space, temporaryFolder } from '../testing/space.ts';
import { CARD, type Line, statementText } from '../testing/statements.ts';

const MAY: Line[] = [
  ['2026-05-04', -450, 'FERN CAFE'],
  ['2026-05-04', -450, 'FERN CAFE'],
  ['2026-05-09', 90_000, 'LARK STUDIO'],
];
const asRows = (lines: Line[]) => lines.map(([date, amount, description]) => ({ date, amount, description }));

describe('an import', () => {
  test('needs only text, and keeps two equal charges of one day', () => {
    const { importRows, rows, call } = space();
    expect(importRows(MAY, { opening: 10_000 })).toMatchObject({
      source: 'SRC-0001',
      account: 'Checking 1100',
      reconciled: true,
      rows_in: 3,
      spend: '$9.00',
      money_in: '$900.00',
    });
    expect(rows()[0]).toMatchObject({
      id: 'T-0001',
      date: '2026-05-04',
      amount: -450,
      description: 'FERN CAFE',
      status: 'unreviewed',
      category: 'Uncategorised',
    });
    expect(call('purch_accounts').items[0].balance).toBe(99_100);
  });

  test('that does not add up is refused with the gap, and logged', () => {
    const { importRows, rows, call } = space();
    expect(() => importRows(MAY, { closing: 89_000 })).toThrow(
      /^REFUSED, nothing was written: The rows do not reconcile.*Gap -\$1\.00/,
    );
    expect(rows()).toEqual([]);
    expect(call('core_audit').items).toMatchObject([
      { command: 'purch_import_statement', ok: false, actor: 'person' },
    ]);
  });

  test('with no balances is marked unchecked, or takes them from the arguments', () => {
    expect(space().importRows(MAY, { opening: null })).toMatchObject({
      reconciled: false,
      check: 'unchecked',
      rows_in: 3,
    });
    expect(
      space().importRows(MAY, { opening: null }, { opening_balance: 0, closing_balance: 89_100 }).reconciled,
    ).toBe(true);
  });

  test('believes the statement over invented arguments', () => {
    const invented = {
      account: 'Main',
      kind: 'card',
      currency: 'EUR',
      opening_balance: 5,
      closing_balance: 7,
      period_start: '2020-01-01',
    };
    expect(space().importRows(MAY, {}, invented)).toMatchObject({
      account: 'Checking 1100',
      currency: 'USD',
      reconciled: true,
    });
  });

  test('names every fault of its rows at once', () => {
    const { answer } = space();
    const { text } = answer('purch_import_statement', {
      rows: [
        { date: '2026-02-30', amount: 1.5 },
        7,
        { date: '2026-01-01', amount: 1, description: 'x', colour: 1 },
      ],
      kind: 'wallet',
      extra: 1,
    }).content[0];
    for (const fault of [
      'rows[1].date must be a real date',
      'rows[1].amount must be a whole number of cents.',
      'rows[1] has no description. Each row takes: date, amount, description',
      'rows[2] must be an object with date',
      'rows[3] has unknown field(s) colour.',
      'kind must be one of bank, card, loan, other.',
      'unknown argument(s) extra. It takes: text',
    ]) {
      expect(text).toContain(`purch_import_statement: ${fault}`);
    }
    expect(answer('purch_import_statement', { text: '' }).content[0].text).toContain(
      'purch_import_statement: text is required.',
    );
  });

  test('of a card whose charges are positive is stopped, and turned when told', () => {
    const { call, rows } = space();
    const printed = {
      kind: 'card',
      opening_balance: 0,
      closing_balance: 900,
      rows: asRows([
        ['2026-05-04', 400, 'FERN CAFE'],
        ['2026-05-05', 500, 'OAK PAPER'],
      ]),
    };
    expect(() => call('purch_import_statement', printed)).toThrow(/backwards/);
    call('purch_import_statement', { ...printed, signs: 'issuer' });
    expect(rows().map(({ amount }) => amount)).toEqual([-400, -500]);
  });

  test('is refused the second time, in any form', () => {
    const { importRows, call } = space();
    importRows(MAY);
    expect(() =>
      call('purch_import_statement', { text: `\n${statementText(MAY).replaceAll('\t', '   ')}` }),
    ).toThrow(/already imported as SRC-0001/);
    expect(() => importRows(MAY.map(([date, amount, words]) => [date, amount, `POS ${words}`]))).toThrow(
      /already imported as SRC-0001/,
    );
  });

  test('keeps its own copy of the original, and the place of each row', () => {
    const { importFile, call } = space();
    const folder = temporaryFolder();
    const place = { page: 2, x: 0.1, y: 0.2, width: 0.8, height: 0.02 };
    importFile(
      [],
      {
        rows: [{ date: '2026-01-05', amount: -450, description: 'FERN CAFE', bankId: 'x9', place }],
        closing: -450,
      },
      folder,
    );
    rmSync(folder, { recursive: true });
    const { sources, bank_id } = call('purch_get_transaction', { transaction_id: 'T-0001' });
    expect([bank_id, sources[0].place, readFileSync(sources[0].original, 'utf8')]).toEqual([
      'x9',
      place,
      'The original of []',
    ]);
  });

  test.each([
    ['JPY', -12],
    ['USD', -1200],
    ['KWD', -12_000],
  ])('with no currency is exact in %s books', (currency, amount) => {
    for (const way of ['importFile', 'importRows'] as const) {
      const books = space();
      books.call('core_set_company_profile', { name: 'Birch Works', currency });
      books[way]([['2026-05-04', -1200, 'FERN CAFE']], { currency: null });
      expect(books.rows()).toMatchObject([{ amount, currency }]);
    }
  });

  test("with cents that the books' currency lacks is refused", () => {
    const { call, importFile } = space();
    call('core_set_company_profile', { name: 'Birch Works', currency: 'JPY' });
    expect(() => importFile(MAY, { currency: null })).toThrow(/-4\.50 is no amount of JPY/);
  });

  test('stores no whole card number', () => {
    const { importRows, books } = space();
    expect(
      importRows([['2026-05-04', -450, 'PAID BY 4111 1111 1111 1111']], { account: 'Card 4111111111111111' })
        .account,
    ).toBe('Card ****1111');
    expect(books.db.serialize().toString('latin1')).not.toMatch(/4111 ?1111/);
  });
});

describe("a statement's account", () => {
  const june: Line[] = [['2026-06-04', -450, 'FERN CAFE']];

  test('is found by its last digits, and equal charges on two accounts stay two', () => {
    const { importRows, rows } = space();
    expect(importRows(MAY, CARD).meta.flags).toBeUndefined();
    expect(importRows(june, { ...CARD, account: 'XXXX XXXX XXXX 4421', opening: 89_100 })).toMatchObject({
      account: 'Visa 4421',
      account_new: false,
    });
    expect(importRows(june, { ...CARD, account: 'Visa 9034' }).meta.flags).toEqual([
      expect.stringContaining('"Visa 9034" matches no account'),
    ]);
    expect(rows({ from: '2026-06-01' })).toHaveLength(2);
  });

  test('is asked for only when there could be more than one', () => {
    const { importRows, call } = space();
    importRows(MAY);
    expect(importRows(june, { account: null, opening: null }).account).toBe('Checking 1100');
    importRows(MAY, { account: 'Savings 2200' });
    const text = statementText([['2026-07-04', -450, 'FERN CAFE']], { account: null, opening: null });
    expect(() => call('purch_import_statement', { text }, inTurn('1'))).toThrow(
      /Ask the person whether it is Checking 1100, Savings 2200/,
    );
    expect(call('purch_import_statement', { text, account: 'savings' }).account).toBe('Savings 2200');
  });

  test('has its opening balance from the earliest statement, and reports a missing month and a broken chain', () => {
    const { importRows, call } = space();
    const month = (number: number, opening: number) =>
      importRows([[`2026-0${number}-04`, -100, 'FERN CAFE']], { opening });
    month(3, 800);
    expect(month(1, 1000).chain_issues).toEqual([
      'Checking 1100: a statement is missing from 2026-02-01 to 2026-02-28.',
    ]);
    expect(month(2, 900).chain_issues).toBeUndefined();
    expect(call('purch_accounts').items[0].balance).toBe(700);
    expect(month(4, 750).meta.flags).toEqual([
      expect.stringMatching(/chain of balances is broken.*a gap of \$0\.50/),
    ]);
  });
});
