// Starts the built app in real Electron, on a data folder of its own.
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { _electron, type ElectronApplication, type Page } from '@playwright/test';

export const ROOT = join(import.meta.dirname, '../..');
export const ELECTRON = createRequire(import.meta.url)('electron') as string;
export const APP_ARGUMENTS = [ROOT, '--lang=en-US', ...(process.env.NO_SANDBOX ? ['--no-sandbox'] : [])];

export interface App {
  electron: ElectronApplication;
  page: Page;
  /** Uncaught errors and console errors of the page, which include breaches of its policy. */
  errors: string[];
}

export const environment = (home: string, ollama: string | undefined) => ({
  ...(process.env as Record<string, string>),
  HOSTEL_HOME: home,
  // The app would otherwise start this computer's own Ollama when a scripted one is down.
  ...(ollama && { OLLAMA_HOST: ollama, HOSTEL_OLLAMA: join(home, 'no-ollama') }),
});

/** Another way to start the app than Electron on the checkout. */
export interface Program {
  executablePath?: string;
  args?: string[];
  env?: Record<string, string>;
}

export async function launch(home: string, ollama: string | undefined, program: Program = {}): Promise<App> {
  const electron = await _electron.launch({
    executablePath: ELECTRON,
    args: APP_ARGUMENTS,
    ...program,
    env: { ...environment(home, ollama), ...program.env },
    locale: 'en-US',
  });
  const page = await electron.firstWindow();
  const errors: string[] = [];
  page.on('pageerror', ({ message }) => errors.push(message));
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  return { electron, page, errors };
}
