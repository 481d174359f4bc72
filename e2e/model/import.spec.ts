// A real model in real Ollama: HOSTEL_TEST_MODEL names it, and OLLAMA_HOST says where it is.
import { execFile } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { type Entry, Event } from '../../src/contract/events.ts';
import { environment, ROOT } from '../testing/app.ts';
import { storedRows } from '../testing/books.ts';
import { expect, test } from '../testing/fixtures.ts';
import { drop, say, SPACE, startOnNewBooks } from '../testing/person.ts';
import { ROWS, statementCsv } from '../testing/statement.ts';

const model = process.env.HOSTEL_TEST_MODEL ?? '';
const FILE = 'statement.csv';

test.beforeAll(() => expect(model, 'Set HOSTEL_TEST_MODEL to a model that Ollama has.').not.toBe(''));

function expectImportByReference(home: string, events: (Entry | Event)[]) {
  const calls = events.flatMap((event) =>
    event.type === 'call' && event.status !== 'running' ? [event] : [],
  );
  for (const call of calls) console.log(`${call.status}: ${call.tool} ${JSON.stringify(call.arguments)}`);
  for (const event of events) if (event.type === 'notice' || event.type === 'turn') console.log(event.text);

  const imported = calls.find(({ tool, status }) => tool === 'purch_import_statement' && status === 'done');
  expect(imported?.arguments.text).toBe(`@${FILE}`);
  expect(JSON.stringify(imported?.arguments).length).toBeLessThan(300);
  expect(storedRows(home)).toMatchObject(ROWS);
}

test('it imports a statement by reference through the window', async ({ home, open }) => {
  const { page } = await open();
  await page.getByLabel('Model').selectOption(model.includes(':') ? model : `${model}:latest`);
  await startOnNewBooks(page);
  await expect(await drop(page, FILE, statementCsv())).toContainText('20 rows');
  await say(page, 'import this');

  const entries = await page.evaluate(async () => {
    const listed = await window.hostel.ask('conversations', {});
    const conversation = 'reply' in listed ? listed.reply[0]?.id : undefined;
    const opened = await window.hostel.ask('connect', { conversation });
    return 'reply' in opened ? opened.reply.entries : [];
  });
  expectImportByReference(home, entries);
});

test('it imports a statement by reference through the command', async ({ home }) => {
  const file = join(home, FILE);
  writeFileSync(file, statementCsv());
  const { stdout } = await promisify(execFile)(
    join(ROOT, 'bin/hostel'),
    ['ask', 'import this', '--attach', file, '--space', SPACE, '--model', model, '--yes', '--json'],
    { env: environment(home, undefined) },
  );
  expectImportByReference(
    home,
    stdout
      .trim()
      .split('\n')
      .map((line) => Event.parse(JSON.parse(line))),
  );
});
