// Every argument of every tool must reach the model, as the real Ollama renders its prompt. Nothing is generated.
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import type { Json } from '../../src/contract/meta.ts';
import { isObject } from '../../src/host/json.ts';
import { booksLaunch } from '../../src/host/mcp/books-launch.ts';
import { connect, type ServerTool } from '../../src/host/mcp/connection.ts';
import { createOllama } from '../../src/host/model/ollama.ts';
import { toWireRequest } from '../../src/host/model/ollama-wire.ts';
import { firstContextSize } from '../../src/host/rules/room-and-memory/room.ts';
import { promptSchema } from '../../src/host/tools/compile-schema.ts';
import { toPlainSchema } from '../../src/host/tools/plain-schema.ts';
import { ROOT } from '../testing/app.ts';
import { testModel } from './model.ts';

const model = testModel();
const ollama = createOllama(process.env.OLLAMA_HOST);
const EVERYTHING = join(ROOT, 'node_modules/@modelcontextprotocol/server-everything/dist/index.js');

/** The argument names and choices of a server's own schema, at any depth. */
function wordsIn(schema: unknown): { names: string[]; choices: string[] } {
  if (typeof schema !== 'object' || !schema) return { names: [], choices: [] };
  const { properties, enum: choices, ...rest } = schema as Json;
  const own = isObject(properties) ? properties : {};
  const deeper = [...Object.values(own), ...Object.values(rest)].map(wordsIn);
  return {
    names: [...Object.keys(own), ...deeper.flatMap(({ names }) => names)],
    choices: [
      ...(Array.isArray(choices) ? choices.map(String) : []),
      ...deeper.flatMap((found) => found.choices),
    ],
  };
}

async function lostFrom({ name, schema }: ServerTool): Promise<string[]> {
  const info = await ollama.describe(model);
  const request = toWireRequest({
    model,
    messages: [{ role: 'user', content: 'Hello.' }],
    // With no description, a name that the text merely mentions cannot pass for an argument.
    tools: [{ name, description: '', parameters: promptSchema(toPlainSchema(schema), info.hidesNames) }],
    think: false,
    contextSize: firstContextSize(info.contextLimit),
    budget: 1,
  });
  const body = JSON.stringify({ ...request, stream: false, _debug_render_only: true });
  const response = await fetch(`${ollama.url}/api/chat`, { method: 'POST', body });
  expect(response.status, name).toBe(200);
  const prompt = ((await response.json()) as { _debug_info: { rendered_template: string } })._debug_info
    .rendered_template;

  const { names, choices } = wordsIn(schema);
  const declares = (argument: string) =>
    new RegExp(`[{,]"?${argument.replace(/\W/g, '.')}_*"?: ?\\{`).test(prompt);
  return [
    ...names.filter((each) => !declares(each)),
    ...choices.filter((each) => !prompt.includes(each)),
  ].map((word) => `${name}: ${word}`);
}

for (const server of ['the books', 'server-everything'])
  test(`every argument of ${server} arrives`, async () => {
    const books = booksLaunch(test.info().outputPath(), join(ROOT, 'out/main/books.js'), {
      space: 'Test',
      modules: 'all',
    });
    const connection = await connect(
      server,
      server === 'the books' ? books : { command: process.execPath, args: [EVERYTHING], env: {} },
    );
    const { tools } = await connection.catalogue().finally(() => connection.close());
    const lost: string[] = [];
    for (const tool of tools) lost.push(...(await lostFrom(tool)));
    console.log(
      `${tools.length} tools, ${tools.flatMap(({ schema }) => wordsIn(schema).names).length} arguments`,
    );
    expect(tools.length).toBeGreaterThan(10);
    expect(lost).toEqual([]);
  });
