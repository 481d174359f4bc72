// A whole data folder as a released version wrote it, packed with `books.tgz`, an archive of its books, and
// `contents.json`, what that version read back. scripts/freeze-formats.ts makes one.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Json } from '../../contract/meta.ts';
import { type Host } from '../host.ts';
import { fileSecrets } from '../sign-in/secret-store.ts';

export const FROZEN = join(import.meta.dirname, 'frozen');
export const [SPACE, CONVERSATION, SECRET] = ['Café & Sons, Ltd.', 'kept', 'a key'];
/** So that what is read does not depend on today's date. */
const LAST_DAY = '2099-12-31';

export async function callBooks(host: Host, tool: string, args: Json = {}, space = SPACE) {
  const { status, text, flags } = await host.run('call', { space, tool, arguments: args });
  if (status !== 'done' || (tool === 'core_restore' && flags))
    throw new Error(`${text} ${flags?.join() ?? ''}`);
  return JSON.parse(text);
}

const only = (items: Json[], ...keys: string[]) => items.map((item) => keys.map((key) => item[key] ?? null));

/** When a tool's result is reshaped, change how it is read here, and never what was frozen. */
export async function booksContents(host: Host, space = SPACE) {
  const call = (tool: string, args?: Json) => callBooks(host, tool, args, space);
  const journal = readFileSync((await call('gl_export', { format: 'hledger', to: LAST_DAY })).path, 'utf8');
  return {
    journal: journal.split('\n').filter((line) => /^(\d| +\S.*\d)/.test(line)),
    rows: only((await call('purch_transactions')).items, 'id', 'date', 'amount', 'description', 'category'),
    receipts: only((await call('purch_receipts')).items, 'id', 'total', 'transaction_id'),
    owed: (await call('solo_outstanding', { as_of: LAST_DAY })).total_open,
  };
}

async function trayContents(host: Host, space?: string) {
  const { attachments, questions, held } = await host.run('intake', { space });
  return { attachments, questions, held };
}

export async function folderContents(host: Host, home: string) {
  const conversation = CONVERSATION;
  const { details, entries, attachments } = await host.run('connect', { conversation });
  const { settings, spaces } = await host.run('status', {});
  const attachment = attachments[0]?.id ?? '';
  return {
    details,
    entries,
    attachments,
    rows: await host.run('rows', { conversation, attachment, statement: 0 }),
    draft: await host.run('draft', { conversation }),
    settings,
    spaces,
    servers: (await host.run('servers', {})).servers.map(({ name, entry }) => ({ name, entry })),
    secret: await fileSecrets(home).get(SECRET),
    trays: [await trayContents(host, SPACE), await trayContents(host)],
    books: await booksContents(host),
  };
}
