// The facts about a conversation that let a server save exactly what the person saw and said.
import type { Json, RequestMeta } from '../../../contract/meta.ts';
import { isObject } from '../../json.ts';
import type { Tool } from '../../tools/toolbox.ts';
import { standsIn } from '../../words.ts';
import type { Acting } from '../turn-state.ts';

const textsIn = (value: unknown): string[] =>
  typeof value === 'string'
    ? [value]
    : isObject(value) || Array.isArray(value)
      ? Object.values(value).flatMap(textsIn)
      : [];

export function beforeThePerson(
  { transcript, clicked, said }: Acting,
  { server }: Tool,
  args: Json,
): Pick<RequestMeta, 'shown' | 'justShown' | 'quoted'> {
  const latest = transcript
    .attempts()
    .findLast((one) => one.server === server && one.trace.shown && one.id <= (clicked ?? Infinity));
  const turnBefore = transcript.entries.findLast(({ type }) => type === 'turn')?.turn;
  return {
    shown: latest?.trace.shown,
    ...(latest && (latest.id === clicked || latest.turn === turnBefore) && { justShown: true }),
    ...(textsIn(args).every(standsIn(said)) && { quoted: true }),
  };
}
