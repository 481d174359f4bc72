// Watches the system calls of every process of the app: Chromium's, the host, the worker and the books.
import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ELECTRON } from './testing/app.ts';
import { storedRows } from './testing/books.ts';
import { test } from './testing/elsewhere.ts';
import { expect, SLOW_READ } from './testing/fixtures.ts';
import { drop, messageBox, say, startOnNewBooks } from './testing/person.ts';
import { longScan } from './testing/printed.ts';
import { importOf } from './testing/statement.ts';

const WATCH = [
  '--follow-forks',
  '--seccomp-bpf',
  '--trace=connect,sendto,sendmsg,sendmmsg',
  '--signal=none',
  '-qq',
];

test.skip(spawnSync('strace', [...WATCH, 'true']).status !== 0, 'This needs strace.');

test('a whole conversation on local books connects to nothing but Ollama', async ({
  elsewhere,
  home,
  ollama,
  startOllama,
  open,
}) => {
  const [watched, TRACE] = [join(elsewhere, 'watched'), join(elsewhere, 'trace')];
  writeFileSync(watched, `#!/bin/sh\nexec strace ${WATCH.join(' ')} -o "$TRACE" "$ELECTRON" "$@"\n`, {
    mode: 0o755,
  });
  const { electron, page } = await open(ollama.url, { executablePath: watched, env: { TRACE, ELECTRON } });
  const bait = new URL((await startOllama({})).url).host;

  await startOnNewBooks(page);
  await expect(await drop(page, 'scan.pdf', await longScan(1))).toContainText('balances ✓', SLOW_READ);
  ollama.reply(importOf('scan.pdf'), { text: 'Imported.' });
  await say(page, 'import this');
  ollama.reply({ calls: [{ name: 'purch_propose_review', arguments: {} }] }, { text: 'Here they are.' });
  await say(page, 'propose categories');
  ollama.reply(
    { calls: [{ name: 'purch_spend', arguments: {} }] },
    {
      text: `![A chart](http://${bait}/chart.png) <img src="http://${bait}/b.png"> [More](https://${bait}/)`,
    },
  );
  await (await say(page, 'What did I spend?')).getByRole('link', { name: 'More' }).hover();
  // A spell checker would fetch its dictionary.
  await messageBox(page).pressSequentially('mispeled wrds ');
  expect(storedRows(home)).toHaveLength(20);
  await electron.close();

  // Any look-up of a name would show too, as port 53.
  const addresses = readFileSync(TRACE, 'utf8').matchAll(/sin6?_port=htons\((\d+)\)[^"]*"([^"]+)"/g);
  expect(new Set([...addresses].map(([, port, host]) => `http://${host}:${port}`))).toEqual(
    new Set([ollama.url]),
  );
});
