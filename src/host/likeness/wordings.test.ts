import { expect, test } from 'vitest';
import { readingsOf } from '../guide/choosing.ts';
import { wordingsOf } from './wordings.ts';

const DAYS = ['monday', 'tuesday', 'friday'];
const ASKING = ['how warm is it', 'what is the temperature', 'is it warm out'];
const ORDERS = ['turn the lamp on', 'switch off the lamp', 'dim the lights'];
const often = (items) => Array.from({ length: 8 }, () => items).flat();
const weather = often([
  ...ASKING.map((said) => [said, '']),
  ...ASKING.flatMap((said) => DAYS.map((day) => [`${said} on ${day}`, 'day'])),
  ...ASKING.map((said) => [`${said} in fahrenheit`, 'unit=F']),
]);
const wordings = await wordingsOf({
  wordings: { weather: weather.map(([said]) => said), lamp: often(ORDERS) },
  given: { weather: weather.map(([, fields]) => fields) },
});
const FORMS = ['chat', 'lamp', 'weather'].map((name) => ({ name }));
const ranked = (odds, said) =>
  readingsOf(FORMS, new Map(Object.entries(odds)), wordings.forms(said)).map(({ name }) => name);

test('the wordings break a tie, and know which words are strange to them', () => {
  expect(ranked({ chat: 0.5, weather: 0.3, lamp: 0.2 }, 'swich the lamp')[0]).toBe('lamp');
  expect(['swich the lamp', '谢谢', ''].map((said) => wordings.knows(said))).toEqual([true, false, false]);
});

test('plain wordings outrank a form that the model was sure of, and every form stays a reading', () => {
  expect(ranked({ chat: 1 }, 'turn the lamp on')).toEqual(['lamp', 'chat', 'weather']);
});

test('a field is heard in one pair of words, however long the message is', () => {
  const day = (said) => wordings.field('weather', 'day', said).get('');
  const rambling = 'my aunt is coming over with her three dogs so before we go anywhere how warm is it';
  expect(day(`${rambling} on friday`)).toBeGreaterThan(0.8);
  expect(day(rambling)).toBeLessThan(0.2);
  expect(wordings.field('weather', 'unit', 'temperature in farenheit').get('F')).toBeGreaterThan(0.5);
});

test('nothing is known of a field that a form’s wordings never give, or where there are none', async () => {
  expect(wordings.field('lamp', 'day', 'on friday')).toBeUndefined();
  expect((await wordingsOf({})).forms('turn the lamp on').size).toBe(0);
});
