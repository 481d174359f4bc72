import { expect, test } from 'vitest';
import type { Entry } from '../../../contract/events.ts';
import { toExchanges } from './to-exchanges.ts';

const entry = (type: Entry['type'], more = {}) => ({ type, ...more }) as Entry;
const proposing = (id: string, server = 'books') =>
  entry('call', { server, view: { kind: 'proposal', id, state: 'open', lines: [], categories: [] } });
const turn = (...steps: Entry[]) => [entry('message'), ...steps, entry('turn')];
const proposalsOf = (...turns: Entry[][]) => toExchanges(turns.flat()).map(({ proposal }) => proposal?.id);

test('a proposal is drawn once, with the last turn that showed it', () => {
  expect(proposalsOf(turn(proposing('a')), turn(), turn(proposing('a')), turn(proposing('b')))).toEqual([
    undefined,
    undefined,
    'a',
    'b',
  ]);
});

test('another server’s view, or one that is not understood, draws no table', () => {
  const broken = entry('call', { server: 'books', view: { kind: 'proposal', id: 'a' } });
  expect(proposalsOf(turn(proposing('a', 'notes')), turn(broken))).toEqual([undefined, undefined]);
});

test('an offer is made once in a turn, and other notices as often as they came', () => {
  const offer = entry('notice', { text: 'Reports are off.', offer: { kind: 'add-module' } });
  const plain = entry('notice', { text: 'Sent back.' });
  const drawn = toExchanges([...turn(offer, plain, offer, plain), ...turn(offer)]);
  expect(drawn.map(({ entries }) => entries.slice(1, -1))).toEqual([[offer, plain, plain], [offer]]);
});
