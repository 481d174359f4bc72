import { expect, test } from 'vitest';
import { aCall, aTool, seeing, tried } from '../../testing/seen.ts';
import { unknownOutcome, unknownOutcomeWarnings } from './unknown-outcome.ts';

const thread = [tried(aCall(aTool('pay'), { amount: 1 }), 'unknown')];

test('the same tool asks first, even with other arguments, and the person is told to check', () => {
  expect(unknownOutcome(aCall(aTool('pay'), { amount: 2 }), seeing({ thread }))?.action).toBe('ask');
  expect(unknownOutcomeWarnings(thread)).toMatchObject([{ text: expect.stringContaining('Check before') }]);
});

test('another tool is left alone', () => {
  expect(unknownOutcome(aCall(aTool('issue')), seeing({ thread }))).toBeUndefined();
});
