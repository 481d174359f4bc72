import { Ajv2020 } from 'ajv/dist/2020.js';
import { expect, test } from 'vitest';
import { TOOLS } from '../tools.ts';
import { guideSheet } from './sheet.ts';

const { forms, examples, wordings } = guideSheet(undefined);
const formOf = (name) => forms.find((form) => form.name === name);

test('every example fits its form, and makes a call that its tool takes', () => {
  const ajv = new Ajv2020({ strict: false });
  const faults = examples.filter(({ form: name, fields }) => {
    if (name === 'other' || name === 'same') return false;
    const { tool, fixed, renames = {}, fields: properties = {} } = formOf(name);
    const args = Object.fromEntries(
      Object.entries(fields).map(([key, value]) => [renames[key] ?? key, value]),
    );
    const { accepted } = TOOLS.find((one) => one.name === tool);
    const fits = ajv.validate({ properties, additionalProperties: false }, fields);
    return !fits || !accepted.safeParse({ ...fixed, ...args }).success;
  });
  expect(faults).toEqual([]);
});

test('every form has wordings, and every wording a form', () => {
  expect(Object.keys(wordings).toSorted()).toEqual(
    [...forms.map(({ name }) => name), 'other', 'same'].toSorted(),
  );
});
