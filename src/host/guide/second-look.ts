// A small model takes thanks for a go, so before a turn's first save it is asked what kind of message it got.
import type { Ending } from '../rules/rule.ts';
import type { Turn } from '../turn/turn-state.ts';
import { pick, quoted } from './requests.ts';
import type { Step } from './steps.ts';

const ORDERS = ['an order or a yes', 'news to record'];
const KINDS = [...ORDERS, 'thanks', 'a question', 'a no, or not yet'];

export async function isWanted(turn: Turn): Promise<boolean> {
  const replies = KINDS.map((kind) => `"${kind}"`).join(', ');
  const instruction = `What is the message ${quoted(turn)}? Reply {"it_is": ...} with one of: ${replies}.`;
  return ORDERS.includes(await pick(turn, instruction, 'it_is', KINDS));
}

/** The call is not dropped: it waits behind a button. */
export const heldBack = ({ tool, arguments: args }: Step): Ending => ({
  outcome: 'answered',
  text: 'Nothing was saved, since that did not sound like a go-ahead.',
  notice: {
    rule: 'second-look',
    text: `The model chose “${tool.title}”, and then doubted that you had asked for it.`,
  },
  offers: [{ kind: 'do', title: tool.title, tool: tool.shownAs, arguments: args }],
});
