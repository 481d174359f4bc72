// Puts a drop's files in the queue, all or none.
import { randomUUID } from 'node:crypto';
import type { OpArguments } from '../../contract/ops.ts';
import { refuseIfTooLarge } from '../../contract/attachment.ts';
import { isNewSpace, spaceName } from '../spaces.ts';
import { openTray } from '../store/trays.ts';
import type { Desk } from './desk.ts';
import {
  filesOfTray,
  forgetOldFiles,
  isUnderWay,
  latestBatch,
  queuedAgain,
  type QueuedFile,
  saveFile,
} from './queue.ts';
import { refuseTooMany, sourcesAt } from './sources.ts';

export type Drop = OpArguments<'import-files'> & Pick<QueuedFile, 'turn' | 'inside'>;

export async function queueDrop(desk: Desk, drop: Drop): Promise<string[]> {
  const { db, pool, shelf } = desk.services;
  const sources = await sourcesAt(drop.paths);
  refuseTooMany(sources.length + drop.files.length);
  const given = drop.files.map(({ name, base64 }) => ({ name, bytes: Buffer.from(base64, 'base64') }));
  for (const { name, bytes } of given) refuseIfTooLarge(name, bytes.length);

  const space = drop.space === undefined ? null : spaceName(desk.home, drop.space);
  // Books that are made for a drop have no statements for a stray one to hide among.
  const madeForIt = space !== null && isNewSpace(desk.home, space);
  if (space) await (await pool.books(space, drop.chart)).catalogue();
  const vouched = (named: boolean) =>
    space && drop.openAccounts ? (named || madeForIt ? ('file' as const) : ('drop' as const)) : undefined;

  return db
    .transaction(() => {
      forgetOldFiles(db);
      const tray = openTray(db, space);
      const before = filesOfTray(db, tray);
      const batch = latestBatch(before) + Number(!before.some(isUnderWay));
      const fresh = {
        tray,
        batch,
        turn: drop.turn,
        inside: drop.inside,
        options: drop.options,
        parts: {},
        round: 0,
      };
      // A file that is dropped again while it is still here keeps its place and its repairs.
      const here = new Map(
        before.filter(({ stage }) => stage !== 'done').map((file) => [`${file.stamp} ${file.path}`, file]),
      );
      const listed = sources.map(({ named, ...source }) => {
        const key = `${source.stamp} ${source.path}`;
        const same = here.get(key);
        here.delete(key);
        const word = vouched(named);
        return same
          ? ({
              ...same,
              ...queuedAgain(same),
              batch,
              options: drop.options,
              vouched: same.vouched === 'file' ? 'file' : (word ?? same.vouched),
            } as const)
          : ({
              ...fresh,
              ...source,
              id: randomUUID(),
              stage: source.problem ? 'done' : 'listed',
              vouched: word,
            } as const);
      });
      const copied = given.map(({ name, bytes }) => {
        const { id, size } = shelf.store(tray, name, bytes);
        return { ...fresh, id, name, size, stage: 'copied', vouched: vouched(true) } as const;
      });
      return [...listed, ...copied].map((file) => (saveFile(db, file), file.id));
    })
    .immediate();
}
