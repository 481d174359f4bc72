import { join } from 'node:path';
import { hostOn } from '../src/host/testing/harness.ts';
import {
  bothBooks,
  monthCsv,
  openAccounts,
  statementsIn,
  writeFolder,
  writeYear,
} from '../src/host/testing/two-clients.ts';
import { launch } from './testing/app.ts';
import { dropPaths, goTo, months, openNewBooks } from './testing/books-pages.ts';
import { storedRows } from './testing/books.ts';
import { hostel } from './testing/command.ts';
import { expect, SLOW_READ, test } from './testing/fixtures.ts';
import { button, card, expectAccessible, say } from './testing/person.ts';

test('120 statements for two clients, killed halfway, finish by themselves with the command’s books', async ({
  home,
  ollama,
  open,
}) => {
  test.slow();
  const [folder, other] = [writeYear(join(home, 'year')), join(home, 'other')];
  for (const data of [home, other]) {
    const host = hostOn(data, ollama.url);
    await openAccounts(host).finally(() => host.close());
  }
  const killed = await launch(home, ollama.url);
  await expect(card(killed.page, 'Clients')).toBeVisible();
  await dropPaths(killed.page, folder);
  await expect.poll(() => statementsIn(home), { ...SLOW_READ, intervals: [5] }).toBeGreaterThanOrEqual(50);
  const gone = killed.electron.waitForEvent('close');
  killed.electron.process().kill('SIGKILL');
  await gone;
  expect(statementsIn(home)).toBeLessThan(120);

  const { page } = await open(ollama.url);
  await expect.poll(() => statementsIn(home), SLOW_READ).toBe(120);
  await hostel(other, ollama.url, 'import', folder);
  expect(bothBooks(home)).toEqual(bothBooks(other));

  await test.step('what the command leaves waiting shows in the open window', async () => {
    const late = writeFolder(join(home, 'late'), [
      ['unknown.csv', monthCsv('3301', 1)],
      ['misprinted.csv', monthCsv('1101', 13, 9)],
    ]);
    await hostel(home, ollama.url, 'import', late);
    const question = page.getByRole('form', { name: 'No client has Checking 3301' });
    await expect(button(question, 'Import 1 statement')).toBeDisabled();
    await expect(card(page, 'misprinted.csv')).toBeVisible();
    await expectAccessible(page);
    await question.getByLabel('Books').selectOption('Birch');
    await button(question, 'Import 1 statement').click();
    await expect(page.getByText('Imported 1 statement into Birch’s books.')).toBeVisible();
  });
});

test('another client’s statement is offered to that client, and not to the open one', async ({
  home,
  ollama,
  open,
}) => {
  const app = await open(ollama.url);
  const { page } = app;
  await openNewBooks(page);
  const [first, mixed] = [
    writeFolder(join(home, 'first'), [['january.csv', monthCsv('2201', 1)]]),
    writeFolder(join(home, 'mixed'), [
      ['acme.csv', monthCsv('1101', 2)],
      ['birch.csv', monthCsv('2201', 2)],
    ]),
  ];
  await hostel(home, ollama.url, 'import', first, '--space', 'Birch');
  await goTo(page, 'Import');
  await app.electron.evaluate(({ dialog }, path) => {
    dialog.showOpenDialog = async () => ({ canceled: false, filePaths: [path] });
  }, mixed);
  await button(page, 'Add a folder…').click();
  const question = page.getByRole('form', { name: 'Checking 2201 is in Birch’s books' });
  await expect(question.getByLabel('Books')).toHaveValue('Birch');
  await expect(question.getByLabel('Account').locator(':checked')).toHaveText('Checking 2201');
  await button(page, 'Import all 2 statements').click();
  await expect(months(page, 'Reconciles')).toHaveCount(1);
  await expect(page.getByText('Imported 1 statement into Birch’s books.')).toBeVisible();
  expect(storedRows(home)).toHaveLength(3);

  expect(await page.evaluate((path) => window.hostel.ask('import-files', { paths: [path] }), first)).toEqual({
    problem: 'The page may not name files by their paths.',
  });
});

test('a folder that is dropped on a conversation is imported by the model', async ({
  home,
  ollama,
  page,
}) => {
  const files = [1, 2].map((month): [string, string] => [`${month}.csv`, monthCsv('1101', month)]);
  await dropPaths(page, writeFolder(join(home, 'spring'), files));
  await expect(card(page, 'spring')).toContainText('A folder of 2 files');
  ollama.reply(
    { calls: [{ name: 'purch_import_statement', arguments: { text: '@spring' } }] },
    { text: 'Done.' },
  );
  await expect(await say(page, 'Import these')).toContainText('Imported 2 of 2 files.');
  expect(storedRows(home)).toHaveLength(6);
});
