// Why a server did not work, in words that say what to do. The SDK alone would say "Connection closed".
import { ProtocolError, ProtocolErrorCode, SdkError, SdkErrorCode } from '@modelcontextprotocol/client';
import type { Diagnosis } from '../../contract/servers.ts';
import { clipped, messageOf } from '../sentences.ts';

/** The revision that has no handshake and no sessions. The earlier ones are the old revisions. */
export const NEW_REVISION = '2026-07-28';

export class ServerFault extends Error {
  readonly diagnosis: Diagnosis;

  constructor(diagnosis: Diagnosis) {
    super(diagnosis.text);
    this.diagnosis = diagnosis;
  }
}

/** What a transport knows of a failure. Its message follows the server's name in a sentence. */
export class Trouble extends Error {
  readonly kind: Diagnosis['kind'];
  /** The request is known not to have been acted on. */
  readonly unsent: boolean;
  /** The HTTP status, where there was one. */
  readonly status?: number;

  constructor(
    kind: Diagnosis['kind'],
    predicate: string,
    { unsent = true, status }: { unsent?: boolean; status?: number } = {},
  ) {
    super(predicate);
    this.kind = kind;
    this.unsent = unsent;
    this.status = status;
  }
}

const STEPS: Record<Diagnosis['step'], string> = {
  start: 'starting',
  list: 'listing its tools',
  answer: 'answering',
};

const KEY = /api[ _-]?(key|token)|access[ _-]token|credentials|[a-z\d]_(key|token|secret)\b/i;
const LACK = /missing|required|not (set|found|provided)|must be|invalid|please (set|provide)|KeyError/i;

export const asksForKey = (output: string): boolean =>
  output.split('\n').some((line) => KEY.test(line) && LACK.test(line));

export const namesNewerProtocol = (text: string): boolean =>
  /protocol.?version/i.test(text) &&
  (text.match(/20\d\d-\d\d-\d\d/g) ?? []).some((date) => date > NEW_REVISION);

export const NEWER_PROTOCOL = `speaks only a newer protocol than hostel, whose latest is ${NEW_REVISION}. Use an earlier release of the server.`;

export const hasCode = (error: unknown, code: ProtocolErrorCode | SdkErrorCode): boolean =>
  (error instanceof ProtocolError || error instanceof SdkError) && error.code === code;

export const serverWords = (error: unknown): string => messageOf(error).replace(/^(MCP error -?\d+: )+/, '');

export function troubleFrom(error: unknown, step: Diagnosis['step'], timeoutMs: number): Trouble {
  if (error instanceof Trouble) return error;
  // The SDK wraps what the transport throws during a probe.
  if (error instanceof SdkError && error.cause instanceof Trouble) return error.cause;
  if (hasCode(error, SdkErrorCode.RequestTimeout))
    return new Trouble('timed-out', `timed out after ${timeoutMs / 1000} s while ${STEPS[step]}.`);
  const said = `${serverWords(error)} ${error instanceof ProtocolError ? JSON.stringify(error.data ?? '') : ''}`;
  if (step === 'start' && namesNewerProtocol(said)) return new Trouble('newer-protocol', NEWER_PROTOCOL);
  const words = clipped(serverWords(error), 500);
  if (asksForKey(words)) return new Trouble('needs-key', `needs a key. It said: ${words}`);
  return new Trouble('failed', `failed while ${STEPS[step]}: ${words}`);
}

export const diagnosisOf = (error: unknown): Diagnosis =>
  error instanceof ServerFault ? error.diagnosis : { kind: 'failed', step: 'start', text: messageOf(error) };
