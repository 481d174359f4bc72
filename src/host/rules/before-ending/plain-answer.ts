// A small model echoes a result's hints, and tells a bookkeeper to "call purch_spend".
import type { Tool } from '../../tools/toolbox.ts';
import type { Notice, Seen } from '../rule.ts';

const RULE = 'plain-answer';
const ORDER = /\b(call|run|use|invoke)\b/i;
const ECHOED_HINT = /\b(tell|ask|show) the (person|user)\b(?! who)|\[hostel:/i;

/** A name that is also an ordinary word, such as `add`, counts only as code. */
function mentionOf({ shownAs }: Tool): RegExp {
  const name = shownAs.replace(/[^\w-]/g, '.');
  return new RegExp(/_|[a-z][A-Z]/.test(shownAs) ? `\`?\\b${name}\\b(?:\\(\\))?\`?` : `\`${name}\``, 'g');
}

/** The tools that `answer` names, unless the person asked about tools. */
export function toolsNamed(answer: string, { said, tools }: Seen): Tool[] {
  if (/\btools?\b/i.test(said)) return [];
  return tools.filter((tool) => mentionOf(tool).test(answer) && !said.includes(tool.shownAs));
}

export const PLAIN_ANSWER_NOTICE: Notice = {
  rule: RULE,
  told: 'The person cannot use tools, so make the call yourself if they asked for it, or answer again without naming any tool.',
  text: 'The model answered in technical terms, and was asked to say it plainly.',
};

export const REWORDED_NOTICE: Notice = {
  rule: RULE,
  text: 'The answer repeated words that were meant for the model, so hostel took them out.',
};

/** Drops each sentence that echoes a hint or orders a call, and puts titles for the names that are left. */
export function reworded(answer: string, named: Tool[]): string {
  const isEcho = (sentence: string) =>
    ECHOED_HINT.test(sentence) ||
    (ORDER.test(sentence) && named.some((tool) => mentionOf(tool).test(sentence)));
  const kept = answer
    .split(/(?<=[.!?] |\n)/)
    .filter((sentence) => !isEcho(sentence))
    .join('')
    .trim();
  return named.reduce((text, tool) => text.replace(mentionOf(tool), () => `“${tool.title}”`), kept || answer);
}
