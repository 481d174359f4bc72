import { expect, test } from 'vitest';
import { aCall, aFile, aTool, seeing, tried } from '../testing/seen.ts';
import { choicesFor, narrowingOf } from './guided-choices.ts';

const importing = aTool(
  'import',
  { text: { type: 'string', contentMediaType: 'text/plain' } },
  { required: ['text'] },
);
const [propose, apply, undo] = ['propose', 'apply', 'undo'].map((name) => aTool(name));
const files = [aFile('card.csv', 'rows')];
const imported = (rest = {}) =>
  tried(aCall(importing, { text: '@card.csv' }, files), 'done', rest, { undo: { tool: 'undo' } });
const proposed = () => tried(aCall(propose), 'proposed');
const choices = (seen, narrowed = {}) =>
  choicesFor(seeing({ tools: [importing, propose, apply, undo], files, ...seen }), narrowed).map(
    ({ name }) => name,
  );

test('a tool that needs a file is a choice only while it has not had one', () => {
  expect(choices({})).toContain('import');
  expect(choices({ files: [] })).not.toContain('import');
  expect(choices({ earlier: [imported()] })).not.toContain('import');
});

test('unless that was undone, or the person names the file', () => {
  expect(choices({ earlier: [imported({ undo: 'done' })] })).toContain('import');
  expect(choices({ earlier: [imported()], said: 'card.csv once more' })).toContain('import');
});

test('a write is not undone in its own turn', () => {
  expect(choices({ turn: [imported()] })).toEqual(['propose', 'apply']);
});

test('a tool whose call was blocked as a repeat is no choice until something works', () => {
  const repeated = tried(aCall(apply), 'blocked', {}, { rule: 'verbatim-retry' });
  expect(choices({ turn: [repeated] })).not.toContain('apply');
  expect(choices({ turn: [repeated, imported()] })).toContain('apply');
});

test('half-done work comes first, but only in its own turn', () => {
  const narrowed = { propose: { tool: 'propose', schema: {}, unfinished: 'fill it in' } };
  expect(choices({ turn: [proposed()] }, narrowed)).toEqual(['propose']);
  expect(choices({ earlier: [proposed()] }, narrowed)).toHaveLength(4);
});

test('a proposal waits for the person, new or corrected', () => {
  expect(choices({ earlier: [imported()], turn: [proposed()] })).toEqual([]);
  expect(choices({ earlier: [proposed()], turn: [proposed()] })).toEqual([]);
});

test('after a refusal, the only other write is one that the refusal names', () => {
  const refused = (result) => choices({ turn: [tried(aCall(apply), 'refused', { result })] });
  expect(refused('It can never change.')).toEqual(['apply']);
  expect(refused('Call propose first.')).toEqual(['propose', 'apply']);
  expect(refused('It is locked. Tell the person.')).toEqual([]);
});

test('a proposal cannot be applied where this conversation knows that there is none', () => {
  const tools = [{ ...apply, applies: true }];
  expect(choices({ tools })).toEqual(['apply']);
  expect(choices({ tools, earlier: [imported()] })).toEqual([]);
  expect(choices({ tools, earlier: [proposed()] }, { apply: { when: 'save' } })).toEqual(['apply']);
});

test('only a proposal stays half done after its turn', () => {
  const narrowed = { propose: { tool: 'propose', schema: {}, unfinished: 'fill it in' } };
  expect(narrowingOf({ ...propose, proposes: true }, seeing(), narrowed)).toBe(narrowed.propose);
  expect(narrowingOf(propose, seeing(), narrowed)).toBeUndefined();
});

test.for([
  ['Thanks, I will look later', false],
  ['What if the cafe were Travel?', false],
  ['The cafe is Travel, but do not save', true],
  ['the coffee place was a business trip', true],
])('after "%s", a change to the open proposal is offered: %s', ([said, isOffered]) => {
  const propose = aTool('propose', {}, { proposes: true });
  const schema = { type: 'object', properties: { vendor: { enum: ['Fern Cafe'] } } };
  const narrowed = { propose: { tool: 'propose', when: 'change a category', schema } };
  expect(choicesFor(seeing({ said, tools: [propose] }), narrowed)).toEqual(isOffered ? [propose] : []);
});

test('a bare read is made again straight after a write, but not after another read', () => {
  const list = aTool('list', {}, { write: false });
  const price = aTool('price', { item: { type: 'string' } }, { write: false });
  const after = (...made) =>
    choices({ tools: [list, price, apply], turn: made.map((tool) => tried(aCall(tool), 'done')) });
  expect(after(list, apply)).toEqual(['list', 'price', 'apply']);
  expect(after(list, apply, price)).toEqual(['price', 'apply']);
  expect(after(price)).toEqual(['list', 'price', 'apply']);
});

test('a proposal cannot be applied against a plain order not to save', () => {
  const tools = [propose, aTool('apply', {}, { applies: true })];
  expect(choices({ tools, said: "Fix the cafe, but don't save anything." })).toEqual(['propose']);
  expect(choices({ tools, said: 'Fix the cafe and save.' })).toEqual(['propose', 'apply']);
});
