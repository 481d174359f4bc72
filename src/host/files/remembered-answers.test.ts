import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { readText } from '../../statements/read-text.ts';
import { brief } from '../../statements/testing/brief.ts';
import { openDatabase } from '../store/database.ts';
import { readWithAnswers } from './remembered-answers.ts';

function reader(country?: string) {
  const home = mkdtempSync(join(tmpdir(), 'hostel-'));
  const db = openDatabase(home);
  onTestFinished(() => {
    db.close();
    rmSync(home, { recursive: true });
  });
  return (date: string, { card = '4421', space = 'fennel' } = {}) =>
    readWithAnswers(db, { space, country: async () => country }, {}, async (options) =>
      readText(`Date,Card No.,Description,Debit,Credit\n${date},${card},Deli,2.00,`, options),
    );
}

test('an account’s earlier file settles day and month, for that account in those books', async () => {
  const read = reader('US');
  await read('25/03/2024');
  const later = await read('02/04/2024');
  expect(brief(later)).toBe('unchecked: 2024-04-02 -200');
  expect(later.notes).toEqual(['The day was taken to come first, as in this account’s earlier files.']);
  expect(brief(await read('02/04/2024', { card: '9001' }))).toContain('asks date-order');
  expect(brief(await read('02/04/2024', { space: 'sorrel' }))).toContain('asks date-order');
});

test('earlier files that disagree settle nothing', async () => {
  const read = reader();
  await read('25/03/2024');
  await read('03/26/2024');
  expect(brief(await read('02/04/2024'))).toContain('asks date-order');
});

test.each([
  ['US', '2024-02-04'],
  ['GB', '2024-04-02'],
  ['au', '2024-04-02'],
])('the country %s only says which order to offer first', async (country, date) => {
  expect(brief(await reader(country)('02/04/2024'))).toBe(`unchecked: ${date} -200 | asks date-order`);
});
