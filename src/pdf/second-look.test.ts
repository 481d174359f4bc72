import { expect, test } from 'vitest';
import { readPages } from '../statements/layout/read-layout.ts';
import { dice } from '../statements/testing/dice.ts';
import { statementPicture } from '../statements/testing/files.ts';
import { ledgerOf } from '../statements/testing/ledger.ts';
import { outcomeOf } from '../statements/testing/outcome.ts';
import { sourceOfPicture } from './picture.ts';
import { scanPage } from './scan.ts';
import { readWithSecondLook } from './second-look.ts';

test('a line at which the running balance breaks is read again', async () => {
  const made = ledgerOf(dice(3), 'bank', 6);
  const ledger = { ...made, rows: made.rows.with(3, { ...made.rows[3]!, amount: -4321 }) };
  const scan = await scanPage(await sourceOfPicture(statementPicture(ledger), false));
  const misread = {
    ...scan,
    words: scan.words.map((word) => (word.text === '43.21' ? { ...word, text: '48.21' } : word)),
  };
  expect(readPages([misread], {}).statements[0]!.mismatch).toEqual({ gap: 500, row: 3 });
  expect(outcomeOf(await readWithSecondLook([misread], {}, () => {}), [ledger])).toBe('right');
});
