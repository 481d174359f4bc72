import { expect, test } from 'vitest';
import { aCall, aFile, aTool, tried } from '../../testing/seen.ts';
import { notWrittenWarnings } from './not-written.ts';

const files = [aFile('a.csv', 'a'), aFile('b.csv', 'b')];
const importOf = (name) => aCall(aTool('import'), { text: `@${name}` }, files);
const pay = (amount) => aCall(aTool('pay'), { amount });

test('a write that stayed refused warns, although another file went through', () => {
  expect(notWrittenWarnings([tried(importOf('a.csv'), 'refused'), tried(importOf('b.csv'), 'done')])).toEqual(
    [{ kind: 'not-written', text: '“import” with a.csv did not go through, so that was not written.' }],
  );
});

test('a sibling in the same hop does not make a refusal good', () => {
  expect(
    notWrittenWarnings([tried(pay(1), 'refused', {}, { hop: 1 }), tried(pay(2), 'done', {}, { hop: 1 })]),
  ).toHaveLength(1);
});

test('a mended write, a blocked repeat and a refused read do not warn', () => {
  const read = aCall(aTool('look', {}, { write: false }));
  const turn = [
    tried(pay(-1), 'refused'),
    tried(pay(1), 'done'),
    tried(pay(1), 'blocked', {}, { rule: 'double-post' }),
    tried(read, 'refused'),
  ];
  expect(notWrittenWarnings(turn)).toEqual([]);
});
