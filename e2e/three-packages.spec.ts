import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { hostOn } from '../src/host/testing/harness.ts';
import { dropPaths, savingIn } from './testing/books-pages.ts';
import { answerInBrowser, saveForm } from './testing/client-answers.ts';
import { hostel } from './testing/command.ts';
import { expect, SLOW_READ, test } from './testing/fixtures.ts';
import { button, card } from './testing/person.ts';
import { endOf, keepUpTo, NAMES, PUZZLE, writeLatestMonth } from './testing/three-clients.ts';

/** Counts what really reaches the page, so that the guide's figures cannot drift. Each call gives those since the last. */
async function countingInput(page: Page) {
  const counts = await page.evaluateHandle(() => {
    const counts = { clicks: 0, keys: 0 };
    addEventListener('pointerdown', () => counts.clicks++, true);
    addEventListener('keydown', ({ key }) => key === 'Shift' || counts.keys++, true);
    return counts;
  });
  return () =>
    counts.evaluate((counts) => {
      const since = { ...counts };
      Object.assign(counts, { clicks: 0, keys: 0 });
      return since;
    });
}

test('three clients go from one drop to three packages, with one client’s answers on the way', async ({
  home,
  ollama,
  open,
}) => {
  test.slow();
  const host = hostOn(home, ollama.url);
  for (const client of NAMES) await keepUpTo(host, client, 11);
  await host.close();
  const app = await open(ollama.url);
  const { page } = app;
  const nextStep = (words: RegExp) => button(page.getByRole('navigation'), words);
  await expect(page.getByText('3 clients, 3 with work')).toBeVisible();
  const input = await countingInput(page);

  await dropPaths(page, writeLatestMonth(join(home, 'latest')));
  await expect(button(card(page, 'Clients'), /^Review \d rows/)).toHaveCount(3, SLOW_READ);

  const packages: string[] = [];
  async function closeAndSave() {
    const [saved] = await save(button(page, 'Close and save package…'));
    expect(saved!.text).toMatch(/^%PDF/);
    packages.push(saved!.name.replace(/ \w+ \d{4}\.pdf$/, ''));
  }

  const form = await test.step('the bakery has a row that only the client can explain', async () => {
    await button(page, 'Review 7 rows').click();
    await button(page, 'Accept 6 sure').click();
    await expect(page.getByLabel(/^Category for R Okonkwo/)).toBeFocused();
    await input();
    await page.keyboard.press('?');
    await button(page, 'See the questions').click();
    const form = await saveForm(app, join(home, 'sent'));
    expect(await input()).toEqual({ clicks: 3, keys: 1 });
    return form;
  });

  const save = await savingIn(app, join(home, 'saved'));
  for (const client of NAMES.slice(1))
    await test.step(`${client} has a routine month`, async () => {
      await nextStep(new RegExp(`^Next client: ${client} Review 4 rows`)).click();
      await button(page, 'Accept 4 sure').click();
      await button(page, 'See the close checklist').click();
      await closeAndSave();
      expect(await input()).toEqual({ clicks: 4, keys: 0 });
    });

  await test.step('the bakery answers in a browser, and the reply is dropped on the board', async () => {
    await button(page, 'All clients').click();
    await expect(button(page, 'Awaiting 1 answer')).toBeVisible();
    await dropPaths(page, await answerInBrowser(form, { [PUZZLE]: 'Repairs to the oven door' }));
    await button(page, 'Accept 1 answer').click(SLOW_READ);
    await expect(card(page, 'Answers')).toContainText('Repairs to the oven door');
    await button(page, 'Accept 1 proposal').click();
    await nextStep(/^Next step Close/).click();
    await closeAndSave();
    expect(await input()).toEqual({ clicks: 5, keys: 0 });
  });

  expect(packages.sort()).toEqual(NAMES.map((client) => `${client} - Financial package`));
  await button(page, 'All clients').click();
  await expect(page.getByText('3 clients, none with work')).toBeVisible();
  const done = { closedThrough: endOf(1), unreviewed: 0, questions: 0, missing: 0, unsettled: 0 };
  const listed = await hostel(home, ollama.url, 'clients', '--json');
  expect(JSON.parse(listed)).toMatchObject(NAMES.map((space) => ({ space, ...done })));
  const coded = await hostel(
    home,
    ollama.url,
    'call',
    'purch_transactions',
    `{"q":"${PUZZLE}"}`,
    '--space',
    NAMES[0]!,
  );
  expect(JSON.parse(coded).items).toMatchObject([{ category: 'Repairs' }]);
});
