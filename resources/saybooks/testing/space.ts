// Real books in a temporary folder, called in process or over stdio.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { onTestFinished } from 'vitest';
import type { Statement } from '../../../src/statements/statement.ts';
import type { Chart } from '../ledger/charts.ts';
import { type Answer, callTool } from '../registry/call.ts';
import { Caller, type Json } from '../registry/tool.ts';
import { openBooks } from '../store/open.ts';
import type { ToolInput, ToolName, ToolOutput } from '../tool-types.ts';
import { TOOLS } from '../tools.ts';
import { conforming } from './conforming.ts';
import { type Line, statementOf, statementText } from './statements.ts';

export const SERVER = fileURLToPath(new URL('../server.ts', import.meta.url));

export function temporaryFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'books-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export const inTurn = (turn: string) => ({ actor: 'model', turn }) as const;

/** A model's call in the turn after this result was shown. */
export const after = ({ meta }: { meta: { shown?: string } }) => ({
  ...inTurn('next'),
  shown: meta.shown,
  justShown: true,
});

/** A result's JSON, with its `_meta.hostel` as `meta`. A refusal throws its text. */
function resultOf<Name extends ToolName>({ content: [{ text }], isError, _meta }: Answer) {
  if (isError) throw new Error(text);
  return { ...JSON.parse(text), meta: _meta.hostel } as ToolOutput<Name> & { meta: Json };
}

type Request<Name extends ToolName> = [name: Name, args?: ToolInput<Name>, caller?: Partial<Caller>];

const toolNamed = (name: ToolName) => TOOLS.find((tool) => tool.name === name)!;

export function space(chart: Chart = 'business', file = join(temporaryFolder(), 'books.db')) {
  const books = openBooks(file, chart);
  books.db.pragma('synchronous = OFF');
  onTestFinished(() => void books.db.close());
  const answer = <Name extends ToolName>(...[name, args, given = { actor: 'person' }]: Request<Name>) => {
    const [tool, caller] = [toolNamed(name), Caller.parse(given)];
    return conforming(tool, caller.actor, callTool(books, tool, args ?? {}, caller));
  };
  const call = <Name extends ToolName>(...request: Request<Name>) => resultOf<Name>(answer(...request));
  return {
    books,
    answer,
    call,
    importRows: (lines: Line[], details?: Partial<Statement>, args: Json = {}) =>
      call('purch_import_statement', { text: statementText(lines, details), ...args }),
    /** Imports as a host does for an attachment: by the paths of the file and of its reading. */
    importFile: (lines: Line[], details?: Partial<Statement>, folder = temporaryFolder()) => {
      const [path, reading] = [join(folder, 'original'), join(folder, 'reading')];
      writeFileSync(path, `The original of ${JSON.stringify(lines)}`);
      writeFileSync(reading, JSON.stringify(statementOf(lines, details)));
      return call(
        'purch_import_statement',
        { text: '@bank.pdf' },
        { actor: 'person', files: [{ argument: 'text', name: 'bank.pdf', path, reading }] },
      );
    },
    code: (transaction_id: string, category: string, more: Json = {}) =>
      call('purch_review_transaction', { transaction_id, category, ...more }),
    rows: (filters: Json = {}) => call('purch_transactions', filters).items,
  };
}

export async function connect(file: string, modules = 'all') {
  const client = new Client({ name: 'test', version: '1' });
  const env = { SAYBOOKS_FILE: file, SAYBOOKS_MODULES: modules };
  await client.connect(new StdioClientTransport({ command: process.execPath, args: [SERVER], env }));
  onTestFinished(() => client.close());
  const call = async <Name extends ToolName>(
    ...[name, args, hostel = { actor: 'person' }]: Request<Name>
  ) => {
    const answer = (await client.callTool({ name, arguments: args ?? {}, _meta: { hostel } })) as Answer;
    return resultOf<Name>(conforming(toolNamed(name), hostel.actor ?? 'model', answer));
  };
  return { client, call };
}
