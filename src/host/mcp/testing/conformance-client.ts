// The host's own pool and sign-ins as the conformance suite's client. The suite gives its server's address as the last argument.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createPool } from '../pool.ts';
import { diagnosisOf } from '../diagnosis.ts';
import { writeEntry } from '../servers-file.ts';
import { fileSecrets } from '../../sign-in/secret-store.ts';
import { createSignIns } from '../../sign-in/sign-ins.ts';

/** How often the person is willing to sign in. */
const SIGN_INS = 3;

const home = mkdtempSync(join(tmpdir(), 'hostel-'));
const given = JSON.parse(process.env.MCP_CONFORMANCE_CONTEXT ?? '{}') as Record<string, string>;
const entry = {
  url: process.argv.at(-1) ?? '',
  oauth: { clientId: given.client_id, clientSecret: given.client_secret },
};
writeEntry(home, 'suite', entry);
// The suite's servers ask nothing, so a fetch that follows redirects does for the browser.
const signIns = createSignIns({
  home,
  secrets: fileSecrets(home),
  emit: (event) => event.type === 'authorize' && void fetch(event.url),
});
const pool = createPool({ home, signIns, booksProgram: '', onCommit() {} });

/** Gives the kind of the first trouble. */
async function callEveryTool(): Promise<string | undefined> {
  const connection = await pool.server('suite');
  for (const { name, schema } of (await connection.catalogue()).tools) {
    const args = Object.fromEntries(Object.keys(schema.properties ?? {}).map((key) => [key, 2]));
    const onForm = async () => ({ action: 'accept' as const, content: {} });
    const { trouble } = await connection.call(name, args, { actor: 'person' }, undefined, { onForm });
    if (trouble) return trouble.kind;
  }
  return undefined;
}

try {
  for (let tries = 0; ; tries++) {
    const trouble = await callEveryTool().catch((error: unknown) => diagnosisOf(error).kind);
    if (!trouble) break;
    if (tries === SIGN_INS || !trouble.startsWith('needs-'))
      throw new Error(`The server could not be used: ${trouble}.`);
    await signIns.signIn('suite', entry, async () => {});
  }
} finally {
  await pool.close();
  rmSync(home, { recursive: true });
}
