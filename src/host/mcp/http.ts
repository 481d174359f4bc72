// A server at an address. Every request goes through one fetch, which signs it and names what went wrong.
import {
  isJSONRPCErrorResponse,
  SSEClientTransport,
  StreamableHTTPClientTransport,
} from '@modelcontextprotocol/client';
import type { UrlEntry } from '../../contract/servers.ts';
import { patientFetch } from '../patient-fetch.ts';
import { clipped, messageOf } from '../sentences.ts';
import { namesNewerProtocol, NEWER_PROTOCOL, Trouble } from './diagnosis.ts';
import type { Line } from './line.ts';
import { presetFacts } from './presets.ts';
import { hide, secretsOf } from './secrecy.ts';

/** One server's sign-in. */
export interface Credentials {
  token(): Promise<string | undefined>;
  /** A token to replace one that was turned down, if the sign-in still holds. */
  renew(stale: string): Promise<string | undefined>;
  /** Told of a 401 or 403. Says whether signing in would help. */
  challenged(response: Response): Promise<boolean>;
}

const NEVER_CONNECTED =
  /^(ECONNREFUSED|ENOTFOUND|EAI_AGAIN|E(HOST|NET)UNREACH|UND_ERR_CONNECT_TIMEOUT)$|CERT/;

export const rateLimit = (entry: UrlEntry): string =>
  `has had too many requests. ${presetFacts(entry)?.rateLimitAdvice ?? 'Wait a while, and try again.'}`;

function unreachable(error: unknown, { url }: UrlEntry): Trouble {
  const cause = error instanceof Error && error.cause instanceof Error ? error.cause : error;
  const code = cause instanceof Error && 'code' in cause ? String(cause.code) : messageOf(cause);
  return new Trouble('unreachable', `cannot be reached at ${new URL(url).host} (${code}).`, {
    unsent: NEVER_CONNECTED.test(code),
  });
}

async function refusal(response: Response, entry: UrlEntry, credentials?: Credentials): Promise<Trouble> {
  const { status } = response;
  const body = hide(await response.text().catch(() => ''), [
    ...secretsOf(entry),
    (await credentials?.token()) ?? '',
  ]);
  const said = body.trim() && !body.includes('</') ? ` It said: ${clipped(body.trim(), 300)}` : '';
  if (status === 429) return new Trouble('rate-limited', rateLimit(entry), { status });
  if (status === 401 || status === 403) {
    if (await credentials?.challenged(response))
      return new Trouble('needs-sign-in', 'needs you to sign in.', { status });
    const need = Object.keys(entry.headers ?? {}).length
      ? 'did not accept its key'
      : 'needs a key, sent as a header';
    return new Trouble('needs-key', `${need} (HTTP ${status}).${said}`, { status });
  }
  if (namesNewerProtocol(body)) return new Trouble('newer-protocol', NEWER_PROTOCOL, { status });
  const advice = status === 404 || status === 405 ? ' Check its address.' : '';
  return new Trouble('failed', `answered with HTTP ${status}.${advice}${said}`, {
    status,
    unsent: status < 500,
  });
}

/** In the new revision, whose requests name their method in a header, a server's own refusal comes with a 400. */
async function isAnswer(response: Response, { headers }: RequestInit): Promise<boolean> {
  if (response.status !== 400 || !new Headers(headers).has('mcp-method')) return false;
  const body: unknown = await response
    .clone()
    .json()
    .catch(() => undefined);
  return isJSONRPCErrorResponse(body) && body.id !== undefined;
}

function headersOf({ headers = {} }: UrlEntry): Headers {
  const all = new Headers();
  for (const [name, value] of Object.entries(headers)) {
    try {
      all.set(name, value);
    } catch {
      throw new Trouble(
        'mistake',
        `has a header, ${JSON.stringify(name)}, with characters that no header may hold.`,
      );
    }
  }
  return all;
}

export function httpLine(kind: 'http' | 'sse', entry: UrlEntry, credentials?: Credentials): Line {
  let trouble: Trouble | undefined;
  const sent = new Set<string>();
  const tokens = () => [...sent];

  function send(url: string | URL, init: RequestInit, token?: string): Promise<Response> {
    const headers = headersOf(entry);
    for (const [name, value] of new Headers(init.headers)) headers.set(name, value);
    if (token) {
      headers.set('authorization', `Bearer ${token}`);
      sent.add(token);
    }
    return patientFetch(url, { ...init, headers: [...headers] }).catch((error: unknown) => {
      throw init.signal?.aborted ? error : unreachable(error, entry);
    });
  }

  async function signed(url: string | URL, init: RequestInit = {}): Promise<Response> {
    const token = await credentials?.token();
    let response = await send(url, init, token);
    const renewed = response.status === 401 && token && (await credentials?.renew(token));
    if (renewed) {
      await response.body?.cancel();
      response = await send(url, init, renewed);
    }
    // Streamable HTTP can do without its GET and its DELETE.
    if (response.status < 400 || (kind === 'http' && init.method !== 'POST')) return response;
    if (await isAnswer(response, init)) return response;
    throw await refusal(response, entry, credentials);
  }

  const url = new URL(entry.url);
  if (kind === 'http') {
    const transport = new StreamableHTTPClientTransport(url, { fetch: signed });
    return { kind, transport, tokens, trouble: () => undefined, leave: () => transport.terminateSession() };
  }
  // The event source keeps only the message of what its fetch throws.
  const remembering: typeof signed = (...request) =>
    signed(...request).catch((error: unknown) => {
      if (error instanceof Trouble && request[1]?.method !== 'POST') trouble = error;
      throw error;
    });
  return {
    kind,
    transport: new SSEClientTransport(url, { fetch: remembering }),
    tokens,
    trouble: () => trouble,
  };
}
