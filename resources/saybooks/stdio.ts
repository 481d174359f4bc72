// The SDK's transport over stdio, but for a result's structured copy, which is its text and need not be written out again.
import { once } from 'node:events';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import type { JSONRPCMessage } from '@modelcontextprotocol/sdk/types.js';
import type { Answer } from './registry/call.ts';
import { fitsTwice } from './registry/structured.ts';

export class BooksTransport extends StdioServerTransport {
  override async send(message: JSONRPCMessage): Promise<void> {
    if (!('result' in message && message.result.structuredContent)) return super.send(message);
    const { result, ...envelope } = message;
    const { structuredContent: _copy, ...answer } = result as Answer;
    if (!fitsTwice(answer)) return super.send(message);
    const unclosed = JSON.stringify({ ...envelope, result: answer }).slice(0, -2);
    if (!process.stdout.write(`${unclosed},"structuredContent":${answer.content[0].text}}}\n`))
      await once(process.stdout, 'drain');
  }
}
