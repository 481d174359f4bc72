import { expect, test } from 'vitest';
import { forcedKeys, oddsOf, sureKeys } from './odds.ts';

const FORMS = ['spent', 'split', 'find', 'chat'].map((name) => ({ name }));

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

test('a key is sure only if the model doubted neither it, nor going on, nor its value', () => {
  const found = (doubted) =>
    sureKeys(
      ['{"', 'about', '":"', 'any', '","', 'show', '":"', 'largest', '"}'].map((text) => ({
        text,
        rivals: [{ text, odds: text === doubted ? 0.5 : 0.99 }],
      })),
    );
  expect(found()).toEqual(['show']);
  expect(['","', 'show', 'largest'].flatMap(found)).toEqual([]);
});
