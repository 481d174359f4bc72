// A small model takes thanks for a go, so before a turn's first save it is asked what kind of message it got.
import type { Form } from '../../contract/guide-sheet.ts';
import type { Json } from '../../contract/meta.ts';
import type { Ending } from '../rules/rule.ts';
import { showNotice, type Turn } from '../turn/turn-state.ts';
import { pick, quoted } from './requests.ts';
import type { Step } from './steps.ts';

const RULE = 'second-look';
const ORDERS = ['an order or a yes', 'news to record'];
const KINDS = [...ORDERS, 'thanks', 'a question', 'a no, or not yet'];

export async function isWanted(turn: Turn): Promise<boolean> {
  const replies = KINDS.map((kind) => `"${kind}"`).join(', ');
  const instruction = `What is the message ${quoted(turn)}? Reply {"it_is": ...} with one of: ${replies}.`;
  return ORDERS.includes(await pick(turn, instruction, 'it_is', KINDS));
}

/** A weighty field stays only if the model, asked about that alone, says that the message has it. */
export async function withoutDoubted(turn: Turn, { doubts }: Form, fields: Json): Promise<Json> {
  const kept = { ...fields };
  for (const [field, meaning] of Object.entries(doubts).filter(([name]) => fields[name])) {
    const instruction = `Does the message ${quoted(turn)} say to ${meaning}? Reply {"says_so": "yes"} or {"says_so": "no"}.`;
    if ((await pick(turn, instruction, 'says_so', ['yes', 'no'])) === 'yes') continue;
    delete kept[field];
    showNotice(turn, {
      rule: RULE,
      text: `The model doubted that you had said to ${meaning}, so that was left out.`,
    });
  }
  return kept;
}

/** The call is not dropped: it waits behind a button. */
export const heldBack = ({ tool, arguments: args }: Step): Ending => ({
  outcome: 'answered',
  text: 'Nothing was saved, since that did not sound like a go-ahead.',
  notice: {
    rule: RULE,
    text: `The model chose “${tool.title}”, and then doubted that you had asked for it.`,
  },
  offers: [{ kind: 'do', title: tool.title, tool: tool.shownAs, arguments: args }],
});
