import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { tempHome } from '../host/testing/harness.ts';
import { monthCsv, writeFolder } from '../host/testing/two-clients.ts';
import { HOSTEL } from './testing/command.ts';

test('the command lists, adds, renames and archives clients', () => {
  const home = tempHome();
  const run = (...words) =>
    spawnSync(HOSTEL, words, { env: { ...process.env, HOSTEL_HOME: home }, encoding: 'utf8' });
  const listed = (...flags) => JSON.parse(run('clients', '--json', ...flags).stdout);
  expect(listed()).toEqual([]);

  expect(run('clients', 'add', 'Acme', '--trade', 'retail', '--year-starts', '7').stdout).toBe(
    'Added Acme.\n',
  );
  run('import', writeFolder(join(home, 'in'), [['1.csv', monthCsv('2201', 1)]]), '--space', 'Birch');
  expect(listed()).toMatchObject([
    { space: 'Acme', closedThrough: null, unreviewed: 0, questions: 0, missing: 0 },
    { space: 'Birch', unreviewed: 3, due: [{ months: expect.arrayContaining(['2025-02']) }] },
  ]);

  run('clients', 'archive', 'acme');
  run('clients', 'rename', 'Birch', 'Birch Dental');
  expect(run('clients').stdout).toMatch(
    /^Client +Closed through.*\nBirch Dental +- +\d+ +3 +- +- +Review 3 rows\n$/,
  );
  expect(listed('--all')).toMatchObject([{ archived: true }, { archived: false }]);
  expect(run('clients', 'set', 'Birch', '--basis', 'cash')).toMatchObject({
    status: 1,
    stderr: 'There is no client named "Birch".\n',
  });
});
