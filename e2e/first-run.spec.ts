import { existsSync, globSync, readdirSync, writeFileSync } from 'node:fs';
import { totalmem } from 'node:os';
import { join } from 'node:path';
import { expect, test } from './testing/fixtures.ts';
import { button, card, expectAccessible, messageBox, turnAfter } from './testing/person.ts';
import { importOf } from './testing/statement.ts';

const layer = (completed: number) => ({ status: 'pulling', digest: 'sha256:a', total: 6e9, completed });

test('from no Ollama to a sample statement in practice books', async ({
  home,
  ollama,
  open,
  startOllama,
}) => {
  await ollama.close();
  const program = join(home, 'ollama');
  const { page } = await open(ollama.url, { env: { HOSTEL_OLLAMA: program } });
  await expect(card(page, 'Ollama is not running')).toContainText('ollama.com/download');
  // The page may wait like this for hours, and whatever moves has the window drawn for every frame.
  await expect.poll(() => page.evaluate(() => document.getAnimations().length)).toBe(0);
  await expectAccessible(page);

  // Once installed, it is started unasked. This one only says so, and the scripted one then answers for it.
  writeFileSync(program, '#!/bin/sh\ntouch "$0.$1.$LLAMA_ARG_CACHE_RAM"\n', { mode: 0o755 });
  await expect(page.getByText('Starting Ollama…')).toBeVisible();
  const promptCache = Math.floor(Math.min(totalmem() / 12 / 2 ** 20, 8192));
  await expect.poll(() => existsSync(`${program}.serve.${promptCache}`)).toBe(true);
  const started = await startOllama({ models: [], parameters: 4e9, port: Number(new URL(ollama.url).port) });

  await test.step('a download fails, is tried again, cancelled and finished', async () => {
    await expect(page.getByText(/This computer has \d+ GB of memory/)).toBeVisible();
    // Which one is recommended depends on this computer, and the smallest is always on offer.
    await page.getByText('Other models').click();
    const model = page.getByRole('listitem', { name: 'Gemma 4 E2B' });
    await expect(model).toContainText('under about 8B');

    started.pull({ error: 'dial tcp: no such host' });
    await button(model, 'Download').click();
    await expect(model.getByRole('alert')).toContainText('Check the internet connection');

    started.pull(layer(0), 600, layer(1.5e9));
    await button(model, 'Try again').click();
    await expect(model).toContainText('1.5 GB of 6.0 GB');
    await expect(model.getByRole('progressbar')).toHaveAttribute('value', '0.25');
    await expectAccessible(page);
    await button(model, 'Cancel').click();

    started.pull(layer(6e9), { status: 'success' });
    await button(model, 'Download').click();
    await expect(page.getByText(/gemma4:e2b-it-qat is ready.*slower to get things right/)).toBeVisible();
    await expectAccessible(page);
  });

  await test.step('the sample needs only Return', async () => {
    await button(page, 'Try the sample statement').click();
    await expect(card(page, 'sample-statement.csv')).toContainText(/16 rows.*balances ✓/);
    await expect(button(page, 'Send')).toBeEnabled();
    started.reply(importOf('sample-statement.csv'), { text: 'Imported.' });
    const turn = await turnAfter(page, () => page.keyboard.press('Enter'));
    await expect(button(turn, 'Undo')).toBeVisible();
    await expectAccessible(page);
    await button(page, /^Categorise these/).click();
    await expect(messageBox(page)).toHaveValue(/^Categorise these/);
  });

  await test.step('the models page unloads and deletes it, and the conversation says so', async () => {
    await button(page, 'Models').click();
    const model = page.getByRole('listitem', { name: 'gemma4:e2b-it-qat' });
    await expect(model).toContainText(/GB · Can use tools · In memory now/);
    await expectAccessible(page);
    await button(model, 'Unload').click();
    await expect(button(model, 'Unload')).toBeHidden();
    await button(model, 'Delete…').click();
    await button(page.getByRole('dialog'), 'Delete').click();
    await expect(page.getByText('None yet')).toBeVisible();

    await button(page, /Import this statement/).click();
    started.pull(layer(3e9));
    await button(card(page, 'gemma4:e2b-it-qat is not installed'), 'Download it').click();
    await expect(page.getByRole('list', { name: 'To download' })).toContainText('3.0 GB of 6.0 GB');
    await expect(page.getByRole('contentinfo')).toContainText('Downloading 50%');
  });

  await test.step('the practice books go, with their conversation', async () => {
    await button(page, 'Remove the practice books').click();
    await button(page.getByRole('dialog'), 'Remove').click();
    await expect(page.getByRole('main')).toContainText('Add your first client');
    expect(readdirSync(join(home, 'books'))).toEqual([]);
  });
});

test('with no model, the books open, and files from the Dock wait for them', async ({
  home,
  open,
  startOllama,
}) => {
  const { electron, page } = await open((await startOllama({ models: [] })).url);
  await button(page, 'Continue without a model').click();

  const note = join(home, 'note.txt');
  writeFileSync(note, 'Call the bank.');
  await electron.evaluate(
    ({ app }, paths) => paths.forEach((path) => app.emit('open-file', { preventDefault() {} }, path)),
    [join(home, 'gone.pdf'), home, note],
  );
  const opened = card(page, 'Opened files');
  await expect(opened).toContainText('gone.pdf could not be opened');
  await expect(opened).toContainText('is not a file');
  await expect(opened).toContainText('“note.txt” is waiting');
  await expectAccessible(page);

  await button(page, 'Try the sample statement').click();
  await expect(page.getByRole('main')).toContainText('note.txt');
  await button(page, 'Import 1 statement').click();
  await expect(page.getByRole('region', { name: 'Accounts by month' })).toContainText('7730');

  await button(page, 'Remove the practice books').click();
  await button(page.getByRole('dialog'), 'Remove').click();
  await expect(page.getByRole('main')).toContainText('Add your first client');
  expect(readdirSync(join(home, 'books'))).toEqual([]);
  expect(globSync('removed/*/Practice books.sqlite', { cwd: home })).toHaveLength(1);
});
