import { expect, test } from 'vitest';
import { aCall, aFile, aTool, seeing } from '../../testing/seen.ts';
import { badCall } from './bad-call.ts';

const line = {
  type: 'object',
  properties: { description: { type: 'string' }, rate: { type: 'integer', minimum: 1 } },
  required: ['description'],
};
const schema = {
  type: 'object',
  $defs: { line },
  properties: {
    kind: { enum: ['bank', 'card'] },
    note: { type: 'string' },
    lines: { type: 'array', items: { $ref: '#/$defs/line' } },
  },
  required: ['kind'],
  additionalProperties: false,
};
const files = [aFile('statement.csv', 'text'), aFile('both.pdf#1', 'one'), aFile('both.pdf#2', 'two')];
const told = (args, tool = aTool('draft', {}, { schema })) =>
  badCall(aCall(tool, args, files), seeing({ files }))?.notice.told;

test('all faults are named at once, with rows counted from one', () => {
  expect(told({ lines: [{ description: 'a' }, { rate: 0 }], colour: 1 })).toBe(
    'Not run: kind is required; colour is unknown (the tool takes kind, note, lines); lines[2] has no description; lines[2].rate must be >= 1.',
  );
});

test('a good call passes, with a reason that its schema does not declare', () => {
  expect(told({ kind: 'card', note: '@statement.csv', _reason: 'asked' })).toBeUndefined();
});

test.for([
  ['@statment.csv', '"@statement.csv"'],
  ['@statement', '"@statement.csv"'],
  ['@bath.pdf#2', '"@both.pdf#2"'],
])('%s gets the nearest real file', ([note, nearest]) => {
  expect(told({ kind: 'card', note })).toContain(`did you mean ${nearest}`);
});

test('a file of several statements lists their names', () => {
  expect(told({ kind: 'card', note: '@both.pdf' })).toContain('"@both.pdf#1" or "@both.pdf#2"');
});

test.for(['@someone', '@scope/package', 'pay@example.com', '@statement.csv looks fine'])(
  '%s is left alone',
  (note) => {
    expect(told({ kind: 'card', note })).toBeUndefined();
  },
);

test('a schema that does not compile leaves the judging to its server', () => {
  expect(told({ a: 1 }, aTool('odd', { a: { $ref: '#/nowhere' } }))).toBeUndefined();
});
