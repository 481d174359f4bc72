import { expect, test } from 'vitest';
import { filledFor, formGrammar, written } from './forms.ts';

const form = (name, more) => ({
  name,
  title: name,
  tool: 'ask',
  fixed: { what: name },
  fields: {},
  renames: {},
  required: [],
  ...more,
});
const forms = [
  form('spent', { fields: { z: { type: 'string' }, a: { type: 'string' } } }),
  form('split'),
  form('find'),
];

test('a grammar and its examples have their fields in one order, which sorting does not change', () => {
  expect(Object.keys(formGrammar(forms, forms, []).anyOf[0].properties.spent.properties)).toEqual([
    'a',
    'z',
    'then',
  ]);
  expect(written(forms, { form: 'spent', fields: { z: 1, a: 2 } })).toBe('{"spent":{"a":2,"z":1}}');
  expect(written([form('find', { required: ['z'] })], { form: 'find', fields: { a: 2 } })).toBe(
    '{"find":{"z":"any","a":2}}',
  );
});

test('a call is shown as the form that would have made it', () => {
  expect(filledFor(forms, { name: 'ask', arguments: { what: 'spent', a: 'x', more: 1 } })).toEqual({
    form: 'spent',
    fields: { a: 'x' },
  });
  expect(filledFor(forms, { name: 'ask', arguments: { what: 'else' } })).toBeUndefined();
});
