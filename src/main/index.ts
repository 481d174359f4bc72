import { join } from 'node:path';
import { app, dialog, safeStorage, shell } from 'electron';
import { findHome } from '../host/home.ts';
import { createHost, type Host } from '../host/host.ts';
import { serveWindow } from './ipc.ts';
import { keyringSecrets } from './keyring.ts';
import { installMenu } from './menu.ts';
import { createMishaps } from './mishaps.ts';
import { announce } from './notifications.ts';
import { listenForOpenedFiles } from './opened-files.ts';
import { registerPageScheme, servePage } from './page.ts';
import { lockDown } from './security.ts';
import { sendEvent, showWindow } from './window.ts';

/** Holds the quit back until the host has stopped its turns and servers. */
function closeBeforeQuit(host: Host) {
  app.once('will-quit', (event) => {
    event.preventDefault();
    void host.close().finally(() => app.exit());
  });
}

const openHost = (home: string) =>
  createHost({
    home,
    programs: {
      books: join(import.meta.dirname, 'books.js'),
      worker: join(import.meta.dirname, 'worker.js'),
    },
    resumeIntake: true,
    secrets: keyringSecrets(home, safeStorage),
    emit(event) {
      // The host gives out only https and loopback addresses to sign in at.
      if (event.type === 'authorize') return void shell.openExternal(event.url);
      sendEvent(event);
      announce(event);
    },
  });

async function start(home: string) {
  const mishaps = createMishaps(home);
  mishaps.watch();
  let host: Host | undefined;
  while (!host) {
    try {
      host = openHost(home);
    } catch (error) {
      if (!(await mishaps.afterFailedStart(error))) return app.exit(1);
    }
  }
  closeBeforeQuit(host);
  lockDown();
  servePage();
  serveWindow(host, home);
  installMenu(host, home);
  showWindow();

  app.on('second-instance', showWindow);
  app.on('activate', showWindow);
  app.on('window-all-closed', () => {
    if (process.platform !== 'darwin') app.quit();
  });
}

function giveUp(error: Error) {
  dialog.showErrorBox('hostel cannot start', error.message);
  app.exit(1);
}

const home = findHome(process.env);
// The single-instance lock lives here too, so there is one instance for each data folder.
app.setPath('userData', join(home, 'window'));

if (app.requestSingleInstanceLock()) {
  registerPageScheme();
  listenForOpenedFiles();
  app
    .whenReady()
    .then(() => start(home))
    .catch(giveUp);
} else {
  app.quit();
}
