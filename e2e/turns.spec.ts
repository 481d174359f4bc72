import { storedRows } from './testing/books.ts';
import { expect, test } from './testing/fixtures.ts';
import {
  button,
  drop,
  expectAccessible,
  newConversation,
  say,
  send,
  startOnNewBooks,
  turnAfter,
} from './testing/person.ts';
import { importOf, ROWS, statementCsv } from './testing/statement.ts';

test('a slow model shows what it is doing, and Stop ends its turn', async ({ ollama, page }) => {
  const footer = page.getByRole('contentinfo');

  await test.step('before the first token', async () => {
    ollama.reply({ delayMs: 600_000 });
    await send(page, 'Hello?');
    await expect.poll(() => ollama.requests.length).toBe(1);
    await expect(footer).toContainText(/(Loading the model|Reading)(?!0:00)\d:\d\d/);
    await turnAfter(page, () => button(footer, 'Stop').click());
  });

  await test.step('in the middle of an answer', async () => {
    ollama.reply({ thinking: 'They want a greeting.', text: 'Good *morning* to', hang: true });
    await send(page, 'Hello again');
    await expect(page.getByRole('log').locator('em')).toHaveText('morning');
    await expect(footer.getByRole('status')).toHaveText('Answering');
    await expect(page.getByText('They want a greeting.')).toHaveCount(0);
    await page.getByText('The model’s thinking').click();
    await expect(page.getByText('They want a greeting.')).toBeVisible();

    const turn = await turnAfter(page, () => button(footer, 'Stop').click());
    await expect(turn).toContainText(/stopped/i);
    await expect(button(footer, 'Stop')).toHaveCount(0);
  });

  ollama.reply({ text: 'Still here.' });
  await expect(await say(page, 'Are you there?')).toContainText('Still here.');
  await expect(footer).toContainText(/scripted:26b.*Context \d+% full.*GB memory free/);
});

test('a call opens to its arguments and result, and its receipt undoes it', async ({
  home,
  ollama,
  page,
}) => {
  await drop(page, 'statement.csv', statementCsv());
  ollama.reply(importOf('statement.csv'), { text: 'Imported.' });
  const turn = await say(page, 'import this');
  expect(storedRows(home)).toHaveLength(20);

  await turn.locator('summary', { hasText: 'Written' }).click();
  await expect(turn.getByRole('figure', { name: 'Arguments' })).toContainText('"text": "@statement.csv"');
  await expect(turn.getByRole('figure', { name: 'Result' })).toContainText('reconciled');
  await expect(turn).toContainText(/purch_import_statement\d.* m?s/);

  await button(turn, 'Undo').click();
  await expect(turn.getByRole('list', { name: 'Receipt' })).toContainText('Undone');
  await expect(button(turn, 'Undo')).toHaveCount(0);
  expect(storedRows(home)).toEqual([]);
});

test('whatever the model claims, notices, warnings and the receipt tell the truth', async ({
  home,
  ollama,
  page,
}) => {
  await test.step('a refused write that the model calls done', async () => {
    await drop(page, 'short.csv', statementCsv(ROWS.slice(1)));
    const claim = { text: 'I have imported all 20 transactions.' };
    ollama.reply(importOf('short.csv'), claim, claim);
    const turn = await say(page, 'import this');

    await expect(turn.getByRole('note', { name: 'Notice' }).first()).toBeVisible();
    await expect(turn.getByRole('note', { name: 'Warning' })).toHaveCount(2);
    await expect(turn.getByRole('list', { name: 'Receipt' })).toContainText(/12\.40.*Nothing was written/);
    expect(storedRows(home)).toEqual([]);
  });

  await test.step('a figure from nowhere', async () => {
    ollama.clear();
    const text = `# Spending\n\nYou spent $9,876.54.\n\n- [ ] Check it\n\n${'| Wide '.repeat(40)}|\n${'|-'.repeat(40)}|`;
    ollama.reply({ text }, { text });
    const turn = await say(page, 'What did I spend?');
    await expect(turn.getByRole('note', { name: 'Warning' })).toContainText('$9,876.54');
    await expectAccessible(page);
  });
});

test('a turn that ends without an answer offers a way on', async ({ ollama, page }) => {
  await test.step('Continue, after ten steps', async () => {
    for (let limit = 1; limit <= 10; limit++)
      ollama.reply({ calls: [{ name: 'purch_transactions', arguments: { limit } }] });
    await expect(
      (await say(page, 'Look around.')).getByText('Read 0 transactions.', { exact: true }),
    ).toHaveCount(1);
    ollama.reply({ text: 'The books are empty.' });
    const turn = await turnAfter(page, () => button(page, 'Continue').click());
    await expect(turn).toContainText('The books are empty.');
    await expect(button(page, 'Continue')).toHaveCount(0);
  });

  await test.step('a module that is off', async () => {
    const offered = () =>
      ollama.requests.at(-1)?.tools?.some((tool) => tool.function.name === 'purch_accounts');
    await newConversation(page);
    await page.getByText('Advanced').click();
    await page.getByLabel('Everyday requests').uncheck();
    await startOnNewBooks(page, 'Birch');
    ollama.reply(
      { calls: [{ name: 'purch_accounts', arguments: {} }] },
      { text: 'Reports are off.' },
      { text: 'For which day?' },
    );
    await say(page, 'Show me the balance sheet.');
    expect(offered()).toBe(false);
    await button(page, 'Add Reports').click();
    await expect(page.getByText('Reports added')).toBeVisible();
    await say(page, 'Try now.');
    expect(offered()).toBe(true);
  });
});

test('a model too large for memory loads only when the person says so', async ({ startOllama, open }) => {
  const ollama = await startOllama({ bytes: 4e12 });
  const { page } = await open(ollama.url);
  await startOnNewBooks(page);
  await expect(await say(page, 'Hello')).toContainText('memory');
  expect(ollama.requests).toEqual([]);

  ollama.reply({ text: 'Hello to you.' });
  await expect(await turnAfter(page, () => button(page, 'Load it anyway').click())).toContainText(
    'Hello to you.',
  );
});

test('a full conversation leads to a new one on the same books', async ({ startOllama, open }) => {
  const ollama = await startOllama({ contextLimit: 8192 });
  const { page } = await open(ollama.url);
  await startOnNewBooks(page);
  ollama.reply({ error: { status: 400, text: 'the input length exceeds the context length' } });
  await say(page, 'Hello');
  await button(page, 'New conversation on these books').click();

  await expect(page.getByRole('heading', { level: 1 })).toHaveText('New conversation');
  await expect(page.getByRole('main')).toContainText('Acme’s books');
});
