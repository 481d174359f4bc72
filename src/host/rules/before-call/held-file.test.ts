import { expect, test } from 'vitest';
import { aCall, aFile, aTool, seeing } from '../../testing/seen.ts';
import { heldFile } from './held-file.ts';

const files = [aFile('open.csv', 'a', 'the person must first confirm it.'), aFile('clear.csv', 'b')];
const verdict = (text, write = true) =>
  heldFile(aCall(aTool('import', {}, { write }), { text }, files), seeing({ files }));

test('a file with something open is not written', () => {
  expect(verdict('@open.csv')?.notice.text).toBe('open.csv was held back, since you must first confirm it.');
});

test('another file, or a read, is left alone', () => {
  expect([verdict('@clear.csv'), verdict('@open.csv', false)]).toEqual([undefined, undefined]);
});
