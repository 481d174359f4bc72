import { expect, test } from 'vitest';
import { aCall, aFile, aTool, seeing, tried } from '../testing/seen.ts';
import { firstShortlist, isAlsoMeant } from './shortlist.ts';

const file = { text: { type: 'string', contentMediaType: 'text/plain' } };
const tools = [
  aTool('take_in', file, { when: 'put a file in' }),
  aTool('water', {}, { when: 'water the plants', cues: ['irrigate'] }),
  aTool('prune', {}, { when: 'prune the plants' }),
  aTool('set_light', { level: { type: 'string', enum: ['shade', 'sunny'] } }),
  aTool('peek', file, { when: 'read a file', write: false }),
];
const likely = (said, seen = {}, narrowed = {}) =>
  firstShortlist(seeing({ said, ...seen }), tools, narrowed).likely.map(({ name }) => name);

test.for([
  ['Watering time for the plants', ['water']],
  ['could you IRRIGATE?', ['water']],
  ['see to the plants', ['water', 'prune']],
  ['more shade', ['set_light']],
  ["prune them, but don't water", ['prune']],
  ['prune them and wait before you water', ['prune']],
  ['suppose I watered them?', []],
  ['水をやって', []],
])('"%s" suggests %j', ([said, names]) => {
  expect(likely(said)).toEqual(names);
});

test('a new file suggests taking it in, and reading it only where the person asks or holds back', () => {
  const waiting = [aFile('list.txt', 'ferns')];
  expect(likely('here you are', { waiting })).toEqual(['take_in']);
  expect(likely('is there a fern?', { waiting })[0]).toBe('peek');
  expect(likely('only look at it', { waiting })).toContain('peek');
});

test('what the last write led to is likely, unless the words say otherwise or the person only thanks', () => {
  const earlier = [tried(aCall(tools[1]), 'done', {}, { next: ['prune'] })];
  const narrowed = { prune: { tool: 'prune', when: 'prune', schema: {} } };
  expect(likely('carry on', { earlier }, narrowed)).toEqual(['prune']);
  expect(likely('set the light to sunny', { earlier }, narrowed)).toEqual(['set_light']);
  expect(likely('thanks', { earlier }, narrowed)).toEqual([]);
  expect(likely('Thanks. Now prune in the shade.', { earlier }, narrowed)).toEqual(['prune']);
});

test('a value that the server listed for a call suggests that call', () => {
  const schema = { type: 'object', properties: { plant: { type: 'string', enum: ['Boston fern'] } } };
  expect(likely('the boston fern too', {}, { prune: { tool: 'prune', schema } })).toEqual(['prune']);
});

test('words meet across their endings, and not by their first letters alone', () => {
  expect(likely('some pruning, please')).toEqual(['prune']);
  expect(likely('a prunus in the lighthouse')).toEqual([]);
});

test('a figure or an address suggests the write that takes one, and a question suggests no write', () => {
  const item = { type: 'object', properties: { price: { type: 'integer' } }, required: ['price'] };
  const shop = [
    aTool('order', { items: { type: 'array', items: item } }, { when: 'order seeds' }),
    aTool('move', { address: { type: 'string' } }),
    aTool('stock', {}, { when: 'seeds in stock', write: false }),
  ];
  const among = (said) => firstShortlist(seeing({ said }), shop, {}).likely.map(({ name }) => name);
  expect(among('Basil, 3 packets at £2')).toEqual(['order']);
  expect(among('We are at 12 Mill Lane, Dover 19901')).toEqual(['move']);
  expect(among('Are there seeds?')).toEqual(['stock']);
  expect(among('due in 30 days')).toEqual([]);
});

test('once a write is made, a word for any change suggests no other', () => {
  const repot = aTool('repot', {}, { when: 'change the pot' });
  expect(isAlsoMeant(repot, [tools[3]], 'change the light')).toBe(false);
  expect(isAlsoMeant(repot, [tools[3]], 'change the light and the pot')).toBe(true);
});
