// A call that the runtime did not parse arrives as text, as thinking, as an error or as nothing at all.
import { callsBegun } from './runaway.ts';
import type { Reply, Slip } from '../rule.ts';

const CALL_MARKER =
  /<\|?\/?(?:tool_calls?|tool_response|function_calls?|python_tag|tool_call_start)\|?>|<\|"\|>|<[|｜]tool[_▁]call|\[TOOL_(?:CALLS|REQUEST)\]|<function[= ]|<invoke |<parameter[= ]|to=functions\.|\bcall:\w+\{|```tool_(?:code|call)/i;
const TURN_MARKER =
  /<\|(?:im_start|im_end|turn|channel|start_header_id|eot_id|start|message)\|?>|<(?:turn|channel)\|>|<(?:start|end)_of_turn>/;
const CALL_JSON =
  /["'](?:name|tool|function)["']\s*:\s*["'][\w.-]+["']\s*,\s*["'](?:arguments|parameters|args|input)["']\s*:|["']arguments["']\s*:\s*\{/;

export function looksLikeCall(text: string, toolNames: string[]): boolean {
  if (CALL_MARKER.test(text) || CALL_JSON.test(text)) return true;
  return toolNames.some((tool) => {
    const name = tool.replace(/[^\w-]/g, '.');
    const shapes = [
      `["'](?:name|tool|function|action|next)["']\\s*:\\s*["']${name}["']`,
      `\\{\\s*"${name}"\\s*:`,
      `<${name}[ />]`,
      `^[\\s\`[]*${name}(?:\\(|\\s*\\{)`,
    ];
    return new RegExp(shapes.join('|'), 'm').test(text);
  });
}

export function droppedCallSlip(cause: string): Slip {
  return {
    retry: 'same',
    guides: true,
    notice: {
      rule: 'dropped-call',
      told: `Nothing ran, because ${cause}; make one proper tool call now, or answer in plain words.`,
      text: 'The model garbled what it wanted to do, so nothing ran and it was asked once more.',
    },
    ending: {
      outcome: 'stuck',
      text: 'The model garbled its request twice, so I stopped. Try saying it another way, or use a larger model.',
      offers: [{ kind: 'continue' }],
    },
  };
}

export function droppedCall(reply: Reply, toolNames: string[]): Slip | undefined {
  if (reply.broke === 'garbled') return droppedCallSlip('your tool call could not be parsed');
  if (reply.calls.length)
    return callsBegun(reply.raw.replace(reply.thinking, '')) > reply.calls.length
      ? droppedCallSlip('one of your tool calls could not be parsed')
      : undefined;
  if (looksLikeCall(reply.text, toolNames) || TURN_MARKER.test(reply.text))
    return droppedCallSlip('your tool call came out as text');
  if (looksLikeCall(reply.thinking, toolNames))
    return droppedCallSlip('your tool call stayed inside your thinking');
  if (callsBegun(reply.raw) > 0) return droppedCallSlip('your tool call could not be parsed');
  return reply.text.trim() ? undefined : droppedCallSlip('your reply was empty');
}
