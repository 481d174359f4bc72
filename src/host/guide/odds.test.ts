import { expect, test } from 'vitest';
import { forcedKeys, nearlyFilled, nearness, oddsOf, readingsOf } from './readings.ts';

const FORMS = ['spent', 'split', 'find', 'chat'].map((name) => ({ name }));
const sheet = {
  wordings: {
    spent: ['how much did we spend', 'total expenses'],
    find: ['list the rows'],
    chat: ['hello'],
  },
};
const ranked = (odds, said) =>
  readingsOf(FORMS, new Map(Object.entries(odds)), nearness(sheet, said)).map(({ name }) => name);

test('a form’s odds are those of the tokens that would have begun it', () => {
  const token = (text, rivals = {}) => ({
    text,
    rivals: Object.entries(rivals).map(([one, odds]) => ({ text: one, odds })),
  });
  const tokens = [
    token('{"'),
    token('sp', { sp: 0.5, find: 0.25, zebra: 0.25 }),
    token('ent', { ent: 0.75, lit: 0.25 }),
    token('":'),
  ];
  expect(Object.fromEntries(oddsOf(FORMS, 'spent', tokens))).toEqual({
    spent: 0.375,
    find: 0.25,
    split: 0.125,
  });
});

test('a key that the model did not mean to write is found', () => {
  const tokens = [
    '{"',
    'spent',
    '":{"',
    'about',
    '":"',
    'Meals',
    '","',
    'dur',
    'ing',
    '":"',
    'any',
    '"}}',
  ].map((text) => ({
    text,
    rivals: [{ text, odds: ['dur', 'Meals'].includes(text) ? 0.001 : 0.9 }],
  }));
  expect(forcedKeys(tokens)).toEqual(['during']);
  tokens[7].rivals.push({ text: 'any', odds: 0.8 });
  expect(forcedKeys(tokens)).toEqual([]);
});

test('a blank is doubted only where the model wavered towards a word of the message', () => {
  const found = (odds) =>
    nearlyFilled(
      [
        { text: '{"spent":{"during":"', rivals: [] },
        { text: 'any', rivals: Object.entries(odds).map(([text, own]) => ({ text, odds: own })) },
      ],
      'Rent, last quarter?',
    );
  expect(found({ any: 0.4, La: 0.3 })).toEqual([['during', ['last', 'last quarter']]]);
  expect(found({ any: 0.7, last: 0.3 })).toEqual([]);
  expect(found({ any: 0.4, March: 0.3, rent: 0.01 })).toEqual([]);
});

test('the nearest wordings break a tie, and with none near the model’s odds stand', () => {
  const tie = { chat: 0.5, find: 0.3, spent: 0.2 };
  expect(ranked(tie, 'totl expenses')[0]).toBe('spent');
  expect(ranked(tie, 'zzz')).toEqual(['chat', 'find', 'spent', 'split']);
});

test('a close wording outranks a form that the model was sure of, and every form stays a reading', () => {
  expect(ranked({ chat: 1 }, 'total expenses')).toEqual(['spent', 'chat', 'split', 'find']);
});
