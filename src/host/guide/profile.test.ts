import { expect, test } from 'vitest';
import { profileOf } from './profile.ts';

test.for([
  ['auto', 3e9, false, 'examples'],
  ['auto', 26e9, false, 'native'],
  ['auto', null, false, 'native'],
  ['auto', 26e9, true, 'held'],
  ['always', 26e9, false, 'held'],
  ['off', 3e9, true, 'native'],
])('%s, with %s parameters and slipped %s, is %s', ([guide, parameters, slipped, profile]) => {
  expect(profileOf(guide, { parameters }, slipped)).toBe(profile);
});
