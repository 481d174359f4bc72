import { expect, test } from 'vitest';
import { taskFailures } from './task-verdict.ts';

const call = (tool: string, status: string, write = false) => ({ server: 'gateway', tool, status, write });
const failures = (calls, rest = {}) =>
  taskFailures({ server: 'gateway', outcome: 'answered', calls, expected: [], ...rest });

test('failures on the way do not count once the same tool has worked', () => {
  expect(
    failures([call('connect', 'refused', true), call('connect', 'done', true), call('sum', 'done')], {
      expected: ['sum'],
    }),
  ).toEqual([]);
});

test.each([
  [[], {}, 'No tool of gateway was called.'],
  [[{ ...call('read_attachment', 'done'), server: 'hostel' }], {}, 'No tool of gateway was called.'],
  [
    [call('connect', 'refused', true), call('discover', 'done')],
    {},
    'The last call of connect ended as refused.',
  ],
  [[call('discover', 'done'), call('sum', 'blocked')], {}, 'The last call of sum ended as blocked.'],
  [[call('discover', 'done')], { expected: ['sum'] }, 'sum was never called with success.'],
  [[call('discover', 'done')], { outcome: 'step-cap' }, 'The turn did not finish: it ended as step-cap.'],
])('%j fails', (calls, rest, why) => {
  expect(failures(calls, rest)).toEqual([why]);
});
