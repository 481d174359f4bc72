import { expect, test } from 'vitest';
import type { CallEntry, TurnEntry } from '../../../contract/events.ts';
import { applyEvent, describeActivity, EMPTY_THREAD } from './apply-event.ts';

type ThreadEvent = Parameters<typeof applyEvent>[1];

const conversation = 'c';
const play = (...events: ThreadEvent[]) => events.reduce(applyEvent, EMPTY_THREAD);
const say = (text: string): ThreadEvent => ({ type: 'delta', conversation, channel: 'answer', text });
const reading: ThreadEvent = { type: 'progress', conversation, phase: 'reading' };

const call: CallEntry = {
  type: 'call',
  conversation,
  id: 1,
  turn: 't',
  tool: 'note',
  title: 'Note',
  server: 'notes',
  arguments: {},
  write: true,
  status: 'running',
};
const turn: TurnEntry = {
  type: 'turn',
  conversation,
  id: 2,
  turn: 't',
  outcome: 'answered',
  text: 'Done.',
  writes: [],
  warnings: [],
  receipt: [],
  offers: [],
  usage: { hops: 1, read: 0, written: 0, ms: 0 },
};

test('streamed text gathers until the turn replaces it', () => {
  expect(play(reading, say('Do'), say('ne.')).stream.answer).toBe('Done.');
  expect(play(reading, say('Done.'), turn)).toMatchObject({ stream: { answer: '' }, activity: undefined });
});

test('text from a hop that was thrown away is not shown, and the clock runs on', () => {
  const thread = play(reading, say('I imported it.'), reading, say('Sorry'));
  expect(thread.stream.answer).toBe('Sorry');
  expect(thread.activity?.since).toBe(0);
});

test('an entry that comes again replaces the first, and leaves a later turn running', () => {
  const undone = { ...call, status: 'done', undo: 'done' } as const;
  const thread = play(call, turn, reading, say('Hello'), undone, turn);
  expect(thread.entries).toEqual([undone, turn]);
  expect(thread.stream.answer).toBe('Hello');
  expect(describeActivity(thread)).toBe('Reading');
});

test('a question lapses when its call ends', () => {
  const asked: ThreadEvent = {
    type: 'approval',
    conversation,
    approval: 'a',
    call: 1,
    reason: 'write',
    question: 'Allow it?',
  };
  expect(describeActivity(play(reading, call, asked))).toBe('Waiting for your answer');
  expect(play(reading, call, asked, { ...call, status: 'blocked' }).approval).toBeUndefined();
});
