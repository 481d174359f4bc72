// Finds the transport and the revision that a server speaks.
import type { Diagnosis, ServerEntry } from '../../contract/servers.ts';
import { Trouble, type ServerFault } from './diagnosis.ts';
import { openSession, type Connection, type ConnectOptions, type Way } from './session.ts';

export type { CallResult } from './calls.ts';
export type { Catalogue, ServerTool } from './catalogue.ts';
export type { Connection } from './session.ts';

/** An old server may never answer a request that it does not know. */
const PROBE_MS = 5000;
/** How a server that has only the older SSE transport answers a POST. */
const NOT_STREAMABLE = [400, 404, 405];

type Open = (way: Way) => Promise<Connection>;

const didNotStart = ({ diagnosis }: ServerFault, ...kinds: Diagnosis['kind'][]) =>
  diagnosis.step === 'start' && kinds.includes(diagnosis.kind);

/** The old handshake goes first, since some old servers exit when they are asked anything else. */
const overStdio = (open: Open) =>
  open({ kind: 'stdio', revision: 'old' }).catch(async (first: ServerFault) => {
    if (!didNotStart(first, 'failed', 'newer-protocol')) throw first;
    return open({ kind: 'stdio', revision: 'new' }).catch((second: ServerFault) => {
      throw didNotStart(second, 'failed', 'exited', 'timed-out') ? first : second;
    });
  });

/** The new revision goes first: a server of both may serve the old one without sessions, and so without forms. */
async function overHttp(open: Open): Promise<Connection> {
  const probe = await open({ kind: 'http', revision: 'new', patienceMs: PROBE_MS }).catch(
    (fault: ServerFault) => fault,
  );
  if (!(probe instanceof Error)) return probe;
  if (!didNotStart(probe, 'failed', 'timed-out', 'newer-protocol')) throw probe;
  return open({ kind: 'http', revision: 'old' }).catch(async (old: ServerFault) => {
    if (!didNotStart(old, 'failed')) throw old;
    // It may only have been slow to wake.
    if (didNotStart(probe, 'timed-out')) return open({ kind: 'http', revision: 'new' });
    if (didNotStart(probe, 'newer-protocol')) throw probe;
    if (!(old.cause instanceof Trouble && NOT_STREAMABLE.includes(old.cause.status ?? 0))) throw old;
    return open({ kind: 'sse', revision: 'old' }).catch((last: ServerFault) => {
      throw last.diagnosis.kind === 'failed' ? old : last;
    });
  });
}

/** Starts a server and reads its tools, or throws a `ServerFault`. `label` names it as the subject of a sentence. */
export function connect(
  label: string,
  entry: ServerEntry,
  options: ConnectOptions = {},
): Promise<Connection> {
  const open: Open = (way) => openSession(label, entry, way, options);
  if ('command' in entry) return overStdio(open);
  return entry.type === 'sse' ? open({ kind: 'sse', revision: 'old' }) : overHttp(open);
}
