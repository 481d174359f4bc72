// How a small model's turn ends. It gives the first figure of a result under any name, so the books word their own answers.
import { stands, type Offer } from '../../contract/events.ts';
import { succeeded } from '../rules/rule.ts';
import type { Attempt } from '../store/transcript.ts';
import { seenIn, type Turn } from '../turn/turn-state.ts';
import { freeHop, type Hop } from '../turn/while-writing/free-hop.ts';
import type { Ask } from '../turn/while-writing/request.ts';
import { objectOf } from '../tools/compile-schema.ts';
import { BOOKS } from '../tools/toolbox.ts';
import { askFor, quoted } from './requests.ts';

const MOST_BUTTONS = 4;

/** Each tool's last word in this turn, where all of them are the books'. */
function readyAnswer(turn: Turn): string | undefined {
  const { turn: attempts } = seenIn(turn);
  if (!turn.conversation.space || !attempts.length || attempts.some(({ server }) => server !== BOOKS))
    return undefined;
  const telling = attempts.filter(
    (one, at) =>
      !attempts.slice(at + 1).some(({ tool }) => tool === one.tool && one.trace.next?.includes(tool)),
  );
  const notices = turn.transcript.entries.filter((entry) => entry.type === 'notice');
  function wordsOf({ status, title, summary, result, trace }: Attempt) {
    if (status === 'blocked') return notices.at(-1)?.text ?? result;
    const isMisfilled =
      status === 'refused' && trace.faults?.every(({ mend, field }) => mend === 'caller' && field);
    return isMisfilled
      ? `“${title}” did not go through, so nothing was changed. ${summary}`
      : (trace.answer ?? summary ?? result);
  }
  return telling.map(wordsOf).join('\n\n');
}

/** As many as fit beside the answer's own buttons, and none once something is saved. */
function otherReadings(turn: Turn): Offer[] {
  const { turn: made } = seenIn(turn);
  if (made.some((call) => call.write && stands(call))) return [];
  return (turn.plan.offers ?? []).slice(0, MOST_BUTTONS - (made.at(-1)?.choices?.length ?? 0));
}

export async function answerHop(turn: Turn, ask: Ask): Promise<Hop> {
  const ready = !turn.services.off.has('ready-answer') && readyAnswer(turn);
  if (ready) return { kind: 'ready', text: ready, offers: otherReadings(turn) };
  const { turn: made } = seenIn(turn);
  const worked = made.filter(succeeded).map(({ tool, arguments: args }) => `${tool} ${JSON.stringify(args)}`);
  // After a failed try and a good one, a model credits the first.
  const only = worked[0] && worked.length < made.length ? ` (only these worked: ${worked.join(', ')})` : '';
  const basis = made[0]
    ? `what the last result shows about that${only}`
    : 'your reply, though nothing was done';
  const instruction = `The person said: ${quoted(turn)}\nNow tell them ${basis}, in one to three new, plain sentences. Name no tool.`;
  if (!turn.toolbox.sheet) {
    const hop = await freeHop(turn, { ...ask, instruction });
    if (hop.kind !== 'calls') return hop;
  }
  // After examples that are all JSON, a model writes nothing else.
  const format = objectOf({ reply: { type: 'string', minLength: 1 } });
  const reply = await askFor(turn, { ...ask, instruction: `${instruction} Write {"reply": ...}.`, format });
  return { kind: 'answer', text: String(reply.value.reply) };
}
