// The instructions of a guided hop. Each is appended to one request, and never enters the history.
// A small model heeds the last thing that it read, so each repeats what the step turns on.
import type { NextCall } from '../../contract/meta.ts';
import { isObject, parseJson } from '../json.ts';
import { succeeded, type Seen } from '../rules/rule.ts';
import { clipped } from '../sentences.ts';
import type { PlainSchema } from '../tools/plain-schema.ts';

/** A long message has its request at the start or the end. */
const HALF = 300;

export const quoted = ({ said }: Pick<Seen, 'said'>) =>
  said
    ? `"${said.length > 2 * HALF ? `${clipped(said, HALF)} ${said.slice(-HALF).toWellFormed()}` : said}"`
    : '(only the attachment)';

const MOST_DESCRIBED = 8;

const described = ({ properties = {}, items }: PlainSchema): string[] => [
  ...Object.entries(properties).flatMap(([name, argument]) => [
    ...(argument.description && !argument.file ? [`${name}: ${clipped(argument.description, 100)}`] : []),
    ...described(argument),
  ]),
  ...(items ? described(items) : []),
];

/** A narrowed schema may say in its description how to fill it in. */
export function argumentsInstruction(tool: string, schema: PlainSchema, seen: Seen, next?: NextCall): string {
  const how = typeof next?.schema.description === 'string' ? next.schema.description : undefined;
  if (next?.unfinished && how) return `${how} Reply in compact JSON on one line.`;
  return [
    ...(how ? [] : described(schema).slice(0, MOST_DESCRIBED)),
    `The person said: ${quoted(seen)}`,
    `Write the arguments for ${tool} as compact JSON. ${how ?? 'Leave out any that the person did not give.'}`,
  ].join('\n');
}

/** What a call came to, where its result puts that in a `note`, or it failed. */
function gistOf(attempt: Seen['turn'][number]): string[] {
  const { result = '' } = attempt;
  if (!succeeded(attempt)) return [`It failed: ${clipped(result, 300)}`];
  const value = parseJson(result);
  return isObject(value) && typeof value.note === 'string' ? [clipped(value.note, 400)] : [];
}

export function answerInstruction(seen: Seen): string {
  // A failure on the way to a proposal was a wrong turn, and the receipt shows it.
  const lastGood = seen.turn.findLastIndex(succeeded);
  const telling = seen.turn
    .filter(
      (attempt, at) => at > lastGood || succeeded(attempt) || seen.turn[lastGood]?.status !== 'proposed',
    )
    // The person needs the refusal's own reason, which a blocked repeat would hide.
    .filter(({ trace }) => trace.rule !== 'verbatim-retry');
  const latest = new Map(telling.map((attempt) => [attempt.tool, attempt]));
  const gist = [...latest.values()].flatMap(gistOf).slice(-3).join(' ');
  const basis = gist
    ? `${gist}\nWith those facts, reply`
    : latest.size
      ? 'From the last result, reply'
      : 'Nothing was done. Reply';
  return `${basis} to the person's message ${quoted(seen)} in one to three new, plain sentences. Call them "you". Name no tool.`;
}
