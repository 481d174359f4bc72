import { expect, test } from 'vitest';
import { aCall, aTool, seeing, tried } from '../testing/seen.ts';
import { argumentsFor, madeUp, namedCorrections, namedItems, unaskedFilters } from './guided-arguments.ts';

const apply = aTool('apply');

test.for([
  ['looks fine, go', []],
  ['lantern is wrong, go', ['corrections']],
  ['the coffee is a meal', ['corrections']],
  ['the place where we had coffee was for me, so go on', ['corrections']],
])('"%s" is asked for %j', ([said, asked]) => {
  const items = { properties: { vendor: { enum: ['Lantern Cafe'] }, category: { enum: ['Meals'] } } };
  const next = { tool: 'apply', when: 'they say go', schema: { properties: { corrections: { items } } } };
  expect(Object.keys(argumentsFor(apply, seeing({ said }), next).properties)).toEqual(asked);
});

test.for([
  ['what did it all come to?', ['on']],
  ['which ones are monthly?', ['on']],
  ['what about last month?', ['on', 'from']],
  ['only March', ['on', 'from']],
  ['from 3/14', ['on', 'from']],
  ['it came yesterday', ['on', 'from']],
])('"%s" is asked for the dates %j', ([said, asked]) => {
  const date = { type: 'string', format: 'date' };
  const spend = aTool('spend', { on: date, from: date }, { required: ['on'] });
  expect(Object.keys(argumentsFor(spend, seeing({ said })).properties)).toEqual(asked);
});

test('an id is made up unless it stands whole in what the model was given', () => {
  const args = { id: 'a-4', customer_id: 'Fern Cafe', noteId: 7, email: 'x@example.com', paid: 'yes' };
  expect(madeUp(args, {}, () => '{"id":"A-47"} for fern cafe, note 7')).toEqual(['id', 'email']);
  expect(madeUp({ id: 'A-4' }, { properties: { id: { enum: ['A-4'] } } }, () => '')).toEqual([]);
});

test.for([
  ['Lantern Cafe was Travel, go', ['Travel']],
  ['Lantern Cafe is Travel and not Meals', ['Travel']],
  ["lantern shouldn't be Travel, it is food", ['Meals', 'Travel']],
  ['lantern was Travel', ['Travel']],
  ['Lantern Cafe is Travel, and swift is food', ['Meals', 'Travel']],
  ['the place with the coffee is for Travel', ['Travel']],
])('after "%s", the category may be %j', ([said, offered]) => {
  const properties = {
    vendor: { enum: ['Lantern Cafe', 'Swift Rail'] },
    category: { enum: ['Meals', 'Travel'] },
  };
  const next = {
    tool: 'apply',
    when: 'go',
    schema: { properties: { corrections: { items: { properties } } } },
  };
  const { items } = argumentsFor(apply, seeing({ said }), next).properties.corrections;
  expect(items.properties.category.enum).toEqual(offered);
});

test('a first proposal keeps only what the person named', () => {
  const [named, invented] = ['Fern Cafe', 'Swift Rail'].map((vendor) => ({ vendor, category: 'Meals' }));
  expect(namedItems({ categories: [named, invented] }, 'fern is for meals')).toEqual({ categories: [named] });
});

test('a read is not narrowed by filters or pages that nobody asked for', () => {
  const day = { type: 'string', format: 'date' };
  const list = aTool(
    'list',
    { vendor: { type: 'string' }, limit: { type: 'integer' }, from: day },
    { write: false },
  );
  const asked = (said) => Object.keys(argumentsFor(list, seeing({ said })).properties);
  expect(asked('what did fern charge?')).toEqual(['vendor']);
  expect(asked('the next ten')).toEqual(['vendor', 'limit']);
  const args = { vendor: 'Fern Cafe', status: 'refund', from: '2026-03-01' };
  expect(unaskedFilters(args, list.plain, 'what did fern charge since March?')).toEqual(['status']);
  expect(unaskedFilters({ vendor: 'Fern Cafe' }, list.plain, 'and the coffee place?')).toEqual([]);
});

test('a correction’s flag is asked for only where the message speaks of it', () => {
  const items = {
    type: 'object',
    properties: { always: { type: 'boolean', description: 'false for once' } },
  };
  const next = { tool: 'apply', when: 'go', schema: { properties: { corrections: { items } } } };
  const asked = (said) => argumentsFor(apply, seeing({ said }), next).properties.corrections.items.properties;
  expect(asked('the cafe is Meals')).toEqual({});
  expect(asked('the cafe is Meals, just this once')).toHaveProperty('always');
});

test('of several corrections, those stay whose vendor or category is named, and a lone one always does', () => {
  const [cafe, rail] = [
    { vendor: 'Fern Cafe', category: 'Meals' },
    { vendor: 'Swift Rail', category: 'Travel' },
  ];
  const kept = (said, corrections) => namedCorrections({ corrections }, said).corrections;
  expect(kept('I will read it tomorrow', [cafe, rail])).toEqual([]);
  expect(kept('trains are travel', [cafe, rail])).toEqual([rail]);
  expect(kept('the coffee place was lunch', [cafe])).toEqual([cafe]);
});

test('a field that a refusal asked for is no longer optional', () => {
  const save = aTool('save', { name: { type: 'string' }, town: { type: 'string' } });
  const turn = [tried(aCall(save), 'refused', { result: 'save: name is required.' })];
  expect(argumentsFor(save, seeing({ turn })).required).toEqual(['name']);
});

test.for([
  ['bill them for 10 hours', []],
  ['bill them, net30', ['due_in_days']],
  ['bill them, to pay within two weeks', ['due_in_days']],
])('"%s" is asked for the terms %j', ([said, asked]) => {
  const bill = aTool('bill', { due_in_days: { type: 'integer' } });
  expect(Object.keys(argumentsFor(bill, seeing({ said })).properties)).toEqual(asked);
});
