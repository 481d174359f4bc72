import { Ajv2020 } from 'ajv/dist/2020.js';
import { expect, test } from 'vitest';
import { ResultMeta } from '../../../src/contract/meta.ts';
import { ProposalView } from '../../../src/contract/views.ts';
import { tradeInWords } from '../coding/trade-words.ts';
import { inTurn, space } from '../testing/space.ts';
import { CARD, type Line } from '../testing/statements.ts';
import { SECTORS } from './model-choice.ts';

const month = (number: number): Line[] => [
  [`2026-0${number}-02`, 50_000, 'PAYMENT - THANK YOU'],
  [`2026-0${number}-03`, -450, `SQ *FERN NOOK 0${number}11`],
  [`2026-0${number}-04`, -650, `SQ *FERN NOOK 0${number}12`],
  [`2026-0${number}-05`, -9000, 'SWIFT LINK'],
  [`2026-0${number}-06`, -112, 'FOREIGN TRANSACTION FEE'],
  [`2026-0${number}-07`, -2000, 'ZQX HOLDINGS'],
];
const GUESSES = [
  { vendor: 'Swift Link', business: 'a car hire firm', category: 'Vehicle' },
  { vendor: 'ZQX Holdings', business: 'an unknown', category: 'Not sure' },
  { vendor: 'Fern Nook', business: 'a coffee shop', category: 'Meals' },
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
  expect(first.vendors.map(({ vendor }) => vendor)).toEqual(['Swift Link', 'ZQX Holdings', 'Fern Nook']);
  expect(first.categories).toContain('Meals: restaurants, cafes, coffee, food delivery');
  expect(linesOf(filled)).toEqual([
    ['Payment Thank You', 'In transit', 'A payment to this card'],
    ['Swift Link', 'Vehicle', 'Suggested by the model'],
    ['ZQX Holdings', 'Ask client', 'Suggested by the model'],
    ['Fern Nook', 'Meals', 'Suggested by the model'],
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
  const asks = (guesses) =>
    allows(first, 'purch_propose_review', { vendors: guesses.map((guess) => Object.values(guess)) });
  expect(asks(GUESSES)).toBe(true);
  expect(asks(GUESSES.map((guess) => ({ ...guess, business: guess.category })))).toBe(false);
  expect(asks(GUESSES.slice(1))).toBe(false);
  expect(asks(GUESSES.map((guess) => ({ ...guess, category: 'Sales' })))).toBe(false);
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
  expect(rows({ vendor: 'Swift Link' })).toMatchObject([{ category: 'Travel' }]);
});

test('a correction holds for a row or always, and known vendors then need no model', () => {
  const { call, rows, importRows } = proposed();
  const corrections = [
    { vendor: 'SWIFT-LINK', category: 'Travel' },
    { vendor: 'T-0003', category: 'owners draw' },
    { vendor: 'payment', category: 'checking' },
  ];
  const { meta } = call('purch_apply_proposal', { corrections }, inTurn('2'));
  expect(meta.summary).toContain(
    "Swift Link is Travel, from now on. Fern Nook is Owner's draw, this time only.",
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
      ['Fern Nook', 'Meals', 'Remembered'],
      ['Swift Link', 'Travel', 'Remembered'],
    ]),
  );
});

test('every unknown name is refused with the nearest, and the chart does not grow', () => {
  const { call } = proposed();
  const corrections = [
    { vendor: 'Swfit Lnik', category: 'Travel' },
    { vendor: 'Fern Nook', category: 'Meels' },
  ];
  expect(() => call('purch_apply_proposal', { corrections }, inTurn('2'))).toThrow(
    /Line 1: Vendor .* Nearest: Swift Link;.*\nLine 2: Category "Meels" does not exist. Nearest: Meals;/,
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
  call('purch_propose_review', { categories: [{ vendor: 'Swift Link', category: 'Travel' }] }, inTurn('3'));
  expect(rows()[3].category).toBe('Vehicle');
  expect(() => call('purch_apply_proposal', {}, inTurn('3'))).toThrow(/has not seen/);
  call('purch_apply_proposal', {}, inTurn('4'));
  expect(rows()[3].category).toBe('Travel');
});

test('rules and paired transfers are prefilled, and an equal amount alone is no transfer', () => {
  const { call, importRows, rows } = space();
  importRows(month(5), CARD);
  importRows([
    ['2026-05-01', -50_000, 'MEADOW VISA EPAY'],
    ['2026-05-02', -50_000, 'HARBOUR LOFTS'],
    ['2026-05-05', 9000, 'LARK STUDIO'],
  ]);
  call('purch_add_rule', { label: 'Trains', match: 'link', category: 'Travel' });
  expect(linesOf(call('purch_propose_review'))).toEqual(
    expect.arrayContaining([
      ['Meadow Visa Epay', 'Visa 4421', 'Paired transfer'],
      ['Payment Thank You', 'Checking 1100', 'Paired transfer'],
      ['Swift Link', 'Travel', 'Your rule: Trains'],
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
  change('Swift Link');
  call('purch_apply_proposal');
  expect(rows({ vendor: 'Swift Link' }).map(({ status }) => status)).toEqual(['unreviewed', 'purchase']);
});

test('a vendor whose name reads as an id is the vendor', () => {
  const { call, importRows, rows } = space();
  importRows([
    ['2026-05-01', -900, 'T2'],
    ['2026-05-02', -9000, 'SWIFT LINK'],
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
  const vendors = [
    ['Fern Nook', 'a coffee shop', 'Travel'],
    ['ZQX Holdings', 'a holding company', 'Travel'],
    ['Swift Link', 'a bait shop', 'Fishing'],
  ];
  call('gl_add_account', { name: 'Fishing', type: 'expense', about: 'bait, tackle' });
  expect(linesOf(call('purch_propose_review', { vendors }, small))).toEqual(
    expect.arrayContaining([
      ['Fern Nook', 'Meals', 'Suggested by the model'],
      ['ZQX Holdings', 'Ask client', 'Suggested by the model'],
      ['Swift Link', 'Fishing', 'Suggested by the model'],
    ]),
  );
});

test('a merged category takes its proposed lines along', () => {
  const { call, rows } = proposed();
  call('purch_rename_category', { from: 'Vehicle', to: 'Travel', reason: 'one is enough' });
  call('purch_apply_proposal');
  expect(rows()[3].category).toBe('Travel');
});

test('a small model is asked only the sector of those that were paid, without the chart, and then about the rest', () => {
  const { call, importRows } = space();
  importRows([...month(5), ['2026-05-08', -700, 'SHELL QUILLBY'], ['2026-05-09', 900, 'ARDO']], CARD);
  call('gl_add_account', { name: 'Fishing', type: 'expense', about: 'bait, tackle' });
  const small = { ...inTurn('1'), small: true };
  const first = call('purch_propose_review', {}, small);
  expect(JSON.parse(first.meta.next[0].given)).toEqual({
    vendors: ['Swift Link', 'ZQX Holdings', 'Fern Nook', 'Shell Quillby (Shell is a fuel station)'],
  });
  const vendors = [
    ['Swift Link', 'bait'],
    ['ZQX Holdings', 'unknown'],
    ['Fern Nook', 'restaurant'],
    ['Shell Quillby', 'fuel'],
  ];
  expect(allows(first, 'purch_propose_review', { vendors })).toBe(true);
  const second = call('purch_propose_review', { vendors }, small);
  const categories = new Map(linesOf(second).map(([vendor, category]) => [vendor, category]));
  expect(vendors.map(([vendor]) => categories.get(vendor))).toEqual([
    'Fishing',
    'Ask client',
    'Meals',
    'Vehicle',
  ]);
  expect(allows(second, 'purch_propose_review', { vendors: [['Ardo', 'a customer', 'Sales']] })).toBe(true);
  expect(() => call('purch_propose_review', { vendors: [['Ardo', 'software']] }, small)).toThrow(
    'needs a category',
  );
  expect(SECTORS.filter((sector) => !tradeInWords(sector))).toEqual([]);
});

test('where a small model does not know a vendor, a hint in its name is taken', () => {
  const { call, importRows } = space();
  importRows([['2026-05-08', -900, 'QUILLBY BIRYANI']], CARD);
  const small = { ...inTurn('1'), small: true };
  const proposal = call('purch_propose_review', { vendors: [['Quillby Biryani', 'unknown']] }, small);
  expect(linesOf(proposal)[0][1]).toBe('Meals');
});
