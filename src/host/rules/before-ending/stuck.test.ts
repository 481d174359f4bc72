import { expect, test } from 'vitest';
import { aCall, aFile, aTool, tried } from '../../testing/seen.ts';
import { stuck } from './stuck.ts';

const files = ['a', 'b', 'c'].map((name) => aFile(name, name));
const pay = (args) => aCall(aTool('pay'), args, files);
const refused = (n, text) => tried(pay({ n, text }), 'refused', { result: `Refusal ${n}.` });
const ends = (...turn) => stuck(turn, turn.slice(-1));

test('three refusals of one tool end the turn with the last', () => {
  expect(ends(refused(1), refused(2))).toBeUndefined();
  expect(ends(refused(1), refused(2), refused(3))).toMatchObject({
    outcome: 'stuck',
    text: expect.stringContaining('Refusal 3.'),
  });
});

test('so does the same blocked call a third time', () => {
  const blocked = () => tried(pay({}), 'blocked');
  expect(ends(blocked(), blocked())).toBeUndefined();
  expect(ends(blocked(), blocked(), blocked())?.outcome).toBe('stuck');
});

test('a call that worked, or a different file, is progress', () => {
  expect(ends(refused(1), refused(2), tried(pay({}), 'done'), refused(3))).toBeUndefined();
  expect(ends(refused(1, '@a'), refused(2, '@b'), refused(3, '@c'))).toBeUndefined();
  expect(ends(refused(1, '@a'), refused(2, '@a'), refused(3, '@a'))?.outcome).toBe('stuck');
});
