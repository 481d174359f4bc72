// Freezes a data folder with something of every stored format, for all later versions to open.
import { copyFileSync, existsSync, globSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { create } from 'tar';
import manifest from '../package.json' with { type: 'json' };
import type { Json } from '../src/contract/meta.ts';
import { fileSecrets } from '../src/host/sign-in/secret-store.ts';
import { cardText } from '../src/host/testing/card-statement.ts';
import {
  callBooks,
  CONVERSATION,
  folderContents,
  FROZEN,
  SECRET,
  SPACE,
} from '../src/host/testing/frozen-folder.ts';
import { calls, hostOn } from '../src/host/testing/harness.ts';
import { scriptedOllama } from '../src/host/testing/scripted-ollama.ts';
import { monthCsv } from '../src/host/testing/two-clients.ts';

const file = join(FROZEN, `${manifest.version}.tgz`);
if (existsSync(file)) {
  console.error(`Version ${manifest.version} is frozen already.`);
  process.exit(1);
}

const home = mkdtempSync(join(tmpdir(), 'hostel-'));
const ollama = await scriptedOllama();
const host = hostOn(home, ollama.url);
const conversation = CONVERSATION;
const call = (tool: string, args?: Json) => callBooks(host, tool, args);

await host.run('configure', { model: 'scripted:26b', thinking: 'off' });
await host.run('save-server', { server: 'notes', entry: { command: 'notes', args: ['--quiet'] } });
await fileSecrets(home).set(SECRET, 'Not a real one.');

await host.run('connect', { conversation, space: SPACE });
await host.run('attach', { conversation, name: 'card.csv', base64: btoa(cardText(1, 5)) });
ollama.reply(calls('purch_import_statement', { text: '@card.csv' }), {
  thinking: 'It worked.',
  text: 'Done.',
});
await host.run('say', { conversation, text: 'import this' });
await host.run('save-draft', { conversation, text: 'half a thought' });

await call('purch_review_transaction', { transaction_id: 'T-1', category: 'Meals' });
const parts = [
  { category: 'Equipment', amount: -1000 },
  { category: 'Meals', amount: -138 },
];
await call('purch_split_transaction', { transaction_id: 'T-2', parts });
await call('purch_add_receipt', { text: 'Lantern Cafe\n2026-01-01\nTOTAL $10.07' });
await call('purch_propose_review');
const company = {
  name: 'Café & Sons',
  address: '1 Elm St',
  country: 'US',
  currency: 'USD',
  tax_registered: false,
};
await call('core_set_company_profile', company);
await call('core_create_customer', { name: 'Cedar Books', address: '2 Oak St' });
for (const invoice_id of ['INV-0001', 'INV-0002']) {
  const lines = [{ description: 'Design', qty: 1, rate: 25_000 }];
  await call('solo_draft_invoice', { customer_id: 'Cedar Books', lines });
  await call('solo_issue_invoice', { invoice_id, issued_on: '2026-02-03' });
}
await call('solo_credit_invoice', { invoice_id: 'INV-0002', reason: 'Given up' });
await call('gl_close_period', { through: '2025-12-31', reason: 'Year end' });
await call('core_back_up');

// One file waits for its account and one for a repair, here and in the tray for any client.
const files = [monthCsv('1101', 1), monthCsv('1101', 2, 9)].map((text, at) => ({
  name: `${at}.csv`,
  base64: btoa(text),
}));
for (const space of [SPACE, undefined])
  await host.run('finish-import', { files: await host.run('import-files', { space, files }) });

copyFileSync((await call('gl_export', { format: 'archive' })).path, join(home, 'books.tgz'));
writeFileSync(join(home, 'contents.json'), JSON.stringify(await folderContents(host, home)));
await host.close();
await ollama.close();

for (const passing of globSync(join(home, '{logs,locks,books/*.scratch}')))
  rmSync(passing, { recursive: true });
await create({ file, cwd: home, gzip: true, portable: true }, ['.']);
rmSync(home, { recursive: true });
