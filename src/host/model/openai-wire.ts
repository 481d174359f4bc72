// Requests and chunks as /v1/chat/completions has them.
import { z } from 'zod';
import { isObject, parseJson } from '../json.ts';
import { RuntimeFault, type Chunk, type Message, type ModelCall, type ModelRequest } from './runtime.ts';

/** Strict templates refuse two messages in a row from the user, as a notice after the person's words would be. */
function alternating(messages: Message[]): Message[] {
  return messages.reduce<Message[]>((joined, message) => {
    const last = joined.at(-1);
    if (message.role !== 'user' || last?.role !== 'user') joined.push(message);
    else joined.splice(-1, 1, { role: 'user', content: `${last.content}\n\n${message.content}` });
    return joined;
  }, []);
}

function toWireMessage(message: Message) {
  if (message.role === 'tool') return { role: 'tool', content: message.content, tool_call_id: message.id };
  if (message.role !== 'assistant') return message;
  return {
    role: 'assistant',
    content: message.content,
    reasoning_content: message.thinking,
    tool_calls: message.calls?.map(({ id, name, arguments: args }) => ({
      id,
      type: 'function',
      function: { name, arguments: JSON.stringify(args) },
    })),
  };
}

export function toWireRequest(model: string, request: ModelRequest) {
  const { messages, tools, format, inWords, think, budget } = request;
  return {
    model,
    messages: alternating(messages).map(toWireMessage),
    // Under a schema the tools stay in the prompt, so that its prefix holds, but none may be called.
    ...(tools.length > 0 && {
      tools: tools.map((tool) => ({ type: 'function', function: tool })),
      tool_choice: format ? 'none' : 'auto',
    }),
    ...(format &&
      !inWords && {
        response_format: { type: 'json_schema', json_schema: { name: 'reply', schema: format } },
      }),
    chat_template_kwargs: { enable_thinking: think },
    max_tokens: Math.max(1, Math.floor(budget)),
    temperature: format ? 0 : 0.2,
    stream: true,
    stream_options: { include_usage: true },
  };
}

const Text = z.string().catch('');
const Piece = z.object({
  index: z.int().catch(0),
  function: z.object({ name: Text, arguments: Text }).catch({ name: '', arguments: '' }),
});
const Delta = z.object({
  content: Text,
  reasoning_content: Text,
  reasoning: Text,
  tool_calls: z.array(Piece).catch([]),
});
const Line = z.object({
  choices: z.array(z.object({ delta: Delta.catch(Delta.parse({})), finish_reason: Text })).catch([]),
  usage: z.object({ prompt_tokens: z.int(), completion_tokens: z.int() }).nullish().catch(null),
});

function toCall({ name, text }: { name: string; text: string }): ModelCall {
  const args = parseJson(text.trim() || '{}');
  if (!isObject(args)) throw new RuntimeFault('garbled', `The arguments for ${name} were not a JSON object.`);
  return { name, arguments: args };
}

/** A call comes in pieces, and the counts come after the reason for stopping, so the last chunk carries both. */
export async function* fromWireLines(lines: AsyncIterable<unknown>): AsyncIterable<Chunk> {
  const begun = new Map<number, { name: string; text: string }>();
  let reason = '';
  let usage = { prompt_tokens: 0, completion_tokens: 0 };
  for await (const given of lines) {
    const line = Line.parse(given);
    usage = line.usage ?? usage;
    for (const { delta, finish_reason } of line.choices) {
      reason ||= finish_reason;
      const thinking = delta.reasoning_content || delta.reasoning;
      let raw = thinking + delta.content;
      for (const { index, function: piece } of delta.tool_calls) {
        const call = begun.get(index);
        // The marker by which the rules count calls while they are written.
        raw += (call ? '' : '<tool_call>') + piece.name + piece.arguments;
        begun.set(index, { name: call?.name || piece.name, text: (call?.text ?? '') + piece.arguments });
      }
      if (raw) yield { text: delta.content, thinking, raw, calls: [] };
    }
  }
  if (!reason) return;
  const cut = reason === 'length';
  const finish = {
    reason: cut ? 'length' : 'stop',
    read: usage.prompt_tokens,
    written: usage.completion_tokens,
  } as const;
  yield { text: '', thinking: '', raw: '', calls: cut ? [] : [...begun.values()].map(toCall), finish };
}
