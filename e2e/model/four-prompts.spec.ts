// A real model takes a statement from its file to a total, and the books are checked after each prompt.
import { execFile } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { Event, TurnEntry } from '../../src/contract/events.ts';
import { environment, ROOT } from '../testing/app.ts';
import { storedRows } from '../testing/books.ts';
import { expect, test } from '../testing/fixtures.ts';
import { SPACE } from '../testing/person.ts';
import { ROWS, statementCsv } from '../testing/statement.ts';
import { testModel } from './model.ts';

const model = testModel();
const FILE = 'statement.csv';

async function ask(home: string, text: string, ...flags: string[]) {
  const { stdout } = await promisify(execFile)(
    join(ROOT, 'bin/hostel'),
    ['ask', text, ...flags, '--space', SPACE, '--conversation', 'test', '--model', model, '--json'],
    { env: environment(home, undefined), maxBuffer: 2 ** 26 },
  );
  const events = stdout
    .trim()
    .split('\n')
    .map((line) => Event.parse(JSON.parse(line)));
  const calls = events.flatMap((event) =>
    event.type === 'call' && event.status !== 'running' ? [event] : [],
  );
  const turn = TurnEntry.parse(events.at(-1));
  console.log(`> ${text}`);
  for (const call of calls) console.log(`${call.status}: ${call.tool} ${JSON.stringify(call.arguments)}`);
  for (const event of events) if (event.type === 'notice') console.log(`${event.rule}: ${event.text}`);
  console.log(turn.text, JSON.stringify(turn.usage));
  expect.soft(turn).toMatchObject({ outcome: 'answered', warnings: [] });
  return { ...turn, calls };
}

test('it imports by reference, proposes, applies a correction and reads the total, through the command', async ({
  home,
}) => {
  const unreviewed = () => storedRows(home).filter(({ status }) => status === 'unreviewed');
  writeFileSync(join(home, FILE), statementCsv());

  const { calls } = await ask(home, 'import this', '--attach', join(home, FILE));
  expect(calls.find(({ status }) => status === 'done')?.arguments.text).toBe(`@${FILE}`);
  expect(storedRows(home)).toMatchObject(ROWS);

  const proposed = await ask(home, 'Categorise these, and show me before you save anything.');
  expect(proposed.writes.at(-1)?.status).toBe('proposed');
  expect(unreviewed()).toHaveLength(ROWS.length);

  await ask(home, 'Olive Street Kitchen should be Travel. Otherwise fine, go ahead.');
  expect(unreviewed()).toEqual([]);
  expect(storedRows(home).find(({ description }) => description.startsWith('OLIVE'))?.category).toBe(
    'Travel',
  );

  const spent = await ask(home, 'How much did I spend?');
  const total = ROWS.reduce((sum, { amount }) => sum + Math.max(0, -amount), 0) / 100;
  expect(spent.receipt).toContainEqual(expect.objectContaining({ status: 'read' }));
  expect(spent.text).toContain(total.toLocaleString('en-US', { minimumFractionDigits: 2 }));

  expect((await ask(home, 'Thanks!')).writes).toEqual([]);
});
