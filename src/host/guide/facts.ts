// What the record of calls says can come next. Nothing here looks at the words of the message.
import { stands } from '../../contract/events.ts';
import type { Form } from '../../contract/guide-sheet.ts';
import type { Json } from '../../contract/meta.ts';
import { isObject, parseJson } from '../json.ts';
import { sinceLastWrite, succeeded, type Seen } from '../rules/rule.ts';
import { fileArguments } from '../tools/plain-schema.ts';
import type { Tool } from '../tools/toolbox.ts';
import type { Turn } from '../turn/turn-state.ts';

const ID = /(^|_)id$|[a-z]Id$/;

export const toolOf = ({ toolbox: { tools, sheet } }: Turn, { tool }: Form) =>
  tools.find(({ name, server }) => name === tool && server === sheet?.server);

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

export const hasWorked = ({ shownAs }: Tool, { turn }: Seen): boolean =>
  turn.some((one) => one.tool === shownAs && succeeded(one));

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

/** The records of a result, each with what it answers for `argument`: a value of that name, or else its `id` or `name`. */
function recordsIn(value: unknown, argument: string, key?: string): [unknown, Json][] {
  if (Array.isArray(value))
    return value.map((item) => {
      const record: Json = isObject(item) ? item : { name: item };
      if (isId(argument)) return [record[argument] ?? record.id, record];
      return [key?.startsWith(argument) && (record.name ?? record.id), record];
    });
  if (!isObject(value)) return [];
  const inner = Object.entries(value).flatMap(([name, one]) => recordsIn(one, argument, name));
  const own = !key && isId(argument) && (value[argument] ?? value[argument.replace(/_id$/, '')]);
  return [...inner, [own, value]];
}

/** The records that this server has listed and that `argument` could name, less those that were refused in this turn. */
export function listedFor(tool: Tool, argument: string, { earlier, turn }: Seen) {
  const refused = turn.flatMap((one) =>
    one.tool === tool.shownAs && one.status === 'refused' ? [one.arguments[argument]] : [],
  );
  const results = [...earlier, ...turn].filter((one) => one.server === tool.server && succeeded(one));
  const records = results.flatMap(({ result = '' }) => recordsIn(parseJson(result), argument));
  const found = records.flatMap(([name, record]) => {
    if ((typeof name !== 'string' && typeof name !== 'number') || refused.includes(name)) return [];
    const about = Object.values(record).flatMap((one) =>
      typeof one === 'string' && one !== name ? one : [],
    );
    const label = about.slice(0, 2).join(', ').slice(0, 80) || String(name);
    return { name: String(name), label, called: (isId(argument) && about[0]) || String(name) };
  });
  return [...new Map(found.map((one) => [one.name, one])).values()];
}
