// Electron's security checklist, and text that must stay text.
import { join } from 'node:path';
import type { Locator } from '@playwright/test';
import { ROOT } from './testing/app.ts';
import { expect, test } from './testing/fixtures.ts';
import { button, drop, inspect, say, startOnNewBooks } from './testing/person.ts';
import { importOf, ROWS, statementCsv } from './testing/statement.ts';

test('the page is isolated, and held by its policy', async ({ ollama, open }) => {
  const { electron, page } = await open(ollama.url);
  await expect(button(page, 'Add a client…')).toBeEnabled();

  await test.step('it reaches the bridge and nothing of Node', async () => {
    const preferences = await electron.evaluate(({ webContents }) =>
      webContents
        .getAllWebContents()
        .map((contents) =>
          (contents as unknown as { getLastWebPreferences(): unknown }).getLastWebPreferences(),
        ),
    );
    expect(preferences).toMatchObject([
      { sandbox: true, contextIsolation: true, nodeIntegration: false, webSecurity: true, webviewTag: false },
    ]);
    expect(
      await page.evaluate(() => ['require', 'process', 'Buffer'].filter((name) => name in window)),
    ).toEqual([]);
    expect(await page.evaluate(() => Object.keys(window.hostel))).toEqual([
      'platform',
      'ask',
      'saveCopy',
      'openFile',
      'chooseArchive',
      'queueFiles',
      'chooseImports',
      'attachFolder',
      'copyText',
      'nextOpenedFile',
      'noteShown',
      'popUpMenu',
      'onEvent',
      'onCommand',
    ]);
  });

  await test.step('ops are checked against the contract', async () => {
    const answers = await page.evaluate(() =>
      Promise.all([
        window.hostel.ask('unheard' as 'status', {}),
        window.hostel.ask('stop', { conversation: 7 as never }),
      ]),
    );
    expect(answers).toEqual([
      { problem: expect.stringContaining('unheard') },
      { problem: expect.stringContaining('conversation') },
    ]);
  });

  await test.step('no permission is granted', async () => {
    expect(await page.evaluate(() => Notification.requestPermission())).toBe('denied');
    expect(
      await page.evaluate(async () => (await navigator.permissions.query({ name: 'camera' })).state),
    ).toBe('denied');
  });

  await test.step('no inline script, request or picture gets through', async () => {
    // Each breach is logged as an error, which would fail the test.
    page.removeAllListeners('console');
    const breaches = await page.evaluateHandle((url) => {
      const breaches: string[] = [];
      document.addEventListener('securitypolicyviolation', (event) =>
        breaches.push(event.effectiveDirective),
      );
      document.body.append(
        Object.assign(document.createElement('script'), { text: 'document.title = "ran"' }),
      );
      new Image().src = `${url}/api/version`;
      fetch(`${url}/api/version`).catch(() => {});
      return breaches;
    }, ollama.url);
    await expect
      .poll(async () => (await breaches.jsonValue()).sort())
      .toEqual(['connect-src', 'img-src', 'script-src-elem']);
    await expect(page).toHaveTitle('hostel');
  });

  await test.step('another window gets no answer, even on the same page', async () => {
    const answer = await electron.evaluate(
      async ({ BrowserWindow }, { url, preload }) => {
        const other = new BrowserWindow({ show: false, webPreferences: { preload } });
        await other.loadURL(url);
        return other.webContents.executeJavaScript('window.hostel.ask("status", {})');
      },
      { url: page.url(), preload: join(ROOT, 'out/preload/index.cjs') },
    );
    expect(answer).toEqual({ problem: 'Only hostel’s own window may ask this.' });
  });
});

test('text from a file or a tool stays text', async ({ ollama, page }) => {
  const markup = '<b>BOLD</b><img src=x>';
  const name = '<img src=x>.csv';
  const shownIn = async (part: Locator, text: string) => {
    await expect(part).toContainText(text);
    await expect(page.locator('b:text-is("BOLD"), img[src="x"]')).toHaveCount(0);
  };
  const card = await drop(page, name, statementCsv(ROWS.with(0, { ...ROWS[0]!, description: markup })));
  await shownIn(card, name);
  ollama.reply(importOf(name), { calls: [{ name: 'purch_transactions', arguments: {} }] }, { text: 'Done.' });
  const turn = await say(page, 'import this');
  await turn.locator('.call summary').last().click();
  await shownIn(turn.getByRole('figure', { name: 'Result' }), markup);
  await shownIn(await inspect(page, name), markup);
});

test('a model’s text stays text, and only https and mailto links are opened', async ({ ollama, open }) => {
  const { electron, page } = await open(ollama.url);
  const opened = await electron.evaluateHandle(({ shell }) => {
    const opened: string[] = [];
    shell.openExternal = async (url) => void opened.push(url);
    return opened;
  });
  await startOnNewBooks(page);
  ollama.reply({
    text: `Some <b>bold</b> words, ![a chart](${ollama.url}/chart.png), [a site](https://example.com/help),
[mail](mailto:pat@example.com), [a plain site](${ollama.url}) and [a script](javascript:alert(1)).`,
  });
  const turn = await say(page, '<i>Hello</i>');

  await expect(turn).toContainText('<i>Hello</i>');
  await expect(turn).toContainText('Some <b>bold</b> words, a chart');
  await expect(turn.locator('b, i, img')).toHaveCount(0);
  await expect(turn.getByRole('link')).toHaveText(['a site', 'mail']);

  await page.evaluate((url) => [url, 'other:thing'].forEach((link) => window.open(link)), ollama.url);
  for (const link of await turn.getByRole('link').all()) await link.click();
  await expect.poll(() => opened.jsonValue()).toEqual(['https://example.com/help', 'mailto:pat@example.com']);
  expect(electron.windows()).toHaveLength(1);

  const navigation = await electron.evaluateHandle(({ webContents }) => {
    const prevented: boolean[] = [];
    webContents
      .getAllWebContents()[0]
      ?.on('will-frame-navigate', (event) => prevented.push(event.defaultPrevented));
    return prevented;
  });
  await page.evaluate((url) => location.assign(`${url}/api/version`), ollama.url);
  await expect.poll(() => navigation.jsonValue()).toEqual([true]);
});
