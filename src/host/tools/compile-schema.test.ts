import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { grammarSchema, promptSchema, restoreNames } from './compile-schema.ts';
import { toPlainSchema } from './plain-schema.ts';

const plain = (properties, rest = {}) => toPlainSchema({ type: 'object', properties, ...rest });
const shown = (property, rest) => promptSchema(plain({ a: property }, rest), false).properties.a;

test.for([
  [
    'limits',
    { type: 'integer', description: 'Rows.', minimum: 1, maximum: 9, default: 5 },
    { type: 'integer', description: 'Rows. (at least 1; at most 9; default 5)' },
  ],
  [
    'a date',
    { type: 'string', format: 'date', pattern: '^\\d+' },
    { type: 'string', description: '(YYYY-MM-DD)' },
  ],
  [
    'a nullable list',
    { anyOf: [{ type: 'array', items: { type: 'string' } }, { type: 'null' }] },
    { type: 'array', items: { type: 'string' } },
  ],
  ['a nullable enum', { type: ['string', 'null'], enum: ['x', null] }, { type: 'string', enum: ['x'] }],
  ['constants', { oneOf: [{ const: 'x' }, { const: 'y' }] }, { type: 'string', enum: ['x', 'y'] }],
  ['an enum of integers', { enum: [1, 2] }, { type: 'integer', description: '(one of 1, 2)' }],
  [
    'a tuple',
    { type: 'array', items: [{ type: 'number' }, { type: 'number' }] },
    { type: 'array', description: '(in order: number, number)', items: { type: 'number' } },
  ],
  ['true', true, {}],
  ['an odd description', { type: 'string', description: { en: 'x' }, required: true }, { type: 'string' }],
])('%s arrives', ([, given, expected]) => expect(shown(given)).toEqual(expected));

test('a union of objects shows every argument, and requires the common ones', () => {
  const branch = (kind, name) => ({
    type: 'object',
    properties: { kind: { const: kind }, [name]: { type: 'string' } },
    required: ['kind', name],
  });
  expect(shown({ oneOf: [branch('card', 'last4'), branch('bank', 'iban')] })).toEqual({
    type: 'object',
    properties: {
      kind: { type: 'string', enum: ['card', 'bank'] },
      last4: { type: 'string' },
      iban: { type: 'string' },
    },
    required: ['kind'],
  });
});

test('references are inlined, and one to itself ends', () => {
  const $defs = { node: { type: 'object', properties: { child: { $ref: '#/$defs/node' } } } };
  expect(shown({ $ref: '#/$defs/node' }, { $defs }).properties.child).toEqual({
    type: 'object',
    description: 'The same shape, nested.',
  });
});

test('names that Gemma drops are changed at every depth, and mapped back', () => {
  const schema = plain({
    type: {},
    type_: {},
    'due-date': {},
    rows: { items: { properties: { description: {} }, required: ['description'] } },
  });
  const forGemma = promptSchema(schema, true);
  expect(Object.keys(forGemma.properties)).toEqual(['type__', 'type_', 'due_date', 'rows']);
  expect(forGemma.properties.rows.items).toMatchObject({
    properties: { description_: { description: 'This is "description".' } },
    required: ['description_'],
  });
  expect(restoreNames({ type__: 1, type_: 2, due_date: 3, rows: [{ description_: 4 }] }, schema)).toEqual({
    type: 1,
    type_: 2,
    'due-date': 3,
    rows: [{ description: 4 }],
  });
});

test('a grammar limits a file to the real names', () => {
  const grammar = grammarSchema(plain({ text: { type: 'string', contentMediaType: 'text/csv' } }), false, [
    '@a.csv',
  ]);
  expect(grammar).toEqual({
    type: 'object',
    properties: { text: { type: 'string', enum: ['@a.csv'] } },
    additionalProperties: false,
  });
});

test.for([
  ['^an? [a-zA-Z &-]{2,30}$', true],
  ['[a-z]{2,30}', false],
  ['^(?!x)\\d+$', false],
])('a grammar keeps the pattern %s only if it can follow it', ([pattern, kept]) => {
  expect(grammarSchema({ type: 'string', pattern }, false, []).pattern).toBe(kept ? pattern : undefined);
});

test('whatever a server sends, the result is a schema that Ollama accepts', async () => {
  const keyword = fc.constantFrom(
    'type',
    'description',
    'enum',
    'const',
    'required',
    'items',
    'properties',
    'anyOf',
    'allOf',
    '$ref',
    'format',
    'a',
  );
  const { odd } = fc.letrec((tie) => ({
    odd: fc.oneof(
      { maxDepth: 5 },
      fc.constantFrom(true, null, 1, 'string', '#', '#/properties/a'),
      fc.array(tie('odd'), { maxLength: 3 }),
      fc.dictionary(keyword, tie('odd')),
    ),
  }));
  function expectAccepted({ type = '', description = '', required = [], properties = {}, items, ...rest }) {
    expect([type, description, ...required].every((value) => typeof value === 'string')).toBe(true);
    expect(Object.keys(rest).filter((key) => key !== 'enum')).toEqual([]);
    for (const child of [...Object.values(properties), ...(items ? [items] : [])]) expectAccepted(child);
  }
  await fc.assert(
    fc.property(fc.dictionary(keyword, odd), (properties) =>
      expectAccepted(promptSchema(plain(properties), true)),
    ),
    { seed: 7, numRuns: 500 },
  );
});
