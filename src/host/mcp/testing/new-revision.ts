// A server made with version 2 of the SDK, which speaks revision 2026-07-28.
import { setTimeout as sleep } from 'node:timers/promises';
import { toNodeHandler } from '@modelcontextprotocol/node';
import {
  acceptedContent,
  createMcpHandler,
  inputRequired,
  McpServer,
  type ServerContext,
} from '@modelcontextprotocol/server';
import express from 'express';
import { z } from 'zod';
import { COMMIT_NOTIFICATION } from '../../../contract/meta.ts';
import { listen } from './web-servers.ts';

const say = (text: string) => ({ content: [{ type: 'text' as const, text }] });

function askName({ mcpReq }: ServerContext) {
  const name = acceptedContent<{ name: string }>(mcpReq.inputResponses, 'who')?.name;
  if (name) return say(`Hello, ${name}.`);
  const who = inputRequired.elicit({
    message: 'Who is it for?',
    requestedSchema: { type: 'object', properties: { name: { type: 'string' } } },
  });
  return inputRequired({ inputRequests: { who } });
}

async function work({ mcpReq }: ServerContext) {
  const progressToken = mcpReq._meta?.progressToken ?? 0;
  await mcpReq.notify({ method: 'notifications/progress', params: { progressToken, progress: 1, total: 2 } });
  await sleep(60_000, undefined, { signal: mcpReq.signal });
  return say('Done.');
}

/** `extra` names further tools. */
export function newServer(era: string, extra: string[] = []): McpServer {
  const server = new McpServer({ name: 'new', version: '1' }, { instructions: `Speaking the ${era} way.` });
  const region = z.string().meta({ 'x-mcp-header': 'Region' });
  server.registerTool('rate', { inputSchema: z.object({ region }) }, (args) => say(`5% in ${args.region}`));
  server.registerTool('greet', {}, askName);
  server.registerTool('work', {}, work);
  server.registerTool('write', {}, async ({ mcpReq }) => {
    await mcpReq.notify({ method: COMMIT_NOTIFICATION });
    return { ...say('Written.'), _meta: { hostel: { summary: JSON.stringify(mcpReq._meta?.hostel) } } };
  });
  server.registerPrompt('close', {}, () => ({
    messages: [{ role: 'user', content: { type: 'text', text: 'Close the month.' } }],
  }));
  for (const name of extra) server.registerTool(name, {}, () => say(name));
  return server;
}

/** `legacy` says what becomes of a client of an old revision. */
export function newHandler(legacy: 'reject' | 'stateless') {
  const extra: string[] = [];
  const handler = createMcpHandler(({ era }) => newServer(era, extra), { legacy });
  const handle = toNodeHandler(handler);
  const serve: express.RequestHandler = (request, response) => handle(request, response, request.body);
  return { serve, addTool: (name: string) => (extra.push(name), handler.notify.toolsChanged()) };
}

export async function newOnTheWeb(legacy: 'reject' | 'stateless') {
  const { serve, addTool } = newHandler(legacy);
  const { origin, close } = await listen(express().all('/mcp', express.json(), serve));
  return { url: `${origin}/mcp`, close, addTool };
}
