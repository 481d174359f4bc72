// The command as npm installs it. These need the npm registry.
import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { environment, ROOT } from './testing/app.ts';
import { storedRows } from './testing/books.ts';
import { expectEvalToRun, run, test } from './testing/elsewhere.ts';
import { expect } from './testing/fixtures.ts';
import { SPACE } from './testing/person.ts';
import { longScan } from './testing/printed.ts';
import { importOf, ROWS } from './testing/statement.ts';

const sources: Record<string, (folder: string) => Promise<string>> = {
  async 'npm pack'(folder) {
    const printed = await run('npm', ['pack', '--silent', '--ignore-scripts', '--pack-destination', folder], {
      cwd: ROOT,
    });
    return join(folder, printed.trim());
  },
  'a git URL': async () => `git+${pathToFileURL(ROOT).href}`,
};

for (const [name, sourceIn] of Object.entries(sources))
  test(`installed from ${name}, the command imports a scan`, async ({ elsewhere, home, ollama }) => {
    test.skip(name === 'a git URL' && !existsSync(join(ROOT, '.git')), 'This is no git checkout.');
    test.setTimeout(600_000);
    const flags = ['--prefix', elsewhere, '--prefer-offline', '--no-audit', '--no-fund'];
    await run('npm', ['install', ...flags, await sourceIn(elsewhere)], { cwd: elsewhere });
    writeFileSync(join(elsewhere, 'scan.pdf'), await longScan(1));

    const hostel = (...args: string[]) =>
      run(join(elsewhere, 'node_modules/.bin/hostel'), args, {
        cwd: elsewhere,
        env: environment(home, ollama.url),
      });
    ollama.reply(importOf('scan.pdf'), { text: 'Imported.' });
    await hostel('ask', 'import this', '--attach', 'scan.pdf', '--space', SPACE);
    expect(storedRows(home)).toMatchObject(ROWS.map(({ date, amount }) => ({ date, amount })));
    await expectEvalToRun(hostel, ollama.requests);
  });
