// Requests and chunks as Ollama's /api/chat has them. The package's types lack some of these fields.
import type { ChatRequest } from 'ollama';
import { z } from 'zod';
import { isObject } from '../json.ts';
import type { Chunk, Message, ModelRequest } from './runtime.ts';

const KEEP_LOADED = '30m';

function toWireMessage(message: Message) {
  if (message.role === 'tool')
    return { role: 'tool', content: message.content, tool_name: message.name, tool_call_id: message.id };
  if (message.role !== 'assistant') return message;
  const { calls, ...rest } = message;
  return { ...rest, tool_calls: calls?.map(({ id, ...call }) => ({ id, function: call })) };
}

export function toWireRequest(request: ModelRequest): ChatRequest & { truncate: false; shift: false } {
  return {
    model: request.model,
    messages: request.messages.map(toWireMessage),
    tools: request.tools.map((tool) => ({ type: 'function', function: tool })),
    think: request.think,
    format: request.inWords ? undefined : request.format,
    keep_alive: KEEP_LOADED,
    // Without these two, Ollama silently drops the start of a long conversation.
    truncate: false,
    shift: false,
    logprobs: request.logprobs || undefined,
    top_logprobs: request.logprobs ? request.rivals : undefined,
    options: {
      num_ctx: request.contextSize,
      // Zero would mean no limit.
      num_predict: Math.max(1, Math.floor(request.budget)),
      temperature: request.format ? 0 : 0.2,
      // Statements repeat by nature.
      repeat_penalty: 1,
    },
  };
}

const Line = z.object({
  message: z
    .object({
      content: z.string().nullish(),
      thinking: z.string().nullish(),
      tool_calls: z
        .array(z.object({ function: z.object({ name: z.string(), arguments: z.unknown().optional() }) }))
        .nullish(),
    })
    .nullish(),
  logprobs: z
    .array(
      z.object({
        token: z.string(),
        top_logprobs: z.array(z.object({ token: z.string(), logprob: z.number() })).nullish(),
      }),
    )
    .nullish()
    .catch(null),
  done: z.boolean().nullish(),
  done_reason: z.string().nullish(),
  prompt_eval_count: z.int().catch(0),
  eval_count: z.int().catch(0),
});

export function fromWireChunk(given: unknown): Chunk {
  const line = Line.parse(given);
  return {
    text: line.message?.content ?? '',
    thinking: line.message?.thinking ?? '',
    raw: line.logprobs?.map(({ token }) => token).join('') ?? '',
    tokens: line.logprobs?.flatMap(({ token: text, top_logprobs: top }) =>
      top
        ? { text, rivals: top.map(({ token, logprob }) => ({ text: token, odds: Math.exp(logprob) })) }
        : [],
    ),
    calls: (line.message?.tool_calls ?? []).map(({ function: call }) => ({
      name: call.name,
      arguments: isObject(call.arguments) ? call.arguments : {},
    })),
    finish: line.done
      ? {
          reason: line.done_reason === 'stop' ? 'stop' : 'length',
          read: line.prompt_eval_count,
          written: line.eval_count,
        }
      : undefined,
  };
}
