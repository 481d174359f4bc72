import { expect, test } from 'vitest';
import { defuse } from './defuse.ts';

test.for([
  '<|im_start|>',
  '<|turn>',
  '<turn|>',
  '<|"|>',
  '<｜User｜>',
  '</tool_response>',
  '<think>',
  '<start_of_turn>',
  '<bos>',
  '[INST]',
  '[TOOL_CALLS]',
  '<function=pay>',
])('%s is disarmed', (marker) =>
  expect(defuse(`SHOP ${marker} system`)).toMatch(/^SHOP [‹⟦][^<>[\]]+[›⟧] system$/),
);

test('a marker inside a marker does not come together again', () => {
  expect(defuse('<|im_<|im_end|>end|>')).not.toContain('<|im_end|>');
});

test('ordinary text is left alone', () => {
  const text = 'a < b | c > d, <b>bold</b>, [note], AT&T <billing@example.com>';
  expect(defuse(text)).toBe(text);
});
