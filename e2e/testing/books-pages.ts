// What a person does on the pages of the books.
import { mkdirSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, type Locator, type Page } from '@playwright/test';
import { booksName } from '../../src/contract/books-name.ts';
import type { App } from './app.ts';
import { button, search, SPACE } from './person.ts';

/** Adds a client from the board, with details by their labels, and comes to their Import page. */
export async function addClient(page: Page, name: string, details: Record<string, string> = {}) {
  await button(page.getByRole('navigation'), 'All clients').click();
  await button(page, 'Add a client…').click();
  const dialog = page.getByRole('dialog');
  for (const [label, value] of Object.entries({ Name: name, ...details })) {
    const field = dialog.getByLabel(label, { exact: true });
    await (['Name', 'Country'].includes(label) ? field.fill(value) : field.selectOption({ label: value }));
  }
  await button(dialog, 'Add').click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(`${booksName(name)} Import`);
  await expect(dialog).toBeHidden();
}

export const openNewBooks = (page: Page) => addClient(page, SPACE, { Country: '' });

/** Opens a page of the client who is in the sidebar, wherever its place is. */
export async function goTo(page: Page, name: string, space = SPACE) {
  await search(page, name);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(`${booksName(space)} ${name}`);
}

/** Drags files or folders in from the disk, as the system would. */
export const dropPaths = (page: Page, ...files: string[]) => dropAt(page, 600, ...files);

export async function dropAt(page: Page, x: number, ...files: string[]) {
  const session = await page.context().newCDPSession(page);
  const data = { items: [], files, dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop'] as const)
    await session.send('Input.dispatchDragEvent', { type, x, y: 400, data });
}

export const months = (page: Page, state: string) =>
  page.getByRole('region', { name: 'Accounts by month' }).getByRole('button', { name: `: ${state}` });

export const lastChange = (page: Page) => page.getByRole('region', { name: 'Last change' });

/** Calls a tool of the books as the person, behind the pages' back. */
export async function callTool(page: Page, tool: string, input: Record<string, unknown> = {}) {
  const asked = JSON.stringify({ space: SPACE, tool, arguments: input });
  expect(await page.evaluate(`window.hostel.ask('call', ${asked})`)).toMatchObject({
    reply: { status: 'done' },
  });
}

/** Answers the system's dialogs: each file is saved in `folder` by the name that it offers, and the last one is opened. */
export async function savingIn({ electron, page }: App, folder: string) {
  await electron.evaluate(({ dialog }, folder) => {
    let filePath = '';
    dialog.showSaveDialog = async (...given: unknown[]) => {
      const { defaultPath } = given.at(-1) as { defaultPath: string };
      filePath = `${folder}/${defaultPath.split('/').at(-1)}`;
      return { canceled: false, filePath };
    };
    dialog.showOpenDialog = async () => ({ canceled: false, filePaths: [filePath] });
  }, folder);
  /** Clicks, and gives the files that are saved. */
  return async (save: Locator) => {
    rmSync(folder, { recursive: true, force: true });
    mkdirSync(folder);
    await save.click();
    await expect.poll(() => readdirSync(folder)).not.toEqual([]);
    await expect(page.getByLabel('Last export')).toContainText('Saved');
    await expect(page.getByLabel('Last export').locator('.spinner')).toHaveCount(0);
    return readdirSync(folder).map((name) => ({ name, text: readFileSync(join(folder, name), 'utf8') }));
  };
}
