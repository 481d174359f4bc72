// The server of the new revision over stdio. With the argument `reject`, it speaks no other.
import { serveStdio } from '@modelcontextprotocol/server/stdio';
import { newServer } from './new-revision.ts';

serveStdio(
  ({ era }) => {
    const server = newServer(era);
    server.registerTool('pid', {}, () => ({ content: [{ type: 'text', text: String(process.pid) }] }));
    process.once('SIGHUP', () => server.registerTool('added', {}, () => ({ content: [] })));
    return server;
  },
  { legacy: process.argv[2] === 'reject' ? 'reject' : 'serve' },
);
