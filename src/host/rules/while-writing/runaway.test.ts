import { expect, test } from 'vitest';
import { aReply } from '../../testing/seen.ts';
import { distinctCalls, runsAway } from './runaway.ts';

const calls = (count) => Array.from({ length: count }, (_, n) => ({ name: 'add', arguments: { n } }));

test('seventeen calls run away, seen in the raw tokens too, and sixteen do not', () => {
  expect(runsAway(aReply({ calls: calls(17) }))).toBe('many-calls');
  expect(
    runsAway(
      aReply({
        raw: calls(17)
          .map((call) => `<|tool_call>${call.arguments.n}`)
          .join(''),
      }),
    ),
  ).toBe('many-calls');
  expect(runsAway(aReply({ calls: calls(16) }))).toBeUndefined();
});

test.for([
  ['text', 'so '],
  [
    'thinking',
    'Wait, let me check the rows again, since the total must be right and I may have missed one of them on the way. ',
  ],
  ['raw', '{"a":1},'],
])('looping %s runs away', ([channel, piece]) => {
  expect(runsAway(aReply({ [channel]: `A start. ${piece.repeat(250)}` }))).toBe('loop');
});

test('a long table, with a run of equal rows, does not', () => {
  const rows = Array.from({ length: 200 }, (_, day) => `| Fare | ${day} | $2.75 |\n`).join('');
  expect(
    runsAway(aReply({ text: rows + '| 4 Sep | City transit fare | Travel | $2.75 |\n'.repeat(20) })),
  ).toBeUndefined();
});

test('nine equal calls are no loop', () => {
  const raw = `<tool_call>${JSON.stringify({ name: 'add', arguments: { memo: 'rent for January '.repeat(6) } })}</tool_call>`;
  expect(runsAway(aReply({ raw: raw.repeat(9) }))).toBeUndefined();
});

test('identical calls are one, and different ones stay', () => {
  expect(distinctCalls([...calls(2), ...calls(2)])).toMatchObject({
    calls: calls(2),
    notice: { rule: 'runaway' },
  });
  expect(distinctCalls(calls(2)).notice).toBeUndefined();
});
