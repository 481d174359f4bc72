// A small model gives a record's name where its id belongs, and gives it again after the refusal.
import type { Json } from '../../contract/meta.ts';
import { isObject, parseJson } from '../json.ts';
import { wasNotFound } from '../rules/refusal-faults.ts';
import { sinceLastWrite, succeeded, type Seen } from '../rules/rule.ts';
import type { Tool } from '../tools/toolbox.ts';

const ID = /(^|_)id$|[a-z]Id$/;

/** The id argument that holds a name, if this very call was refused for it. */
export function nameForId(args: Json, key: string, { turn }: Seen): string | undefined {
  const refused = sinceLastWrite(turn).find(({ status, trace }) => status === 'refused' && trace.key === key);
  if (!refused) return undefined;

  return Object.entries(args).find(
    ([name, value]) =>
      ID.test(name) && typeof value === 'string' && /^\D+$/.test(value) && wasNotFound(refused, name, value),
  )?.[0];
}

const recordsIn = (value: unknown): Json[] => [
  ...(isObject(value) ? [value] : []),
  ...(isObject(value) || Array.isArray(value) ? Object.values(value).flatMap(recordsIn) : []),
];

/** The id of the one record of that very name among its server's results. Of two, the person has to choose. */
export function idNamed(name: string, argument: string, { server }: Tool, { earlier, turn }: Seen): unknown {
  const isName = (value: unknown) => typeof value === 'string' && value.toLowerCase() === name.toLowerCase();
  const ids = [...earlier, ...turn]
    .filter((attempt) => attempt.server === server && succeeded(attempt))
    .flatMap(({ result = '' }) => recordsIn(parseJson(result)))
    .filter((record) => Object.values(record).some(isName))
    .flatMap((record) => record[argument] ?? record.id ?? []);
  return new Set(ids).size === 1 && !isName(ids[0]) ? ids[0] : undefined;
}
