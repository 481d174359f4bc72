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
  // Outside macOS the spell checker would download its dictionaries.
  session.defaultSession.setSpellCheckerEnabled(process.platform === 'darwin');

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
