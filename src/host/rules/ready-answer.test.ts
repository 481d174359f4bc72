import { expect, test } from 'vitest';
import { aCall, aTool, seeing, tried } from '../testing/seen.ts';
import { readyAnswer } from './ready-answer.ts';

const made = (name, status, answer, summary) => tried(aCall(aTool(name)), status, { summary }, { answer });
const after = (said, ...turn) => readyAnswer(seeing({ said, turn }));

test('the last write gives the answer, after what the earlier ones came to', () => {
  const [first, last] = [made('add', 'done', 'Added.', 'Added a fern.'), made('save', 'done', 'Saved.')];
  expect(after('do it', last)).toBe('Saved.');
  expect(after('do both', first, last)).toBe('Added a fern. Saved.');
});

test('the model words it where a question is open, a write failed, or a server gave no words', () => {
  expect(after('save, and how many are there?', made('save', 'done', 'Saved.'))).toBeUndefined();
  expect(after('both', made('add', 'refused'), made('save', 'done', 'Saved.'))).toBeUndefined();
  expect(after('both', made('add', 'done'), made('save', 'done', 'Saved.'))).toBeUndefined();
  expect(after('do it', made('save', 'done'))).toBeUndefined();
});

test('a proposal answers the question that asked for it', () => {
  expect(after('which would you pick?', made('propose', 'proposed', 'Look.'))).toBe('Look.');
});
