// A capable model's guided hop. Only the form of its call is enforced: every tool, argument and value stays open to it.
import { prepareCall } from '../turn/calls/prepare-call.ts';
import { seenIn, type Turn } from '../turn/turn-state.ts';
import { freeHop, type Hop } from '../turn/while-writing/free-hop.ts';
import type { Ask } from '../turn/while-writing/request.ts';
import { everyFile, isMade } from './facts.ts';
import { fillIn, pick } from './requests.ts';

const CHOOSE =
  'What comes next for the person’s last message? Reply {"name": <function-name>} to call that tool, or {"name": "answer"} to answer them.';
const ANSWER = 'Now answer the person, in their language, from the results above. Name no tool.';

export async function heldHop(turn: Turn, ask: Ask): Promise<Hop> {
  const seen = seenIn(turn);
  const answer = () => freeHop(turn, { ...ask, instruction: ANSWER });
  if (!seen.tools.length || ask.larger) return answer();
  const chosen = await pick(turn, CHOOSE, 'name', [...seen.tools.map(({ shownAs }) => shownAs), 'answer']);
  const tool = seen.tools.find(({ shownAs }) => shownAs === chosen);
  if (!tool) return answer();

  const given = await fillIn(turn, ask, tool, { schema: tool.plain, files: everyFile(seen) });
  // A guided request has no chance in it, so a call that is made already would only come again.
  if (isMade(tool, prepareCall(tool, given, turn.files).key, seen)) return answer();
  return { kind: 'calls', calls: [{ name: tool.shownAs, arguments: given }] };
}
