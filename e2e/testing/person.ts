// What a person does in the window.
import { AxeBuilder } from '@axe-core/playwright';
import { expect, type Locator, type Page } from '@playwright/test';
import type { App } from './app.ts';

export const SPACE = 'Acme';

export const button = (within: Page | Locator, name: string | RegExp) =>
  within.getByRole('button', { name, exact: true });
export const messageBox = (page: Page) => page.getByRole('textbox', { name: 'Message' });
export const card = (page: Page, name: string) => page.getByRole('region', { name, exact: true });
export const receipts = (page: Page) => page.getByRole('list', { name: 'Receipt' });

/** Opens what the search finds by this very name: a client, a page, a payee or a conversation. */
export async function search(page: Page, name: string, typed = name) {
  await button(page.getByRole('navigation'), 'Search').click();
  await page.getByRole('combobox', { name: 'Search' }).fill(typed);
  await page.getByRole('option').getByText(name, { exact: true }).first().click();
}

export const newConversation = (page: Page) =>
  button(page.getByRole('navigation'), 'New conversation').first().click();

export const openLatestConversation = (page: Page) =>
  card(page, 'Conversations').getByRole('button').first().click();

export async function startOnNewBooks(page: Page, name = SPACE) {
  await newConversation(page);
  await page.getByLabel('Books', { exact: true }).selectOption({ label: 'New books…' });
  await page.getByLabel('Name').fill(name);
  await button(page, 'Start conversation').click();
  await expect(messageBox(page)).toBeFocused();
}

export async function send(page: Page, text: string) {
  await messageBox(page).fill(text);
  await expect(button(page, 'Send')).toBeEnabled();
  await messageBox(page).press('Enter');
}

/** Does something that ends a turn, and gives that turn's part of the conversation. */
export async function turnAfter(page: Page, act: () => Promise<void>) {
  const before = await receipts(page).count();
  await act();
  await expect(receipts(page)).toHaveCount(before + 1);
  return page.getByRole('article').nth(before);
}

export const say = (page: Page, text: string) => turnAfter(page, () => send(page, text));

export async function drop(page: Page, name: string, content: string | Uint8Array) {
  const dataTransfer = await page.evaluateHandle(
    ({ name, base64 }) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([Uint8Array.fromBase64(base64)], name));
      return transfer;
    },
    { name, base64: Buffer.from(content).toString('base64') },
  );
  await page.getByRole('main').dispatchEvent('dragover', { dataTransfer });
  await expect(page.getByText('Drop to attach')).toBeVisible();
  await page.getByRole('main').dispatchEvent('drop', { dataTransfer });
  return card(page, name);
}

/** Leaves the system's clipboard alone, since that is the person's own when tests run on their desk. */
export const paste = (page: Page, text: string) =>
  messageBox(page).evaluate((box, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', text);
    box.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }));
  }, text);

export async function inspect(page: Page, name: string) {
  await button(page, name).click();
  return page.getByRole('dialog', { name });
}

export const chooseFromMenu = ({ electron }: App, id: string) =>
  electron.evaluate(({ Menu }, id) => void Menu.getApplicationMenu()?.getMenuItemById(id)?.click(), id);

export async function expectAccessible(page: Page) {
  for (const colorScheme of ['dark', 'light'] as const) {
    await page.emulateMedia({ colorScheme });
    // Electron cannot open the blank page that axe otherwise works in.
    const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
    expect(violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html).join('\n')}`)).toEqual(
      [],
    );
  }
}
