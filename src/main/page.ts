// Where the window's page comes from: the build, under a scheme of our own so that it has an origin and no
// reach into the file system, or Vite's server under `npm run dev`.
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { app, net, protocol, session } from 'electron';

const SCHEME = 'hostel';
const devServer = app.isPackaged ? undefined : process.env.ELECTRON_RENDERER_URL;

export const pageUrl = new URL(devServer ?? `${SCHEME}://app/index.html`).href;

const policy = (own: string, connect: string) =>
  [
    "default-src 'none'",
    `script-src ${own}`,
    `style-src ${own}`,
    'img-src data:',
    'media-src data:',
    `connect-src ${connect}`,
    "base-uri 'none'",
    "form-action 'none'",
    "frame-ancestors 'none'",
  ].join('; ');

/** Must run before the app is ready. */
export function registerPageScheme() {
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true, codeCache: true } },
  ]);
}

function serveBuild() {
  const folder = pathToFileURL(join(import.meta.dirname, '../renderer')).href;
  protocol.handle(SCHEME, async (request) => {
    // Parsing has already resolved every `..`, so the path stays inside the folder.
    const file = await net.fetch(folder + new URL(request.url).pathname);
    const headers = new Headers(file.headers);
    headers.set('Content-Security-Policy', policy("'self'", "'none'"));
    return new Response(file.body, { headers });
  });
}

/** Hot reload needs inline scripts and styles, and its socket. */
function guardDevServer() {
  const relaxed = policy("'self' 'unsafe-inline'", "'self'");
  session.defaultSession.webRequest.onHeadersReceived(({ responseHeaders }, respond) =>
    respond({ responseHeaders: { ...responseHeaders, 'Content-Security-Policy': [relaxed] } }),
  );
}

export const servePage = devServer ? guardDevServer : serveBuild;
