import { expect, test } from 'vitest';
import { aReply } from '../../testing/seen.ts';
import { droppedCall } from './dropped-call.ts';

const dropped = (reply) => droppedCall(aReply(reply), ['purch_spend', 'add']) !== undefined;

test.for([
  'call:purch_spend{from:<|"|>2026<|"|>}<tool_call|>',
  '<tool_call>\n{"name": "x"',
  '<function=purch_spend>\n<parameter=from>2026</parameter>',
  '[TOOL_CALLS]purch_spend[ARGS]{}',
  '<|python_tag|>{"name": "x"}',
  '<｜tool▁call▁begin｜>function',
  '<function_calls><invoke name="purch_spend">',
  'Sure!\n```json\n{"name": "anything", "parameters": {}}\n```',
  '{"tool": "purch_spend"}',
  '<purch_spend from="2026" />',
  '[purch_spend(from="2026")]',
])('%s is a dropped call, in the text or the thinking', (text) => {
  expect([dropped({ text }), dropped({ thinking: text, text: 'Here you are.' })]).toEqual([true, true]);
});

test('so is an empty stop, a parser error, or a second call that only the raw tokens show', () => {
  const calls = [{ name: 'add', arguments: {} }];
  expect(dropped({ text: ' \n' })).toBe(true);
  expect(dropped({ broke: 'garbled' })).toBe(true);
  expect(dropped({ calls, raw: '<|tool_call>a<tool_call|><|tool_call>b<tool_call|>' })).toBe(true);
  expect(dropped({ calls, raw: '<tool_call>a</tool_call>' })).toBe(false);
});

test.for([
  'I can add (or remove) a row.',
  'The customer is {"name": "Acme", "terms": "net30"}.',
  'Your fee is < 1% and > 0.',
  'Shall I call the bank?',
])('%s is an answer', (text) =>
  expect(dropped({ text, thinking: 'I could use purch_spend, but there is no need.' })).toBe(false),
);
