// A runtime may "repair" a call that was cut short into a real one, so nothing runs until the stream ends with `stop`.
import { looksLikeCall } from './dropped-call.ts';
import { retypes } from '../before-call/retyped-file.ts';
import type { Reply, Seen, Slip } from '../rule.ts';

const RULE = 'cut-off';
const FILE_HOP_BUDGET = 1200;
const BUDGET = 3000;
export const THINKING_BUDGET = 5000;
const LARGER_BUDGET = 12_000;

/** A file hop is capped, so that a model that retypes is stopped in minutes rather than hours. */
export function budgetFor({
  fileHop,
  think,
  larger,
}: {
  fileHop: boolean;
  think: boolean;
  larger: boolean;
}): number {
  return (larger ? LARGER_BUDGET : fileHop ? FILE_HOP_BUDGET : BUDGET) + (think ? THINKING_BUDGET : 0);
}

/** `arguments` says that the reply was asked for as a call's arguments, so it is no answer whatever it looks like. */
export function cutOff(
  reply: Reply,
  { files, waiting, tools }: Seen,
  expected: 'any' | 'arguments' = 'any',
): Slip | undefined {
  if (reply.finish?.reason === 'stop' || reply.broke) return undefined;
  const written = `${reply.text}\n${reply.raw}`;
  const file = waiting[0] ?? files.at(-1);
  const wasCall =
    expected === 'arguments' ||
    reply.calls.length > 0 ||
    !(reply.text + reply.thinking).trim() ||
    looksLikeCall(
      written,
      tools.map(({ shownAs }) => shownAs),
    );
  const ending = (text: string) => ({
    outcome: 'cut-off' as const,
    text,
    offers: [{ kind: 'continue' as const }],
  });

  if (reply.finish && !wasCall && !waiting.some((sent) => retypes(written, sent)))
    return {
      retry: 'larger',
      notice: {
        rule: RULE,
        text: 'The answer was longer than its allowance, so the model is trying again with more room.',
      },
      ending: ending('The answer was too long even with more room. Ask for a part of it at a time.'),
    };
  const advice = file
    ? `pass a file as its @name ("@${file.reference}") instead of typing it out`
    : 'keep it shorter, and pass any file as its @name';
  return {
    retry: 'same',
    guides: wasCall,
    notice: {
      rule: RULE,
      told: `Nothing ran, because your reply was cut off; ${advice}.`,
      text: "The model's reply was cut off, so nothing in it was acted on.",
    },
    ending: ending("The model's reply was cut off twice, so I stopped without acting on it."),
  };
}
