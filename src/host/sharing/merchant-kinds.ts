// What one client's books have taught about merchants, carried to the others. It is asked for again after a change.
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { z } from 'zod';
import type { ToolName, ToolOutput } from '../../contract/books.ts';
import { parseJson } from '../json.ts';
import type { Pool } from '../mcp/pool.ts';
import { listSpaces, spaceFile, spaceName } from '../spaces.ts';

const PROPOSING: string[] = ['purch_review_queue', 'purch_propose_review'] satisfies ToolName[];
const TEACHING = 'purch_merchant_kinds' satisfies ToolName;
/** A proposal waits this long for other clients' books. The rest are there for the next one. */
const PATIENCE_MS = 2000;

const Kinds = z.record(z.string(), z.string());
type Kinds = ToolOutput<typeof TEACHING>['kinds'];

const folderOf = (home: string) => join(home, 'merchant-kinds');
const fileOf = (home: string, space: string) =>
  join(folderOf(home), `${basename(spaceFile(home, space), '.sqlite')}.json`);

export const forgetKinds = (home: string, space: string) => rmSync(fileOf(home, space), { force: true });
export const forgetAllKinds = (home: string) => rmSync(folderOf(home), { recursive: true, force: true });

/** Where clients disagree about a merchant, most of them decide. */
function agreed(all: Kinds[]): Kinds {
  const byMerchant = Map.groupBy(
    all.flatMap((kinds) => Object.entries(kinds)),
    ([merchant]) => merchant,
  );
  return Object.fromEntries(
    [...byMerchant.values()].map(
      (votes) =>
        [...Map.groupBy(votes, ([, kind]) => kind).values()].sort((a, b) => b.length - a.length)[0]![0]!,
    ),
  );
}

/** The same pool, whose books are told the other clients' kinds whenever they propose. */
export function sharingKinds(home: string, pool: Pool, isOn: () => boolean): Pool {
  let asking: Promise<unknown> | undefined;
  let closed = false;

  async function ask(spaces: string[]): Promise<void> {
    for (const space of spaces) {
      if (!existsSync(spaceFile(home, space))) continue;
      // Books that cannot be opened teach nothing until they change, and say why when they are opened themselves.
      const books = await pool.books(space).catch(() => undefined);
      const reply = await books?.call(TEACHING, {}, { actor: 'person' }).catch(() => undefined);
      const { kinds } =
        reply?.status === 'done' ? (JSON.parse(reply.text) as ToolOutput<typeof TEACHING>) : { kinds: {} };
      if (closed || !isOn()) return;
      mkdirSync(folderOf(home), { recursive: true });
      writeFileSync(fileOf(home, space), JSON.stringify(kinds));
    }
  }

  async function kindsFor(own: string): Promise<Kinds> {
    const others = listSpaces(home).filter((space) => space !== spaceName(home, own));
    const files = others.map((space) => fileOf(home, space));
    const missing = others.filter((_, at) => !existsSync(files[at]!));
    if (missing.length > 0 && !asking) {
      // A full disk must not stop a proposal.
      const asked = ask(missing)
        .catch(() => {})
        .finally(() => (asking = undefined));
      asking = Promise.race([asked, sleep(PATIENCE_MS, undefined, { ref: false })]);
    }
    await asking;
    return agreed(
      files
        .filter(existsSync)
        .map((file) => Kinds.safeParse(parseJson(readFileSync(file, 'utf8'))).data ?? {}),
    );
  }

  return {
    ...pool,
    async books(space, chart) {
      const books = await pool.books(space, chart);
      return {
        ...books,
        async call(tool, args, meta, ...rest) {
          if (!PROPOSING.includes(tool) || !isOn()) return books.call(tool, args, meta, ...rest);
          return pool.keeping(space, async () =>
            books.call(tool, args, { ...meta, kinds: await kindsFor(space) }, ...rest),
          );
        },
      };
    },
    dropBooks: (space) => pool.dropBooks(space).finally(() => forgetKinds(home, space)),
    close: () => ((closed = true), pool.close()),
  };
}
