import { app, session, shell } from 'electron';
import { pageUrl } from './page.ts';

const OPENABLE = new Set(['https:', 'mailto:']);

function openOutside(link: string) {
  const url = URL.parse(link);
  if (url && OPENABLE.has(url.protocol)) void shell.openExternal(url.href);
}

/** The page shows text from models, files and servers, so it may go nowhere, open nothing and be granted nothing. */
export function lockDown() {
  session.defaultSession.setPermissionRequestHandler((_contents, _permission, grant) => grant(false));
  session.defaultSession.setPermissionCheckHandler(() => false);
  if (process.platform !== 'darwin') {
    session.defaultSession.setSpellCheckerEnabled(false);
    // Outside macOS the spell checker downloads a dictionary for each of its languages, even when it is off.
    session.defaultSession.setSpellCheckerLanguages([]);
  }

  app.on('web-contents-created', (_, contents) => {
    contents.on('will-frame-navigate', (event) => {
      if (event.url !== pageUrl) event.preventDefault();
    });
    contents.on('will-attach-webview', (event) => event.preventDefault());
    contents.setWindowOpenHandler(({ url }) => {
      openOutside(url);
      return { action: 'deny' };
    });
  });
}
