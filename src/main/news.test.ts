import { expect, test } from 'vitest';
import type { TurnEntry } from '../contract/events.ts';
import { newsOf } from './news.ts';

const turn = (ms: number, rest: Partial<TurnEntry> = {}): TurnEntry => ({
  type: 'turn',
  conversation: 'c',
  id: 2,
  turn: 't',
  outcome: 'answered',
  text: 'Rent was 1,200.00.',
  writes: [],
  warnings: [],
  receipt: [],
  offers: [],
  usage: { hops: 1, read: 0, written: 0, ms },
  ...rest,
});

test('a long turn is news, and says how it ended without quoting it', () => {
  expect(newsOf(turn(60_000))).toBe('The answer is ready.');
  expect(newsOf(turn(60_000, { warnings: [{ kind: 'not-written', text: 'No.' }] }))).toContain('warning');
  expect(newsOf(turn(60_000, { outcome: 'stuck' }))).toBe('The model could not finish.');
});

test('a quick turn is not, nor is one that the person stopped', () => {
  expect(newsOf(turn(2000))).toBeUndefined();
  expect(newsOf(turn(60_000, { outcome: 'stopped' }))).toBeUndefined();
});

test('a download is news only when it ends by itself', () => {
  const states = ['downloading', 'verifying', 'cancelled', 'done', 'failed'] as const;
  expect(
    states.filter((state) => newsOf({ type: 'pull', model: 'm', state, completed: 1, total: 2 })),
  ).toEqual(['done', 'failed']);
});
