import { join } from 'node:path';
import { createCanvas } from '@napi-rs/canvas';
import { monthCsv, writeFolder } from '../src/host/testing/two-clients.ts';
import { addClient, callTool, dropPaths, goTo, lastChange } from './testing/books-pages.ts';
import { categoriesOf } from './testing/books.ts';
import { answerInBrowser, saveForm } from './testing/client-answers.ts';
import { expect, SLOW_READ, test } from './testing/fixtures.ts';
import { button, expectAccessible, SPACE } from './testing/person.ts';

const ASKED = {
  'CHECK # 1042': -45_000,
  'QUILLBY <i>&</i> SONS': -1250,
  'ZORVEX #1001': -900,
  'ZORVEX #1002': -700,
};

function photo() {
  const canvas = createCanvas(300, 400);
  Object.assign(canvas.getContext('2d'), { fillStyle: 'tan' }).fillRect(0, 0, 300, 400);
  return canvas.toBuffer('image/jpeg');
}

test('questions go out as a form, and come back answered', async ({ home, ollama, open }) => {
  const app = await open(ollama.url);
  const { page } = app;
  const desk = writeFolder(join(home, 'desk'), [
    ['roof.jpg', photo()],
    ['empty.txt', ''],
    ['february.csv', monthCsv('1101', 2)],
  ]);
  await addClient(page, SPACE);
  const rows = Object.entries(ASKED).map(([description, amount]) => ({
    date: '2025-01-09',
    description,
    amount,
  }));
  await callTool(page, 'purch_import_statement', { account: 'Petty', rows });
  await callTool(page, 'purch_review_batch', {
    rows: rows.map((_, at) => ({ transaction_id: `T-${at + 1}`, category: 'Ask client' })),
  });
  for (const month of [1, 3])
    await callTool(page, 'purch_import_statement', { text: monthCsv('1101', month) });

  await goTo(page, 'Ask client');
  const form = await saveForm(app, desk);
  await expect(lastChange(page)).toContainText('4 questions are now out with the client');
  expect(await app.electron.evaluate(({ clipboard }) => clipboard.readText())).toContain(
    'A few words about 4 transactions',
  );

  const reply = await answerInBrowser(
    form,
    {
      'CHECK # 1042': {
        who: 'Mara Quill',
        text: 'She fixed the roof',
        files: [join(desk, 'roof.jpg'), join(desk, 'empty.txt')],
      },
      'QUILLBY <i>&</i> SONS': '<img src=x onerror=alert(1)> no idea',
      'ZORVEX #1001': 'Team lunch',
      'Statement, Feb': { files: [join(desk, 'february.csv')] },
      'Anything else?': 'I am away next week.',
    },
    async (browser) => {
      await expect(browser.getByText('empty.txt was not added: it is empty.')).toBeVisible();
      await button(browser, 'Same as the one above').click();
      await expect(browser.getByRole('status')).toContainText('5 of');
    },
  );

  await dropPaths(page, reply);
  await expect(page.getByText('Kept 6 answers from the client')).toBeVisible(SLOW_READ);
  await goTo(page, 'Ask client');
  const answer = (name: string) => page.getByRole('listitem', { name });
  await expect(answer('QUILLBY')).toContainText('<img src=x onerror=alert(1)> no idea');
  await expect(answer('A note')).toContainText('I am away next week.');
  await expect(page.getByRole('region', { name: 'Missing statements' })).not.toContainText(
    '1101, Feb',
    SLOW_READ,
  );
  await expect(page.getByLabel('Category of CHECK')).toBeFocused();
  await expectAccessible(page);

  await button(page, 'roof.jpg').click();
  await expect(page.getByRole('img', { name: 'Page 1' })).toBeVisible(SLOW_READ);
  await button(page, 'Done').click();
  await page.getByLabel('Category of CHECK').press('Enter');
  await page.keyboard.type('offi\n');
  await expect(page.getByLabel('Category of ZORVEX #1001')).toBeFocused();
  await button(page, 'Accept 2 proposals').click();
  await expect(page.getByRole('region', { name: 'Answers' })).toBeHidden();
  expect(['CHECK', 'QUILLBY', 'ZORVEX'].flatMap((words) => categoriesOf(home, words))).toEqual([
    'Repairs',
    'Office supplies',
    'Meals',
    'Meals',
  ]);

  await goTo(page, 'Transactions');
  await expect(page.getByRole('row', { name: /Mara Quill/ })).toContainText(
    'Client: Mara Quill: She fixed the roof',
  );
});
