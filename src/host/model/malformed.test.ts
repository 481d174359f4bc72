import express from 'express';
import { expect, onTestFinished, test, vi } from 'vitest';
import { during } from '../mcp/testing/bare-host.ts';
import { listen } from '../mcp/testing/web-servers.ts';
import { hostOn, tempHome } from '../testing/harness.ts';

const SOUND = {
  '/api/version': '{"version":"0.40.0"}',
  '/api/tags': '{"models":[{"name":"m:3b","size":1}]}',
  '/api/show': '{"capabilities":["tools"]}',
  '/api/ps': '{"models":[]}',
  '/api/chat': '{"message":{"content":"Hello."},"done":true,"done_reason":"stop"}',
  '/v1/models': '{"data":[{"id":"m"}]}',
  '/v1/chat/completions': 'data: {"choices":[{"delta":{"content":"Hello."},"finish_reason":"stop"}]}\n\n',
};
const MALFORMED = [
  '',
  'null',
  '[]',
  '<html>Sign in</html>',
  '{"models":7,"data":{},"error":{"code":1}}',
  '{"models":[null],"capabilities":3,"model_info":[],"details":null}',
  '{"message":{"content":7,"tool_calls":[null]},"logprobs":3,"done":true}',
  '{"message":{"tool_calls":[{}]},"done":true}',
  'data: {"choices":[null,{"delta":{"tool_calls":[7]}}]}\n\n',
];

test('whatever a runtime sends, the turn ends in a sentence', async () => {
  // The Ollama package prints what it cannot parse.
  for (const method of ['log', 'warn']) vi.spyOn(console, method).mockReturnValue();
  onTestFinished(() => void vi.restoreAllMocks());
  let replies = SOUND;
  let status = {};
  const app = express().use(({ path }, response) => response.status(status[path] ?? 200).end(replies[path]));
  const { origin } = await during(listen(app));
  const host = await during(hostOn(tempHome(), origin));
  const endings = new Set();
  for (const path of Object.keys(SOUND))
    for (const [at, body] of [...MALFORMED, ...MALFORMED].entries()) {
      [replies, status] = [SOUND, {}];
      const model = path.startsWith('/v1') ? `m@${origin}/v1` : 'm:3b';
      const conversation = (await host.run('connect', { model })).details.id;
      [replies, status] = [{ ...SOUND, [path]: body }, { [path]: at < MALFORMED.length ? 200 : 502 }];
      endings.add((await host.run('say', { conversation, text: 'hello' })).text);
      await host.run('status', {});
    }
  expect([...endings]).toContainEqual(expect.stringContaining('could not be understood'));
  const programmers = /undefined|null|\[object|JSON|is not (a function|iterable)|Cannot |invalid_type|<html/;
  expect([...endings].filter((text) => programmers.test(text))).toEqual([]);
});
