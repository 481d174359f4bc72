// The MCP SDK's client on one transport, in one revision. In the host, only this folder and sign-in/ import the SDK.
import { setTimeout as sleep } from 'node:timers/promises';
import { Client, ProtocolErrorCode, SdkError, SdkErrorCode, SseError } from '@modelcontextprotocol/client';
import manifest from '../../../package.json' with { type: 'json' };
import { COMMIT_NOTIFICATION, Json } from '../../contract/meta.ts';
import type { Diagnosis, ServerEntry } from '../../contract/servers.ts';
import { callsOn, type Call } from './calls.ts';
import { readCatalogue, type Catalogue } from './catalogue.ts';
import { hasCode, NEW_REVISION, ServerFault, Trouble, troubleFrom } from './diagnosis.ts';
import { httpLine, type Credentials } from './http.ts';
import type { Line } from './line.ts';
import { offeringsOf, type Offerings } from './offerings.ts';
import { hide, secretsOf } from './secrecy.ts';
import { stdioLine } from './stdio.ts';

const TIMEOUT_MS = 60_000;
const LEAVE_MS = 1500;
/** How a server answers for a session that it has forgotten. */
const SESSION_GONE = [400, 404];

export interface Connection {
  readonly transport: Line['kind'];
  isOpen(): boolean;
  /** Read again whenever its tools may have changed. */
  catalogue(): Promise<Catalogue>;
  call: Call;
  ping(): Promise<void>;
  offerings: Offerings;
  /** Text from this server without the secrets that it was given. */
  hide(text: string): string;
  close(): Promise<void>;
}

export interface ConnectOptions {
  onCommit?: () => void;
  onStderr?: (text: string) => void;
  /** How long a call may go without an answer or progress, where the entry does not say. */
  timeoutMs?: number;
  credentials?: Credentials;
  /** Gives up a start that is under way. */
  signal?: AbortSignal;
}

/** One way to reach a server. */
export interface Way {
  kind: Line['kind'];
  revision: 'old' | 'new';
  /** A shorter wait than usual for its first answer. */
  patienceMs?: number;
}

/** Neither the SDK's clock nor its signal covers the opening of a transport. */
async function handshake(client: Client, line: Line, timeout: number, signal?: AbortSignal): Promise<void> {
  const over = new AbortController();
  const late = sleep(timeout, undefined, {
    signal: AbortSignal.any([over.signal, ...(signal ? [signal] : [])]),
  });
  const timedOut = late.then(() =>
    Promise.reject(new SdkError(SdkErrorCode.RequestTimeout, 'No handshake.')),
  );
  await Promise.race([client.connect(line.transport, { timeout }), timedOut]).finally(() => over.abort());
}

export async function openSession(
  label: string,
  entry: ServerEntry,
  { kind, revision, patienceMs = Infinity }: Way,
  { onCommit, onStderr, credentials, signal, timeoutMs = TIMEOUT_MS }: ConnectOptions,
): Promise<Connection> {
  const own = entry.timeoutSeconds && entry.timeoutSeconds * 1000;
  const timeout = own ?? TIMEOUT_MS;
  const hidden = (text: string): string => hide(text, [...secretsOf(entry), ...(line.tokens?.() ?? [])]);
  const line =
    'url' in entry
      ? httpLine(kind === 'sse' ? kind : 'http', entry, credentials)
      : stdioLine(entry, hidden, onStderr);
  const client = new Client(
    { name: 'hostel', version: manifest.version },
    {
      capabilities: { elicitation: { form: { applyDefaults: true } } },
      versionNegotiation: { mode: revision === 'new' ? { pin: NEW_REVISION } : 'legacy' },
    },
  );
  const call = callsOn(
    client,
    line,
    own ?? timeoutMs,
    (tool) => lastRead?.tools.find(({ name }) => name === tool)?.schema,
  );
  let isOpen = true;
  let catalogue: Promise<Catalogue> | undefined;
  let lastRead: Catalogue | undefined;
  let checking = false;
  let listening = false;
  const toolsMayChange = () => client.getServerCapabilities()?.tools?.listChanged;

  function fault(error: unknown, step: Diagnosis['step']): ServerFault {
    const trouble = line.trouble() ?? troubleFrom(error, step, timeout);
    const printed = trouble.kind === 'timed-out' && line.lastWords?.();
    const text = hidden(`${label} ${trouble.message}${printed ? ` It printed:\n${printed}` : ''}`);
    return Object.assign(new ServerFault({ kind: trouble.kind, step, text }), { cause: trouble });
  }

  async function close(): Promise<void> {
    if (isOpen && line.leave)
      await Promise.race([line.leave().catch(() => {}), sleep(LEAVE_MS, undefined, { ref: false })]);
    isOpen = false;
    await line.transport.close();
  }

  // The new revision has no ping, but any server of it must describe itself.
  const ping = () =>
    client.request({ method: revision === 'new' ? 'server/discover' : 'ping' }, Json, { timeout }).then(
      () => {},
      // A server that has no ping has answered all the same.
      (error: unknown) =>
        hasCode(error, ProtocolErrorCode.MethodNotFound) ? undefined : Promise.reject(error),
    );

  const isGone = (error: unknown) =>
    error instanceof Trouble &&
    (error.kind === 'unreachable' ||
      (Boolean(line.transport.sessionId) && SESSION_GONE.includes(error.status ?? 0)));

  /** Without this, a call whose stream has dropped would wait out its clock. */
  async function checkAfter(error: Error): Promise<void> {
    if (!isOpen || checking || line.kind === 'stdio') return;
    if (isGone(error)) return void (isOpen = false);
    if (error instanceof Trouble) return;
    checking = true;
    if (error instanceof SseError || (await ping().then(() => false, isGone))) await line.transport.close();
    checking = false;
  }

  /** In the new revision, notices come only to a client that asks. One may be missed before or after that. */
  async function listen(): Promise<void> {
    listening = true;
    const { closed } = await client.listen({ toolsListChanged: true }, { timeout });
    catalogue = undefined;
    await closed;
    catalogue = undefined;
    listening = false;
  }

  function currentCatalogue(): Promise<Catalogue> {
    // A server that will not be listened to still has its tools read after each call.
    if (revision === 'new' && toolsMayChange() && !listening) listen().catch(() => {});
    catalogue ??= readCatalogue(client, timeout).then(
      (read) => (lastRead = read),
      (error: unknown) => {
        catalogue = undefined;
        throw fault(error, 'list');
      },
    );
    return catalogue;
  }

  client.onclose = () => (isOpen = false);
  client.fallbackNotificationHandler = async ({ method }) => {
    if (method === 'notifications/tools/list_changed') catalogue = undefined;
    if (method === COMMIT_NOTIFICATION) onCommit?.();
  };

  const abandon = () => void close();
  signal?.addEventListener('abort', abandon);
  try {
    signal?.throwIfAborted();
    await handshake(client, line, Math.min(timeout, patienceMs), signal);
    client.onerror = (error) => void checkAfter(error);
    await currentCatalogue();
  } catch (error) {
    const failure = error instanceof ServerFault ? error : fault(error, 'start');
    await close();
    throw failure;
  } finally {
    signal?.removeEventListener('abort', abandon);
  }

  return {
    transport: line.kind,
    isOpen: () => isOpen,
    catalogue: currentCatalogue,
    async call(...request) {
      const result = await call(...request);
      // The notice of a change may come after the result that caused it, or on a stream that is not open yet.
      if (toolsMayChange()) catalogue = undefined;
      return { ...result, text: hidden(result.text) };
    },
    ping: () => ping().catch((error: unknown) => Promise.reject(fault(error, 'answer'))),
    offerings: offeringsOf(client, timeout),
    hide: hidden,
    close,
  };
}
