import { expect, test } from 'vitest';
import { matching } from './matching.ts';

const CODES = { Meals: '6120', Rent: '612', '401k match': '7000', Sales: '4010' };
const NAMES = [...Object.keys(CODES), 'Equipment rental', 'Café', 'constructor'];

test.for([
  ['612', ['Rent', 'Meals']],
  ['6120', ['Meals']],
  ['401', ['Sales', '401k match']],
  ['120', []],
  ['rent', ['Rent', 'Equipment rental']],
  ['cafe', ['Café']],
] as const)('typing %s finds %j', ([typed, found]) => {
  expect(matching(typed, NAMES, CODES)).toEqual(found);
});
