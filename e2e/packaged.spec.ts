import { globSync, lstatSync, readFileSync, renameSync, symlinkSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { APP_ARGUMENTS, environment, ROOT } from './testing/app.ts';
import { storedRows } from './testing/books.ts';
import { barePath, expectEvalToRun, run, test } from './testing/elsewhere.ts';
import { expect, SLOW_READ } from './testing/fixtures.ts';
import { drop, say, SPACE, startOnNewBooks } from './testing/person.ts';
import { longScan, statementPdf } from './testing/printed.ts';
import { importOf, ROWS } from './testing/statement.ts';

const LAYOUT =
  process.platform === 'darwin'
    ? {
        built: 'mac*',
        app: 'hostel.app/Contents/MacOS/hostel',
        resources: 'hostel.app/Contents/Resources',
        libc: '',
      }
    : { built: 'linux*-unpacked', app: 'hostel', resources: 'resources', libc: '-gnu' };
const PLATFORM = `${process.platform}-${process.arch}`;

test('the packaged app imports a scan, read-only, out of the checkout and with no Node', async ({
  elsewhere,
  home,
  ollama,
  open,
}) => {
  test.slow();
  const bundle = join(elsewhere, 'app');
  const resources = join(bundle, LAYOUT.resources);
  const PATH = barePath(elsewhere);
  const output = join(elsewhere, 'dist');
  await run('node', ['scripts/package.ts', '--dir', `-c.directories.output=${output}`], { cwd: ROOT });
  renameSync(globSync(join(output, LAYOUT.built))[0]!, bundle);
  await run('chmod', ['-R', 'a-w', bundle]);
  // Root may write anyway, so the time of each file's and folder's last change is compared too.
  const listing = () =>
    ['.', ...globSync('**', { cwd: bundle })]
      .sort()
      .map((path) => [path, lstatSync(join(bundle, path)).ctimeMs]);
  const before = listing();

  await test.step('it holds its notices, and no other platform’s binaries', () => {
    expect(
      globSync('**/*.node', { cwd: resources })
        .map((path) => basename(path))
        .sort(),
    ).toEqual([`${PLATFORM}.node`, `skia.${PLATFORM}${LAYOUT.libc}.node`]);
    const notices = readFileSync(join(resources, 'THIRD-PARTY-NOTICES.md'), 'utf8');
    const wanted = ['\n## react ', '\n## better-sqlite3 ', '\n## pdfjs-dist ', 'LIBERATION FONT SOFTWARE'];
    expect(wanted.filter((notice) => !notices.includes(notice))).toEqual([]);
  });

  await test.step('the window imports a scanned PDF', async () => {
    const { electron, page } = await open(ollama.url, {
      executablePath: join(bundle, LAYOUT.app),
      args: APP_ARGUMENTS.filter((argument) => argument !== ROOT),
      env: { PATH },
    });
    expect(await electron.evaluate(({ app }) => app.isPackaged)).toBe(true);
    await startOnNewBooks(page);
    await expect(await drop(page, 'scan.pdf', await longScan(1))).toContainText('balances ✓', SLOW_READ);
    ollama.reply(importOf('scan.pdf'), { text: 'Imported.' });
    await say(page, 'import this');
    expect(storedRows(home)).toMatchObject(ROWS.map(({ date, amount }) => ({ date, amount })));
    await electron.close();
  });

  await test.step('its command, through a link, reads a PDF, draws and packs the books, and runs a script and the doctor', async () => {
    symlinkSync(join(resources, 'bin/hostel'), join(PATH, 'hostel'));
    const env = { ...environment(home, ollama.url), PATH };
    const hostel = (...args: string[]) => run('hostel', args, { env, cwd: elsewhere });
    writeFileSync(join(elsewhere, 'statement.pdf'), await statementPdf());
    expect(JSON.parse(await hostel('read', 'statement.pdf', '--json'))).toMatchObject({
      statements: [{ check: 'reconciled' }],
    });
    const made = async (tool: string, args: object) =>
      readFileSync(JSON.parse(await hostel('call', tool, JSON.stringify(args), '--space', SPACE)).path);
    expect((await made('gl_export', { format: 'balance-sheet', pdf: true })).toString()).toMatch(/^%PDF/);
    expect((await made('gl_export', { format: 'archive' })).readUInt16BE()).toBe(0x1f8b);
    await expectEvalToRun(hostel, ollama.requests);
    await ollama.close();
    const doctor = await hostel('doctor').catch((failed: { stdout: string }) => failed.stdout);
    expect(doctor).toMatch(/ok +Reading a PDF.*\nok +Reading a scan.*\nok +Keeping books/);
  });

  expect(listing()).toEqual(before);
});
