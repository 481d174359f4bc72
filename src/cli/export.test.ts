import { spawnSync } from 'node:child_process';
import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { tempHome } from '../host/testing/harness.ts';
import { HOSTEL } from './testing/command.ts';

const run = (home, ...words) =>
  spawnSync(HOSTEL, words, { env: { ...process.env, HOSTEL_HOME: home }, encoding: 'utf8' });

test('an export of books that did not exist says that they are new', () => {
  const home = tempHome();
  expect(run(home, 'export', 'archive', '--space', 'acmee')).toMatchObject({
    status: 0,
    stderr: 'There were no books named "acmee", so these are new and empty.\n',
  });
  expect(run(home, 'export', 'csv', '--space', 'Acmee')).toMatchObject({ status: 0, stderr: '' });
});

test('a junk file opened as an archive leaves no empty client, and takes no client away', () => {
  const home = tempHome();
  const junk = join(home, 'junk.tgz');
  writeFileSync(junk, 'Not an archive.');
  const restore = () => run(home, 'restore', junk, '--space', 'acme');
  expect(restore()).toMatchObject({ status: 1, stderr: expect.stringContaining('not an archive') });
  expect(readdirSync(join(home, 'books'))).toEqual([]);

  run(home, 'call', 'gl_chart', '--space', 'acme');
  expect(restore().status).toBe(1);
  expect(readdirSync(join(home, 'books'))).toContain('acme.sqlite');
});
