import { storedRows } from '../testing/books.ts';
import { expect, test } from '../testing/fixtures.ts';
import { drop, say, startOnNewBooks } from '../testing/person.ts';
import { ROWS, statementCsv } from '../testing/statement.ts';
import { testModel } from './model.ts';

const model = testModel();
const FILE = 'statement.csv';

test('it imports a statement by reference through the window', async ({ home, open }) => {
  const { page } = await open();
  await page
    .getByLabel('Model', { exact: true })
    .selectOption(model.includes(':') ? model : `${model}:latest`);
  await startOnNewBooks(page);
  await expect(await drop(page, FILE, statementCsv())).toContainText('20 rows');
  await say(page, 'import this');
  await page.screenshot({ path: test.info().outputPath('imported.png') });

  const entries = await page.evaluate(async () => {
    const listed = await window.hostel.ask('conversations', {});
    const conversation = 'reply' in listed ? listed.reply[0]?.id : undefined;
    const opened = await window.hostel.ask('connect', { conversation });
    return 'reply' in opened ? opened.reply.entries : [];
  });
  for (const entry of entries)
    console.log(
      entry.type === 'call'
        ? `${entry.status}: ${entry.tool} ${JSON.stringify(entry.arguments)}`
        : entry.text,
    );
  const imported = entries.filter((entry) => entry.type === 'call').find(({ status }) => status === 'done');
  expect(imported?.arguments.text).toBe(`@${FILE}`);
  expect(JSON.stringify(imported?.arguments).length).toBeLessThan(300);
  expect(storedRows(home)).toMatchObject(ROWS);
});
