// The form of questions: saved by the bookkeeper, and filled in by the client in a browser of their own.
import { mkdirSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, type Page } from '@playwright/test';
import { type App, APP_ARGUMENTS, launch } from './app.ts';
import { savingIn } from './books-pages.ts';
import { button } from './person.ts';

/** `files` are paths. */
export type Answer = string | { text?: string; who?: string; files?: string[] };

/** On the Ask client page: saves the form in `folder`, copies the email, and gives the form's path. */
export async function saveForm(app: App, folder: string): Promise<string> {
  mkdirSync(folder, { recursive: true });
  await savingIn(app, folder);
  await button(app.page, 'Save the form…').click();
  await button(app.page, 'Copy the email').click();
  await expect(app.page.getByRole('dialog')).toBeHidden();
  return join(
    folder,
    readdirSync(folder).find((name) => name.endsWith('.html'))!,
  );
}

/** Answers each question that has those words in its title, and gives the path of the file that the form saves. */
export async function answerInBrowser(
  form: string,
  answers: Record<string, Answer>,
  beforeSaving?: (page: Page) => Promise<void>,
): Promise<string> {
  const profile = mkdtempSync(join(tmpdir(), 'browser-'));
  const { electron, page, errors } = await launch(profile, undefined, {
    args: APP_ARGUMENTS.with(0, join(import.meta.dirname, 'browser.cjs')),
    env: { BROWSER_FILE: form, BROWSER_PROFILE: profile },
  });
  try {
    await expect(page.getByRole('status')).toContainText('answered');
    for (const [words, answer] of Object.entries(answers)) {
      const { text, who, files } = typeof answer === 'string' ? { text: answer } : answer;
      const question = page.getByRole('group', { name: words }).first();
      if (who) await question.getByLabel(/^Who/).fill(who);
      if (text) await question.locator('textarea').fill(text);
      if (files) await question.getByLabel(/^Add/).setInputFiles(files);
    }
    await beforeSaving?.(page);
    await button(page, 'Save my answers').click();
    const downloaded = () => electron.evaluate(() => (globalThis as { downloaded?: string }).downloaded);
    await expect.poll(downloaded).toBeTruthy();
    expect(errors).toEqual([]);
    return (await downloaded())!;
  } finally {
    // Closing would wait on the form's warning about unsaved answers.
    await electron.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0]?.destroy());
    await electron.close();
    rmSync(profile, { recursive: true, force: true, maxRetries: 5 });
  }
}
