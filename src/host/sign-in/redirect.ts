// Where the browser comes back to after a sign-in.
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { clipped } from '../sentences.ts';

const PATH = '/callback';

export interface Redirect {
  url: string;
  state: string;
  /** The code, and the server that says it issued it. Rejects if the person or the server says no, or with the signal's reason. */
  answer: Promise<{ authorizationCode: string; iss?: string }>;
  close(): void;
}

export async function listenForRedirect(signal: AbortSignal): Promise<Redirect> {
  const state = randomBytes(24).toString('base64url');
  const { promise: answer, resolve, reject } = Promise.withResolvers<Awaited<Redirect['answer']>>();
  // It may be given up before anyone waits for it.
  answer.catch(() => {});
  signal.addEventListener('abort', () => reject(signal.reason));

  const server = createServer((request, response) => {
    const reply = (status: number, text: string) =>
      response
        .writeHead(status, { 'content-type': 'text/plain; charset=utf-8', connection: 'close' })
        .end(text);
    const url = URL.parse(request.url ?? '', 'http://127.0.0.1');
    // Any page can send the browser here, so a request without our state neither ends nor completes the sign-in.
    if (url?.pathname !== PATH || url.searchParams.get('state') !== state)
      return void reply(400, 'This is not the sign-in that hostel is waiting for.');
    const {
      code: granted,
      iss,
      error = 'no code came back',
      error_description: why = error,
    } = Object.fromEntries(url.searchParams);
    reply(200, `${granted ? 'hostel has your answer' : 'You are not signed in'}. You can close this page.`);
    if (granted) resolve({ authorizationCode: granted, iss });
    else reject(new Error(error === 'access_denied' ? 'it was declined' : clipped(why, 200)));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}${PATH}`;
  return { url, state, answer, close: () => void server.close().unref() };
}
