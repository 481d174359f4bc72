// A capable model's guided hop. Only the form of its call is enforced: every tool, argument and value stays open to it,
// whatever the message says.
import { byName } from '../prompt/guiding-questions.ts';
import { prepareCall } from './calls/prepare-call.ts';
import { isMade } from './guided-choices.ts';
import { fillIn, pick } from './guided-requests.ts';
import { seenIn, type Turn } from './turn-state.ts';
import { freeHop, type Hop } from './while-writing/free-hop.ts';
import type { Ask } from './while-writing/request.ts';

const CHOOSE =
  'What comes next for the person’s last message? Reply {"name": <function-name>} to call that tool, or {"name": "answer"} to answer them.';
const ANSWER = 'Now answer the person, in their language, from the results above. Name no tool.';

export async function formHop(turn: Turn, ask: Ask): Promise<Hop> {
  const seen = seenIn(turn);
  const answer = () => freeHop(turn, { ...ask, instruction: ANSWER });
  if (!seen.tools.length || ask.larger) return answer();
  const chosen = await pick(turn, byName(CHOOSE, seen.tools));
  if ('slip' in chosen) return { kind: 'slip', slip: chosen.slip };
  const tool = seen.tools.find(({ shownAs }) => shownAs === chosen.value);
  if (!tool) return answer();

  const files = [...new Set([...seen.waiting, ...seen.files])].map(({ reference }) => `@${reference}`);
  const given = await fillIn(turn, ask, tool, { schema: tool.plain, files });
  if ('slip' in given) return { kind: 'slip', slip: given.slip };
  // A guided request has no chance in it, so a call that is made already would only come again.
  if (isMade(tool, prepareCall(tool, given.value, turn.files).key, seen)) return answer();
  return { kind: 'calls', calls: [{ name: tool.shownAs, arguments: given.value }] };
}
