import { expect, test } from 'vitest';
import { thinkingFor } from './thinking.ts';

const usual = { setting: 'auto', thinkingSwitch: 'tail', guided: 'no', fileHop: false, hasRoom: true };
const hops = [{}, { fileHop: true }, { hasRoom: false }];

test('a model thinks to choose tools', () => {
  expect(thinkingFor(usual)).toEqual({ think: true, prefix: '' });
});

test.for([
  { fileHop: true },
  { guided: 'now' },
  { guided: 'from-start' },
  { hasRoom: false },
  { thinkingSwitch: 'none' },
  { setting: 'off' },
])('but not with %o', (change) =>
  expect(thinkingFor({ ...usual, ...change })).toEqual({ think: false, prefix: '' }),
);

test('a marker stands in for the switch, unless the conversation never thinks', () => {
  expect(thinkingFor({ ...usual, thinkingSwitch: 'marker', guided: 'now' }).prefix).toBe('<|think|>\n');
  expect(thinkingFor({ ...usual, thinkingSwitch: 'marker', guided: 'from-start' }).prefix).toBe('');
});

test.for([
  ['auto', false],
  ['on', true],
])('where the switch rewrites the top, %s holds it at %s', ([setting, think]) => {
  expect(hops.map((hop) => thinkingFor({ ...usual, ...hop, setting, thinkingSwitch: 'top' }).think)).toEqual([
    think,
    think,
    think,
  ]);
});
