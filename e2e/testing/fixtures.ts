import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test as base, expect, type Page } from '@playwright/test';
import { type Script, scriptedOllama } from '../../src/host/testing/scripted-ollama.ts';
import { type App, launch, type Program } from './app.ts';
import { startOnNewBooks } from './person.ts';

type Ollama = Awaited<ReturnType<typeof scriptedOllama>>;

interface Fixtures {
  home: string;
  startOllama: (script: Script) => Promise<Ollama>;
  /** A scripted Ollama with one large model. */
  ollama: Ollama;
  /** Opens the app on `home`. It is closed when the test ends, which fails if its page logged an error. */
  open: (ollamaUrl?: string, program?: Program) => Promise<App>;
  /** The window, in a conversation on new books with `ollama`. */
  page: Page;
}

export const test = base.extend<Fixtures>({
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  async home({}, provide) {
    const home = mkdtempSync(join(tmpdir(), 'hostel-'));
    await provide(home);
    rmSync(home, { recursive: true, force: true, maxRetries: 5 });
  },

  // oxlint-disable-next-line no-empty-pattern -- As above.
  async startOllama({}, provide) {
    const started: Ollama[] = [];
    await provide(async (script) => {
      const ollama = await scriptedOllama(script);
      started.push(ollama);
      return ollama;
    });
    for (const ollama of started) await ollama.close();
  },

  ollama: async ({ startOllama }, provide) => provide(await startOllama({})),

  async open({ home }, provide) {
    const apps: App[] = [];
    await provide(async (ollamaUrl, program) => {
      const app = await launch(home, ollamaUrl, program);
      apps.push(app);
      return app;
    });
    for (const { electron } of apps) await electron.close();
    expect(apps.flatMap(({ errors }) => errors)).toEqual([]);
  },

  async page({ ollama, open }, provide) {
    const { page } = await open(ollama.url);
    await startOnNewBooks(page);
    await provide(page);
  },
});

/** A scan or a huge file takes seconds to read, and many more on a busy machine. */
export const SLOW_READ = { timeout: 90_000 };

export { expect };
