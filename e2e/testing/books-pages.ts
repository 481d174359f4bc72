// What a person does on the pages of the books.
import { mkdirSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, type Locator, type Page } from '@playwright/test';
import type { App } from './app.ts';
import { button, SPACE } from './person.ts';

export async function openNewBooks(page: Page) {
  const skip = button(page, 'Continue without a model');
  await expect(skip.or(page.getByLabel('Name', { exact: true }))).toBeVisible();
  if (await skip.isVisible()) await skip.click();
  await page.getByLabel('Name').fill(SPACE);
  await button(page, 'Open the books').click();
  await expect(page.getByText('Drop a folder of statements here')).toBeVisible();
}

export async function goTo(page: Page, name: string) {
  await button(page.getByRole('navigation'), name).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(`${SPACE}’s books ${name}`);
}

/** Drags files or folders in from the disk, as the system would. */
export async function dropPaths(page: Page, ...files: string[]) {
  const session = await page.context().newCDPSession(page);
  const data = { items: [], files, dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop'] as const)
    await session.send('Input.dispatchDragEvent', { type, x: 600, y: 400, data });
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
    await expect(save).toBeEnabled();
    return readdirSync(folder).map((name) => ({ name, text: readFileSync(join(folder, name), 'utf8') }));
  };
}
