import { expect, test } from 'vitest';
import { pottery } from '../testing/pottery.ts';
import { recordOf } from '../testing/state.ts';

/** A conversation: each message is a turn, and the host hands back what the turn before showed. */
function talking() {
  const books = pottery();
  let [turn, shown, shownIn] = [0, undefined, -1];
  function say(tool, args = {}, more = {}) {
    const caller = { actor: 'model', turn: String(++turn), shown, justShown: shownIn === turn - 1, ...more };
    const result = books.call(tool, args, caller);
    if (result.meta.shown) [shown, shownIn] = [result.meta.shown, turn];
    return result;
  }
  const categories = (vendor) => books.rows({ vendor }).map(({ category }) => category);
  return { ...books, say, categories };
}
const NOTEWELL = { what: 'category', about: 'notewell', to: 'software' };
const SOFTWARE = 'Software and subscriptions';

test('a bare number that is no check is the size of the row', () => {
  const { say } = talking();
  const card = say('books_change', { what: 'category', about: '740', to: 'equipment' });
  expect(card.meta.answer).toContain('Sep 5, 2026 · Megamart · -$740.00');
  expect(say('books_save', { about: '740', to: 'Travel' }, { quoted: true }).saved).toBe(false);
});

test('a go with a correction that fits nothing saves nothing, and a button saves what was shown', () => {
  const { say, categories } = talking();
  say('books_change', NOTEWELL);
  const { question, meta } = say('books_save', { to: 'zorvex' });
  expect(question).toBeDefined();
  expect(categories('Notewell')).not.toContain(SOFTWARE);
  const { title, tool, arguments: args } = meta.choices.at(-1);
  expect(title).toBe('Save it as it was shown');
  expect(say(tool, args, { actor: 'person' }).saved).toBe(true);
});

test('a change is shown and saves nothing; a go saves just that, once, and it can be undone', () => {
  const { books, call, say } = talking();
  const before = recordOf(books);
  const card = say('books_change', {
    what: 'category',
    about: 'Megamart',
    during: 'September',
    pick: 'largest',
    to: 'equipment',
  });
  expect(card.meta.answer).toBe(
    [
      'Category · Megamart · September 2026 · The largest · To Equipment',
      'This moves 1 row of Megamart to Equipment. Nothing is saved until you say so.',
      '  Sep 5, 2026 · Megamart · -$740.00 · Office supplies → Equipment',
    ].join('\n'),
  );
  expect(recordOf(books)).toEqual(before);
  const saved = say('books_save');
  expect(saved).toMatchObject({ saved: true, rows: card.rows });
  expect(call('books_ask', { figure: 'spent', about: 'Equipment' }).amount).toBe(74_000);
  expect(say('books_save').question).toBe('Nothing is waiting to be saved.');
  expect(call('core_undo').meta.answer).toBe('Undone: Moved 1 row of Megamart to Equipment.');
  expect(recordOf(books)).toEqual(before);
});

test('a card that is not in front of the person, or whose rows changed, is shown again', () => {
  const { say, code, categories, click, call } = talking();
  const { rows } = say('books_change', NOTEWELL);
  expect(say('books_save', {}, { justShown: false }).saved).toBe(false);
  say('books_ask', { figure: 'balance' });
  expect(say('books_save')).toMatchObject({ saved: false, rows });
  code(rows[0], 'Training');
  const again = say('books_save');
  expect(again.notes[0]).toContain('The rows have changed');
  expect([again.meta.undo, categories('Notewell')]).toEqual([
    undefined,
    ['Training', 'Office supplies', 'Office supplies'],
  ]);
  expect(call('books_save', {}, { actor: 'model' }).saved).toBe(false);
  expect(click(again.meta.view.save).saved).toBe(true);
  expect(categories('Notewell')).toEqual([SOFTWARE, SOFTWARE, SOFTWARE]);
});

test('a go with a correction saves at once only where the correction is exact', () => {
  const { say, categories } = talking();
  say('books_change', { what: 'category', about: 'meals', to: 'travel' });
  expect(say('books_save', { about: 'Juniper', to: 'Entertainment' })).toMatchObject({
    saved: false,
    count: 4,
  });
  expect(say('books_save', { about: 'Juniper', to: 'Trainig' }, { quoted: true }).saved).toBe(false);
  expect(say('books_save', { about: 'Juniper', to: 'Advertising' }, { quoted: true }).saved).toBe(true);
  expect([categories('Juniper Grill'), categories('Copper Kettle')]).toEqual([
    ['Advertising'],
    ['Travel', 'Travel', 'Travel'],
  ]);

  say('books_change', NOTEWELL);
  expect(say('books_save', { about: 'Megamart', to: 'Equipment' }, { quoted: true })).toMatchObject({
    saved: false,
    count: 6,
  });
  say('books_change', NOTEWELL);
  expect(say('books_save', { about: 'Notewell', to: SOFTWARE })).toMatchObject({ saved: true, count: 3 });
});

test('a payee’s name as the bank prints it is exact', () => {
  const { say } = talking();
  say('books_change', NOTEWELL);
  expect(say('books_save', { about: 'Notewell Pro', to: 'Rent' }, { quoted: true }).saved).toBe(false);
  expect(say('books_save', { about: 'Notewell App', to: 'Travel' }, { quoted: true }).saved).toBe(true);
});

test('rows are those last shown, and a follow-up narrows them', () => {
  const { say } = talking();
  const lines = (args) =>
    say('books_change', { what: 'category', ...args }).lines.map((line) =>
      line.split(' · ').slice(0, 2).join(' '),
    );
  expect(say('books_change', { what: 'category', to: 'Travel' }).question).toContain('Which rows');
  say('books_ask', { figure: 'spent', about: 'meals', during: 'August', show: 'list' });
  expect(lines({ about: 'Copper Kettle', to: 'Travel' })).toEqual(['Aug 7, 2026 Copper Kettle']);
  expect(lines({ during: 'July' })).toEqual(['Jul 7, 2026 Copper Kettle']);
  say('books_ask', { figure: 'spent', about: 'meals', show: 'largest' });
  expect(lines({ to: 'Travel' })).toEqual(['Aug 14, 2026 Juniper Grill']);
  expect(lines({ amount: 740, to: 'Travel' })).toEqual(['Sep 5, 2026 Megamart']);
});

test('the books know a payee from a category, and ask about a name that is neither', () => {
  const { say, rows } = talking();
  const check = (args) => say('books_change', { about: 'check 2207', ...args });
  expect(check({ what: 'payee', to: 'repairs' })).toMatchObject({ what: 'category', category: 'Repairs' });
  expect(check({ what: 'category', to: 'Ridge Travel Agency' })).toMatchObject({
    what: 'payee',
    payee: 'Ridge Travel Agency',
  });
  say('books_save');
  say('books_change', { what: 'note', to: 'Kiln shelves' });
  say('books_save');
  expect(rows({ q: '2207' })).toMatchObject([
    { vendor: 'Ridge Travel Agency', note: 'Kiln shelves', status: 'unreviewed' },
  ]);
  expect(say('books_change', { ...NOTEWELL, to: 'personal expense' }).category).toBe("Owner's draw");
  expect(
    say('books_change', { what: 'category', about: 'Juniper', during: 'my birthday', to: 'home' }),
  ).toMatchObject({ category: "Owner's draw", count: 1 });
  expect(say('books_change', { what: 'category', amount: 333, to: 'checking' }).question).toContain(
    'I can’t move money',
  );
  expect(
    say('books_change', { ...NOTEWELL, to: 'alquiler' }).meta.next[0].schema.properties.to.enum,
  ).toContain('Rent');
});

test('a split adds up to its row, from amounts, shares and the rest', () => {
  const { say, click } = talking();
  const split = (args, ...parts) => say('books_change', { what: 'split', ...args, parts });
  const sizes = ({ parts }) => parts.map(({ amount, category }) => `${amount} ${category}`);
  expect(sizes(split({ about: 'Megamart' }, { amount: 500, category: 'equipment' }))).toEqual([
    '50000 Equipment',
    '24000 Office supplies',
  ]);
  const thirds = ['Meals', 'Travel', 'Training'].map((category) => ({ category, percent: 33.3 }));
  expect(sizes(split({ about: 'Juniper' }, ...thirds))).toEqual([
    '2847 Meals',
    '2847 Travel',
    '2856 Training',
  ]);
  expect(sizes(split({ about: '2207' }, { category: 'Repairs' }, { category: 'personal' }))).toEqual([
    '32500 Repairs',
    "32500 Owner's draw",
  ]);
  expect(split({ about: 'Juniper' }, { amount: 90, category: 'Travel' }).question).toContain(
    'but the row is $85.50',
  );
  const which = split({ about: 'Copper' }, { amount: 5, category: 'Travel' }, { category: 'Meals' });
  expect(click(click(which.meta.choices[0]).meta.view.save)).toMatchObject({ saved: true, count: 1 });
});

test('a rule holds for later rows, and locked rows are said', () => {
  const { say, call, importRows, click } = talking();
  call('gl_close_period', { through: '2026-07-31', reason: 'Filed' });
  const card = say('books_change', { ...NOTEWELL, what: 'rule' });
  expect(card).toMatchObject({
    count: 2,
    locked: 1,
    rule: true,
    notes: ['1 row stays as it is because the books are locked through July 31, 2026.'],
  });
  expect(card.meta.choices.map((one) => [one.title, click(one).rule])).toEqual([
    ['This time only', undefined],
    ['Only the latest', undefined],
  ]);
  say('books_save');
  importRows([['2026-10-03', -1200, 'NOTEWELL APP']], {
    account: 'Mastercard',
    kind: 'card',
    opening: -44_650,
  });
  const [row] = call('purch_transactions', { from: '2026-10-01' }).items;
  call('gl_set_payee', { rows: [row.id], payee: 'Notewell' });
  expect(call('purch_review_queue').lines.find(({ vendor }) => vendor === 'Notewell')).toMatchObject({
    category: SOFTWARE,
    source: `Your rule: Notewell is ${SOFTWARE}`,
  });
});

test('a change to a row of the open proposal corrects the proposal, and a go saves that', () => {
  const { say, call, rows } = talking();
  const propose = (category) => ({ categories: [{ vendor: 'Check 2207', category }] });
  say('purch_propose_review', propose('Repairs'));
  const corrected = say('books_change', { what: 'category', about: 'repairs', to: 'Contractors' });
  expect(corrected.meta.view).toMatchObject({ kind: 'proposal', lines: [{ category: 'Contractors' }] });
  call('purch_propose_review', propose('Training'), { actor: 'model', turn: 'elsewhere' });
  expect(say('books_save').saved).toBe(false);
  expect(say('books_save', { about: '2207', to: 'Equipment' }, { quoted: true }).saved).toBe(true);
  expect(rows({ q: '2207' })[0].category).toBe('Equipment');
});
