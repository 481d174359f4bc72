import { expect, test } from 'vitest';
import { nextContextSize, shortened } from './room.ts';

test("the context doubles up to the model's limit", () => {
  expect([32_768, 65_536, 100_000].map((size) => nextContextSize(size, 100_000))).toEqual([
    65_536,
    100_000,
    undefined,
  ]);
});

test('only a huge result is shortened, and it keeps its start and its end', () => {
  expect(shortened('x'.repeat(12_000)).notice).toBeUndefined();
  expect(shortened(`start${'x'.repeat(12_000)}end`).text).toMatch(/^startx+\n…\nx+end$/);
});
