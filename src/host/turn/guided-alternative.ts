// A call may fail on a value that the model itself took from a list, such as a service that is down. Left free, a
// small model gives up, or writes the same value again.
import type { NextCall } from '../../contract/meta.ts';
import { isObject, parseJson } from '../json.ts';
import { succeeded, type Seen } from '../rules/rule.ts';
import { standsIn, stems } from '../words.ts';
import { IDENTIFIER } from './guided-arguments.ts';

const MOST_TRIES = 2;

interface Entry {
  value: unknown;
  /** What else the list says of it. */
  about: string;
}

/** The entries of the list that holds `value`, at any depth. */
function listWith(value: string, within: unknown): Entry[] {
  if (isObject(within)) return Object.values(within).flatMap((inner) => listWith(value, inner));
  if (!Array.isArray(within)) return [];
  if (within.includes(value)) return within.map((one: unknown) => ({ value: one, about: '' }));
  const items = within.filter(isObject);
  const [key] = items.flatMap((item) => Object.keys(item).filter((name) => item[name] === value));
  if (!key) return [];
  return items.map(({ [key]: one, ...rest }) => ({
    value: one,
    about: Object.values(rest)
      .filter((text) => typeof text === 'string')
      .join(' '),
  }));
}

/** Among bare names, a small model takes the first. A word that the whole list shares tells nothing. */
function alike(failed: string, listed: Entry[]): Entry[] {
  const has = (stem: string) => (entry: Entry) => stems(entry.about).includes(stem);
  const own = stems(listed.find(({ value }) => value === failed)?.about ?? '');
  const telling = own.filter((stem) => !listed.every(has(stem)));
  const found = listed.filter((entry) => telling.some((stem) => has(stem)(entry)));
  return found.length > 1 ? found : listed;
}

/** The same call with the rest of the list. No other value will do for an id, or for one that the person named. */
export function alternativeCall({ said, turn }: Seen): NextCall | undefined {
  const last = turn.at(-1);
  const [[name, value] = [], ...more] = Object.entries(last?.arguments ?? {});
  if (last?.status !== 'refused' || !name || more.length > 0 || typeof value !== 'string') return undefined;
  if (IDENTIFIER.test(name) || standsIn(said)(value)) return undefined;
  const listed = turn.filter(succeeded).flatMap(({ result = '' }) => listWith(value, parseJson(result)));
  const isTried = (entry: Entry) => turn.some((attempt) => attempt.arguments[name] === entry.value);
  const untried = alike(value, listed).flatMap((entry) =>
    typeof entry.value === 'string' && !isTried(entry) ? entry.value : [],
  );
  if (!untried.length || listed.filter(isTried).length >= MOST_TRIES) return undefined;
  return {
    tool: last.tool,
    unfinished: `try another ${name}`,
    schema: {
      type: 'object',
      properties: { [name]: { type: 'string', enum: untried } },
      required: [name],
      description: `${value} failed. Choose another ${name} from the list that does the same.`,
    },
  };
}
