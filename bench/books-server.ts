// The built books, over stdio, called as the person.
import { fileURLToPath } from 'node:url';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';

const SERVER = fileURLToPath(new URL('../out/main/books.js', import.meta.url));

export async function startBooks(file: string) {
  const client = new Client({ name: 'bench', version: '1' });
  await client.connect(
    new StdioClientTransport({
      command: process.execPath,
      args: [SERVER],
      env: { SAYBOOKS_FILE: file, SAYBOOKS_MODULES: 'all' },
    }),
  );
  const call = async <Result>(name: string, args: Record<string, unknown> = {}) => {
    const answer = await client.callTool({ name, arguments: args, _meta: { hostel: { actor: 'person' } } });
    const [{ text }] = answer.content as [{ text: string }];
    if (answer.isError) throw new Error(text);
    return JSON.parse(text) as Result;
  };
  return { call, close: () => client.close() };
}
