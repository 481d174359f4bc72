// A call may fail on a value that the model itself took from a list, such as a service that is down. Left free, a
// small model gives up, or writes the same value again.
import type { NextCall } from '../../contract/meta.ts';
import { isObject, parseJson } from '../json.ts';
import { succeeded, type Seen } from '../rules/rule.ts';
import { standsIn } from '../words.ts';
import { IDENTIFIER } from './guided-arguments.ts';

const MOST_TRIES = 2;

/** The values that stand beside `value` in a list, at any depth. */
function siblingsOf(value: string, within: unknown): unknown[] {
  if (isObject(within)) return Object.values(within).flatMap((inner) => siblingsOf(value, inner));
  if (!Array.isArray(within)) return [];
  if (within.includes(value)) return within;
  const items = within.filter(isObject);
  const [key] = items.flatMap((item) => Object.keys(item).filter((name) => item[name] === value));
  return key ? items.map((item) => item[key]) : [];
}

/** The same call with the rest of the list. No other value will do for an id, or for one that the person named. */
export function anotherTry({ said, turn }: Seen): NextCall | undefined {
  const last = turn.at(-1);
  const [[name, value] = [], ...more] = Object.entries(last?.arguments ?? {});
  if (last?.status !== 'refused' || !name || more.length > 0 || typeof value !== 'string') return undefined;
  if (IDENTIFIER.test(name) || standsIn(said)(value)) return undefined;
  const listed = turn.filter(succeeded).flatMap(({ result = '' }) => siblingsOf(value, parseJson(result)));
  const untried = listed.filter(
    (other) => typeof other === 'string' && !turn.some((attempt) => attempt.arguments[name] === other),
  );
  if (!untried.length || listed.length - untried.length >= MOST_TRIES) return undefined;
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
