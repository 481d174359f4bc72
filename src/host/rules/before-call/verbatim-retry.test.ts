import { expect, test } from 'vitest';
import { aCall, aFile, aTool, seeing, tried } from '../../testing/seen.ts';
import { verbatimRetry } from './verbatim-retry.ts';

const issue = aTool('issue');
const call = aCall(issue, { id: 'INV-1', note: 'a letter' });
const after = (...turn) => seeing({ turn });

test('a refused call is blocked, whatever the order of its keys, its reason or the way its text is given', () => {
  const again = aCall(issue, { note: '@a.txt', id: 'INV-1', _reason: 'retry' }, [aFile('a.txt', 'a letter')]);
  expect(verbatimRetry(again, after(tried(call, 'refused')))?.action).toBe('block');
});

test('a changed call runs', () => {
  expect(verbatimRetry(aCall(issue, { id: 'INV-2' }), after(tried(call, 'refused')))).toBeUndefined();
});

test('a write in between clears it, and a read does not', () => {
  const refusal = tried(call, 'refused');
  expect(verbatimRetry(call, after(refusal, tried(aCall(aTool('set_address')), 'done')))).toBeUndefined();
  expect(
    verbatimRetry(call, after(refusal, tried(aCall(aTool('look', {}, { write: false })), 'done'))),
  ).toBeDefined();
});

test('a read whose server died, or a refusal of an earlier turn, may be tried again', () => {
  expect(verbatimRetry(call, after(tried(call, 'refused', {}, { lost: true })))).toBeUndefined();
  expect(verbatimRetry(call, seeing({ earlier: [tried(call, 'refused')] }))).toBeUndefined();
});
