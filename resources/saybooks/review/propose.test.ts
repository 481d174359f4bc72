import { Ajv2020 } from 'ajv/dist/2020.js';
import { expect, test } from 'vitest';
import { ResultMeta } from '../../../src/contract/meta.ts';
import { ProposalView } from '../../../src/contract/views.ts';
import { inTurn, space } from '../testing/space.ts';
import { CARD, type Line } from '../testing/statements.ts';

const month = (number: number): Line[] => [
  [`2026-0${number}-02`, 50_000, 'PAYMENT - THANK YOU'],
  [`2026-0${number}-03`, -450, `SQ *FERN CAFE 0${number}11`],
  [`2026-0${number}-04`, -650, `SQ *FERN CAFE 0${number}12`],
  [`2026-0${number}-05`, -9000, 'SWIFT RAIL'],
  [`2026-0${number}-06`, -112, 'FOREIGN TRANSACTION FEE'],
  [`2026-0${number}-07`, -2000, 'ZQX HOLDINGS'],
];
const GUESSES = [
  { vendor: 'Swift Rail', business: 'a car hire firm', category: 'Vehicle' },
  { vendor: 'ZQX Holdings', business: 'an unknown', category: 'Not sure' },
  { vendor: 'Fern Cafe', business: 'a coffee shop', category: 'Meals' },
];

function proposed() {
  const books = space();
  books.importRows(month(5), CARD);
  const first = books.call('purch_propose_review', {}, inTurn('1'));
  const filled = books.call('purch_propose_review', { categories: GUESSES }, inTurn('1'));
  return { ...books, first, filled };
}

const linesOf = ({ meta }) =>
  ProposalView.parse(meta.view).lines.map(({ vendor, category, source }) => [vendor, category, source]);
const allows = ({ meta }, tool: string, args: object) =>
  new Ajv2020({ strictTuples: false }).validate(
    ResultMeta.parse(meta).next!.find((next) => next.tool === tool)!.schema,
    args,
  );

test('code fills in what it can, the model the rest, and nothing is reviewed yet', () => {
  const { first, filled, call } = proposed();
  expect(first.vendors.map(({ vendor }) => vendor)).toEqual(['Swift Rail', 'ZQX Holdings', 'Fern Cafe']);
  expect(first.categories).toContain('Meals: restaurants, cafes, coffee, food delivery');
  expect(linesOf(filled)).toEqual([
    ['Payment Thank You', 'In transit', 'A payment to this card'],
    ['Swift Rail', 'Vehicle', 'Suggested by the model'],
    ['ZQX Holdings', 'Ask client', 'Suggested by the model'],
    ['Fern Cafe', 'Meals', 'Suggested by the model'],
    ['Foreign Transaction Fee', 'Bank fees', 'A fee'],
  ]);
  expect([filled.meta.proposed, filled.meta.undo, call('purch_transactions').unreviewed]).toEqual([
    true,
    undefined,
    6,
  ]);
  expect(linesOf(call('purch_proposal'))).toEqual(linesOf(filled));
});

test('the next schemas allow only real vendors and categories', () => {
  const { first, filled } = proposed();
  expect(first.meta.next[0].unfinished).toBe('choose a category for 3 vendors');
  expect(allows(first, 'purch_propose_review', { categories: GUESSES })).toBe(true);
  const echoed = GUESSES.map((guess) => ({ ...guess, business: guess.category }));
  expect(allows(first, 'purch_propose_review', { categories: echoed })).toBe(false);
  expect(allows(first, 'purch_propose_review', { categories: GUESSES.slice(1) })).toBe(false);
  expect(
    allows(first, 'purch_propose_review', {
      categories: GUESSES.map((guess) => ({ ...guess, category: 'Sales' })),
    }),
  ).toBe(false);
  expect(allows(filled, 'purch_apply_proposal', {})).toBe(true);
  expect(
    allows(filled, 'purch_apply_proposal', {
      corrections: [{ vendor: 'Payment Thank You', category: 'Checking' }],
    }),
  ).toBe(true);
  expect(
    allows(filled, 'purch_apply_proposal', { corrections: [{ vendor: 'Nobody', category: 'Meals' }] }),
  ).toBe(false);
});

test('the model cannot apply a proposal in the turn that filled it; a person or a later turn can', () => {
  expect(() => proposed().call('purch_apply_proposal', {}, inTurn('1'))).toThrow(
    /has not seen this proposal/,
  );
  for (const caller of [{ actor: 'person', turn: '1' }, inTurn('2'), { actor: 'model' }] as const) {
    expect(proposed().call('purch_apply_proposal', {}, caller)).toMatchObject({
      reviewed: 6,
      ask_client: 1,
      still_unreviewed: 0,
    });
  }
});

test('changing a line that was shown, and then applying, works in one turn', () => {
  const { call, rows } = proposed();
  call('purch_propose_review', { categories: [{ vendor: 'swift', category: 'travel' }] }, inTurn('2'));
  call('purch_apply_proposal', {}, inTurn('2'));
  expect(rows({ vendor: 'Swift Rail' })).toMatchObject([{ category: 'Travel' }]);
});

test('a correction holds for a row or always, and known vendors then need no model', () => {
  const { call, rows, importRows } = proposed();
  const corrections = [
    { vendor: 'SWIFT-RAIL', category: 'Travel' },
    { vendor: 'T-0003', category: 'owners draw' },
    { vendor: 'payment', category: 'checking' },
  ];
  const { meta } = call('purch_apply_proposal', { corrections }, inTurn('2'));
  expect(meta.summary).toContain(
    "Swift Rail is Travel, from now on. Fern Cafe is Owner's draw, this time only.",
  );
  expect(rows().map(({ status, category }) => `${status} ${category}`)).toEqual([
    'transfer Checking',
    'purchase Meals',
    "transfer Owner's draw",
    'purchase Travel',
    'fee Bank fees',
    'purchase Ask client',
  ]);

  importRows(month(6), CARD);
  const next = call('purch_propose_review', {}, inTurn('3'));
  expect(next.vendors).toMatchObject([{ vendor: 'ZQX Holdings' }]);
  expect(linesOf(next)).toEqual(
    expect.arrayContaining([
      ['Fern Cafe', 'Meals', 'Remembered'],
      ['Swift Rail', 'Travel', 'Remembered'],
    ]),
  );
});

test('every unknown name is refused with the nearest, and the chart does not grow', () => {
  const { call } = proposed();
  const corrections = [
    { vendor: 'Swfit Rale', category: 'Travel' },
    { vendor: 'Fern Cafe', category: 'Meels' },
  ];
  expect(() => call('purch_apply_proposal', { corrections }, inTurn('2'))).toThrow(
    /Line 1: Vendor .* Nearest: Swift Rail;.*\nLine 2: Category "Meels" does not exist. Nearest: Meals;/,
  );
  expect(() => call('gl_add_account', { name: 'Meels', type: 'expense' }, inTurn('2'))).toThrow(
    /is a person's act/,
  );
});

test('rows that came or were coded after the proposal was shown are not applied with it', () => {
  const { call, code, importRows, rows } = proposed();
  code('T-0004', 'Training');
  importRows(month(6), CARD);
  expect(call('purch_apply_proposal')).toMatchObject({ reviewed: 5, still_unreviewed: 6 });
  expect(rows()[3].category).toBe('Training');
});

test('undo opens the proposal again, and a reviewed vendor can be proposed anew', () => {
  const { call, rows } = proposed();
  call('core_undo', call('purch_apply_proposal').meta.undo.arguments);
  expect(call('purch_proposal').meta.view.state).toBe('open');
  call('purch_apply_proposal');
  call('purch_propose_review', { categories: [{ vendor: 'Swift Rail', category: 'Travel' }] }, inTurn('3'));
  expect(rows()[3].category).toBe('Vehicle');
  expect(() => call('purch_apply_proposal', {}, inTurn('3'))).toThrow(/has not seen/);
  call('purch_apply_proposal', {}, inTurn('4'));
  expect(rows()[3].category).toBe('Travel');
});

test('rules and paired transfers are prefilled, and an equal amount alone is no transfer', () => {
  const { call, importRows, rows } = space();
  importRows(month(5), CARD);
  importRows([
    ['2026-05-01', -50_000, 'MEADOW BANK EPAY'],
    ['2026-05-02', -50_000, 'HARBOUR LOFTS'],
    ['2026-05-05', 9000, 'LARK STUDIO'],
  ]);
  call('purch_add_rule', { label: 'Trains', match: 'rail', category: 'Travel' });
  expect(linesOf(call('purch_propose_review'))).toEqual(
    expect.arrayContaining([
      ['Meadow Bank Epay', 'Visa 4421', 'Paired transfer'],
      ['Payment Thank You', 'Checking 1100', 'Paired transfer'],
      ['Swift Rail', 'Travel', 'Your rule: Trains'],
      ['Harbour Lofts', null, 'Not filled in'],
      ['Lark Studio', null, 'Not filled in'],
    ]),
  );
  call('purch_apply_proposal');
  expect(rows({ status: 'transfer' }).map(({ paired_with }) => paired_with)).toEqual(['T-0001', 'T-0007']);
  expect(call('gl_ledger', { account: 'In transit' }).closing).toBe(0);
});

test('a locked row stays out of a proposal, and so cannot jam it', () => {
  const { call, importRows, rows } = proposed();
  call('gl_close_period', { through: '2026-05-31', reason: 'done' });
  expect(call('purch_proposal').proposal).toBeNull();
  expect(() => call('purch_propose_review')).toThrow('locked through 2026-05-31');
  importRows(month(6), CARD);
  const change = (vendor) => call('purch_propose_review', { categories: [{ vendor, category: 'Travel' }] });
  expect(() => change('T-0004')).toThrow('locked through 2026-05-31');
  change('Swift Rail');
  call('purch_apply_proposal');
  expect(rows({ vendor: 'Swift Rail' }).map(({ status }) => status)).toEqual(['unreviewed', 'purchase']);
});

test('a vendor whose name reads as an id is the vendor', () => {
  const { call, importRows, rows } = space();
  importRows([
    ['2026-05-01', -900, 'T2'],
    ['2026-05-02', -9000, 'SWIFT RAIL'],
  ]);
  call('purch_propose_review', { categories: [{ vendor: 'T2', category: 'Meals' }] });
  expect(call('purch_apply_proposal').reviewed).toBe(1);
  expect(rows()).toMatchObject([{ category: 'Meals' }, { status: 'unreviewed' }]);
  expect(call('purch_vocabulary').vendors).toMatchObject([{ name: 'T2' }]);
});

test("a small model's word for the business overrules its category, and it is never offered In transit", () => {
  const { call, importRows } = space();
  importRows(month(5), CARD);
  const small = { ...inTurn('1'), small: true };
  expect(call('purch_propose_review', {}, small).categories.join()).not.toContain('In transit');
  const categories = [{ vendor: 'Fern Cafe', business: 'coffee', category: 'Travel' }];
  expect(linesOf(call('purch_propose_review', { categories }, small))).toContainEqual([
    'Fern Cafe',
    'Meals',
    'Suggested by the model',
  ]);
});

test('a merged category takes its proposed lines along', () => {
  const { call, rows } = proposed();
  call('purch_rename_category', { from: 'Vehicle', to: 'Travel', reason: 'one is enough' });
  call('purch_apply_proposal');
  expect(rows()[3].category).toBe('Travel');
});
