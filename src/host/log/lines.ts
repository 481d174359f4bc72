// What the log may say: kinds, counts, times and places in the code. Never a message, since any may quote a
// statement, a name or a key.
import type { Event } from '../../contract/events.ts';
import { codeOf } from '../sentences.ts';
import { BOOKS } from '../tools/toolbox.ts';

const FRAMES_KEPT = 6;
const FRAME = /^ {4}at .*\/([\w.-]+\.[cm]?[jt]s:\d+:\d+)\)?( \{)?$/gm;
const PRINTED_CODE = /^ {2}code: '(SQLITE_[A-Z_]+|E[A-Z_]+)',?$/m;

function placesIn(stack: string): string {
  const places = [...stack.matchAll(FRAME)].slice(0, FRAMES_KEPT).map(([, place]) => place);
  return places.length ? `at ${places.join(' < ')}` : '';
}

const joined = (...words: (string | undefined)[]) => words.filter(Boolean).join(' ');

export function faultLine(error: unknown): string {
  if (!(error instanceof Error)) return typeof error;
  const stack = error.stack?.replace(error.message, '') ?? '';
  return joined(error.constructor.name, codeOf(error), placesIn(stack));
}

/** The same for an error that the books printed on stderr. */
export function printedFaultLine(stderr: string): string | undefined {
  const places = placesIn(stderr);
  return places ? joined('books:', PRINTED_CODE.exec(stderr)?.[1], places) : undefined;
}

export function eventLine(event: Event): string | undefined {
  switch (event.type) {
    case 'call': {
      // Other tools are named by the person's servers, or made up by the model.
      const tool = event.server === BOOKS ? event.tool : 'another tool';
      return event.status === 'running' ? undefined : `call: ${tool}, ${event.status}, ${event.ms ?? 0} ms`;
    }
    case 'notice':
      return `rule: ${event.rule}`;
    case 'turn': {
      const { hops, read, written, ms } = event.usage;
      const warnings = event.warnings.map(({ kind }) => `, ${kind}`).join('');
      return `turn: ${event.outcome}, ${hops} hops, ${read} tokens in, ${written} out, ${ms} ms${warnings}`;
    }
    case 'attachment': {
      const { state, sent, size, pages, statements } = event.attachment;
      if (sent || state === 'reading') return undefined;
      const checks = statements.map(({ check }) => `, ${check}`).join('');
      return `file: ${state}, ${size} bytes, ${pages} pages${checks}`;
    }
    case 'ready': {
      const faults = event.servers.flatMap(({ diagnosis }) => diagnosis ?? []);
      return faults.length ? `servers: ${faults.join(', ')}` : undefined;
    }
    default:
      return undefined;
  }
}
