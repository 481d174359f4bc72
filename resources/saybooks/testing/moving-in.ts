import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { readBytes } from '../../../src/statements/read-bytes.ts';
import { BALANCES, leaf } from '../../../src/statements/testing/old-firm.ts';
import { positionOn } from '../ledger/position.ts';
import type { Caller, Json } from '../registry/tool.ts';
import { type space, temporaryFolder } from './space.ts';

type Space = ReturnType<typeof space>;

export const THEIRS = Object.fromEntries(
  Object.entries(BALANCES).map(([name, amount]) => [leaf(name), amount]),
);

export const moveIn = ({ call }: Space, text: string, more: Json = {}) =>
  call('gl_move_in', { text, ...more });

export const heldOn = ({ books }: Space, day: string) =>
  Object.fromEntries(
    positionOn(books, day, 'accrual')
      .heldIn('USD')
      .map(({ account, debit }) => [account.name, debit]),
  );

/** The person's call with several files, as a host sends it. */
export async function sentWith(...texts: string[]): Promise<Partial<Caller>> {
  const folder = temporaryFolder();
  const files = texts.map(async (text, at) => {
    const [path, document] = [join(folder, `${at}.csv`), join(folder, `${at}.json`)];
    const reading = await readBytes(Buffer.from(text), {});
    writeFileSync(path, text);
    writeFileSync(document, JSON.stringify(reading.document));
    return { argument: 'text', name: `${at}.csv`, path, document, kind: reading.identity!.kind };
  });
  return { actor: 'person', files: await Promise.all(files) };
}
