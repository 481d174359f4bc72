import { expect, test } from 'vitest';
import { isGuided } from './guiding.ts';

test.for([
  ['auto', 3e9, false, true],
  ['auto', 26e9, false, false],
  ['auto', null, false, false],
  ['auto', 26e9, true, true],
  ['always', 26e9, false, true],
  ['off', 3e9, true, false],
])('%s, with %s parameters and slipped %s, is %s', ([guide, parameters, slipped, guided]) => {
  expect(isGuided(guide, { parameters }, slipped)).toBe(guided);
});
