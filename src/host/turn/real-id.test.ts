import { expect, test } from 'vitest';
import { aCall, aTool, seeing, tried } from '../testing/seen.ts';
import { idNamed, nameForId } from './real-id.ts';

const water = aTool('water');

test.for([
  [{ plant_id: 'Fern' }, 'There is no plant "Fern".', 'plant_id'],
  [{ plant_id: 'Fern' }, 'The can is empty.', undefined],
  [{ plant_id: 'P-7' }, 'P-7 is dormant.', undefined],
  [{ plant: 'Fern' }, 'There is no plant "Fern".', undefined],
])('%j, refused with "%s", has a name in %s', ([args, result, argument]) => {
  const call = aCall(water, args);
  const seen = seeing({ turn: [tried(call, 'refused', { result })] });
  expect(nameForId(args, call.key, seen)).toBe(argument);
  expect(nameForId(args, 'another call', seen)).toBeUndefined();
});

test.for([
  ['boston FERN', 'books', 7],
  ['Fern', 'books', undefined],
  ['Ivy', 'books', undefined],
  ['Boston fern', 'other', undefined],
])('"%s", in a list from %s, has the id %s', ([name, server, id]) => {
  const plants = ['Boston fern', 'Ivy', 'Ivy'].map((label, at) => ({ id: 7 + at, label }));
  const list = () => tried(aCall(aTool('list')), 'done', { server, result: JSON.stringify({ plants }) });
  expect(idNamed(name, 'plant_id', water, seeing({ earlier: [list()], turn: [list()] }))).toBe(id);
});
