import { expect, test } from 'vitest';
import { aCall, aTool, seeing, tried } from '../../testing/seen.ts';
import { doublePost } from './double-post.ts';

const pay = (args) => aCall(aTool('pay'), args);
const thread = [tried(pay({ amount: 100, _reason: 'asked' }), 'done')];

test('an identical write asks the person, whatever its reason', () => {
  expect(doublePost(pay({ amount: 100, _reason: 'again' }), seeing({ thread }))).toMatchObject({
    action: 'ask',
    reason: 'repeat',
  });
});

test('another write, a repeated read, or a write that was undone is left alone', () => {
  const read = aCall(aTool('look', {}, { write: false }));
  expect(doublePost(pay({ amount: 101 }), seeing({ thread }))).toBeUndefined();
  expect(doublePost(read, seeing({ thread: [tried(read, 'done')] }))).toBeUndefined();
  expect(doublePost(pay({}), seeing({ thread: [tried(pay({}), 'done', { undo: 'done' })] }))).toBeUndefined();
});
