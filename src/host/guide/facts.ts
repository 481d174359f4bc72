// What the record of calls says can come next. Nothing here looks at the words of the message.
import { stands } from '../../contract/events.ts';
import { isObject, parseJson } from '../json.ts';
import { sinceLastWrite, succeeded, type Seen } from '../rules/rule.ts';
import { fileArguments } from '../tools/plain-schema.ts';
import type { Tool } from '../tools/toolbox.ts';

const ID = /(^|_)id$|[a-z]Id$/;

/** Every file's reference, new files first. */
export const everyFile = ({ files, waiting }: Seen): string[] =>
  [...new Set([...waiting, ...files.toReversed()])].map(({ reference }) => `@${reference}`);

/** The references that a tool may be given. A write does not get a file twice in one turn. */
export function filesFor({ shownAs, write }: Tool, seen: Seen): string[] {
  const had = write
    ? seen.turn.filter((call) => call.tool === shownAs && stands(call)).flatMap(({ trace }) => trace.files)
    : [];
  return everyFile(seen).filter((reference) => !had.includes(reference.slice(1)));
}

/** Whether this turn has made that very write, or that read since its last write. */
export const isMade = ({ write }: Tool, key: string, { turn }: Seen): boolean =>
  (write ? turn : sinceLastWrite(turn)).some(({ status, trace }) => status === 'done' && trace.key === key);

export const lacksFile = (tool: Tool, seen: Seen): boolean =>
  fileArguments(tool.plain).some((name) => tool.plain.required?.includes(name)) &&
  !filesFor(tool, seen).length;

/** A tool with no arguments has nothing new to give in this turn, and a turn does not undo its own write. */
export const canComeNext = (tool: Tool, seen: Seen): boolean =>
  !lacksFile(tool, seen) &&
  !seen.turn.some(
    ({ tool: name, server, status, trace }) =>
      (name === tool.shownAs && status === 'done' && !Object.keys(tool.plain.properties ?? {}).length) ||
      (server === tool.server && trace.undo?.tool === tool.name),
  );

export const isId = (argument: string): boolean => ID.test(argument);

function listsIn(value: unknown, key = ''): { key: string; items: unknown[] }[] {
  if (Array.isArray(value)) return [{ key, items: value }];
  return isObject(value) ? Object.entries(value).flatMap(([name, inner]) => listsIn(inner, name)) : [];
}

/**
 * The records that this server has listed and that `argument` could name, less those that were refused in this turn.
 * A record answers by the argument's own name, or by its `id` or `name` where the argument asks for one.
 */
export function listedFor(
  tool: Tool,
  argument: string,
  { earlier, turn }: Seen,
): { label: string; name: string }[] {
  const refused = turn.flatMap((one) =>
    one.tool === tool.shownAs && one.status === 'refused' ? [one.arguments[argument]] : [],
  );
  const lists = [...earlier, ...turn]
    .filter((one) => one.server === tool.server && succeeded(one))
    .map(({ result = '' }) => parseJson(result))
    .flatMap((result) => {
      const own =
        isId(argument) && isObject(result) && (result[argument] ?? result[argument.replace(/_id$/, '')]);
      return [
        ...listsIn(result),
        ...(own ? [{ key: argument, items: [{ ...result, [argument]: own }] }] : []),
      ];
    });
  const found = lists.flatMap(({ key, items }) =>
    items.flatMap((item) => {
      const isOfIt = key.startsWith(argument);
      const record = isObject(item) ? item : { name: item };
      const name = isId(argument)
        ? (record[argument] ?? record.id)
        : isOfIt
          ? (record.name ?? record.id)
          : undefined;
      if ((typeof name !== 'string' && typeof name !== 'number') || refused.includes(name)) return [];
      const about = Object.values(record).filter((value) => typeof value === 'string' && value !== name);
      return { name: String(name), label: about.slice(0, 2).join(', ').slice(0, 80) || String(name) };
    }),
  );
  return [...new Map(found.map((one) => [one.name, one])).values()];
}
