// The `hostel` command, on the window's data folder.
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { environment, ROOT } from './app.ts';
import { run } from './elsewhere.ts';

export const hostel = (home: string, ollama: string, ...args: string[]) =>
  run(join(ROOT, 'bin/hostel'), args, { env: environment(home, ollama) });

export async function latestConversation(page: Page) {
  const answer = await page.evaluate(() => window.hostel.ask('conversations', {}));
  if ('problem' in answer) throw new Error(answer.problem);
  return answer.reply[0]!.id;
}
