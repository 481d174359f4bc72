import { expect, test } from 'vitest';
import { aCall, aTool, tried } from '../../testing/seen.ts';
import { stepCap, wroteSomethingNew } from './step-cap.ts';

test('ten hops end the turn, not counting those that wrote, up to forty in all', () => {
  const capped = (all, writing) => stepCap({ all, writing }, []) !== undefined;
  expect([capped(9, 0), capped(10, 0), capped(21, 12), capped(39, 39), capped(40, 40)]).toEqual([
    false,
    true,
    false,
    false,
    true,
  ]);
  expect(stepCap({ all: 10, writing: 0 }, []).text).toContain('Nothing was written.');
});

test('only a new write is free', () => {
  const [first, again, refusal] = [
    tried(aCall(aTool('pay')), 'done'),
    tried(aCall(aTool('pay')), 'done'),
    tried(aCall(aTool('void')), 'refused'),
  ];
  expect(
    [first, again, refusal].map((attempt) => wroteSomethingNew([first, again, refusal], [attempt])),
  ).toEqual([true, false, false]);
});
