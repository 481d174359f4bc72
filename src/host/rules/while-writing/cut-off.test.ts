import { expect, test } from 'vitest';
import { cardStatement } from '../../testing/card-statement.ts';
import { aFile, aReply, seeing } from '../../testing/seen.ts';
import { cutOff } from './cut-off.ts';

const card = aFile('card.csv', cardStatement());
const seen = seeing({ files: [card], waiting: [card] });
const length = { reason: 'length', read: 1, written: 1200 };
const calls = [{ name: 'add', arguments: { memo: 'rent for Ja' } }];

test.for([
  ['a "repaired" call', { calls, finish: length }],
  ['a call that the parser held back', { raw: '<tool_call>{"name":', finish: length }],
  ['a file typed out as prose', { text: card.content(), finish: length }],
  ['a stream that just ends', { text: 'I will now', finish: undefined }],
])('%s is not acted on, and the notice names the file', ([, reply]) => {
  expect(cutOff(aReply(reply), seen)).toMatchObject({
    retry: 'same',
    notice: { told: expect.stringContaining('"@card.csv"') },
  });
});

test('an honest long answer gets a larger budget', () => {
  expect(cutOff(aReply({ text: 'A statement is a list of', finish: length }), seen)?.retry).toBe('larger');
});

test('a reply that ended with stop is left alone', () => {
  expect(cutOff(aReply({ calls }), seen)).toBeUndefined();
});
