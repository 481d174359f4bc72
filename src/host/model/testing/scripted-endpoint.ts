// A stand-in for an OpenAI-compatible server on loopback. It streams queued replies as llama-server does.
import express from 'express';
import type { Json } from '../../../contract/meta.ts';
import { listen } from '../../mcp/testing/web-servers.ts';

export interface EndpointReply {
  text?: string;
  thinking?: string;
  /** With its arguments as the text that is streamed. */
  call?: { name: string; text: string };
  reason?: 'length';
  error?: { status: number; message: string };
  /** Sends what it has, and then nothing, for ever. */
  hang?: boolean;
}

const halves = (text: string) => [text.slice(0, text.length / 2), text.slice(text.length / 2)];

export async function scriptedEndpoint({ model = 'local-30b', key = '' } = {}) {
  const queue: EndpointReply[] = [];
  const requests: Json[] = [];
  const app = express();
  app.use((request, response, next) =>
    key && request.get('authorization') !== `Bearer ${key}` ? void response.sendStatus(401) : next(),
  );
  app.get('/v1/models', (_, response) => response.json({ data: [{ id: model, max_model_len: 16_384 }] }));
  app.post('/v1/chat/completions', express.json({ limit: '5mb' }), (request, response) => {
    if (request.body.max_tokens > 1) requests.push(request.body);
    const { text, thinking, call, reason, error, hang } = (request.body.max_tokens > 1 && queue.shift()) || {
      text: 'The script has run out.',
    };
    if (error) return void response.status(error.status).json({ error });
    const send = (line: Json) => response.write(`data: ${JSON.stringify(line)}\n\n`);
    const delta = (part: Json, finish_reason: string | null = null) =>
      send({ choices: [{ delta: part, finish_reason }] });
    delta({ role: 'assistant', content: null });
    if (thinking) delta({ reasoning_content: thinking });
    for (const content of text ? halves(text) : []) delta({ content });
    if (call) delta({ tool_calls: [{ index: 0, id: 'x', function: { name: call.name } }] });
    for (const piece of call ? halves(call.text) : [])
      delta({ tool_calls: [{ index: 0, function: { arguments: piece } }] });
    if (hang) return;
    delta({}, reason ?? (call ? 'tool_calls' : 'stop'));
    send({ choices: [], usage: { prompt_tokens: 500, completion_tokens: 10 } });
    response.end('data: [DONE]\n\n');
  });
  const { origin, close } = await listen(app);
  return {
    url: `${origin}/v1`,
    model: `${model}@${origin}/v1`,
    requests,
    reply: (...replies: EndpointReply[]) => void queue.push(...replies),
    close,
  };
}
