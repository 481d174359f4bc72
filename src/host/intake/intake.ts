// Intake as the rest of the host sees it: its ops, and the way in for a model.
import type { intakeOps } from '../../contract/intake.ts';
import type { Handlers } from '../../contract/ops.ts';
import type { CallResult } from '../mcp/calls.ts';
import { spaceName } from '../spaces.ts';
import { TRAY_PREFIX } from '../store/conversations.ts';
import { openTray } from '../store/trays.ts';
import {
  importHeld,
  keepReceipt,
  placeStatements,
  settleStatements,
  takeFiles,
  unlockFiles,
} from './answers.ts';
import type { Desk } from './desk.ts';
import { type Drop, queueDrop } from './drop.ts';
import { attachFolders, type FolderCall, importFolder } from './folders.ts';
import { importOtherKind, type OtherKindCall } from './other-kinds.ts';
import { outcomeOf } from './outcome.ts';
import { filesInside, filesUnderWay, isUnderWay, type QueuedFile, queuedFile } from './queue.ts';
import { createRunner } from './runner.ts';
import { type FileCall, flagStray } from './strays.ts';
import { viewOf } from './view.ts';

export type Intake = ReturnType<typeof createIntake>;

export function createIntake(home: string, services: Desk['services']) {
  const { db, shelf } = services;
  const runner = createRunner(home, services);
  const { desk } = runner;
  const trayOf = (space?: string) => openTray(db, space === undefined ? null : spaceName(home, space));
  // One at a time, so that an account that one answer opens is known to the next.
  let placing: Promise<unknown> = Promise.resolve();

  /** Whatever was stored before a failure is still worked on. */
  const thenWork = <Reply>(change: Promise<Reply>) => change.finally(runner.ring);
  const add = (drop: Drop) => thenWork(queueDrop(desk, drop));

  async function finish(ids: string[], signal?: AbortSignal, onStep?: (done: number) => void) {
    const files = () => [
      ...ids.flatMap((id): QueuedFile | [] => queuedFile(db, id) ?? []),
      ...filesInside(db, ids).filter(({ id }) => !ids.includes(id)),
    ];
    await runner.until(() => {
      const left = files().filter(isUnderWay).length;
      onStep?.(Math.max(0, ids.length - left));
      return left === 0;
    }, signal);
    return files().map((file) => outcomeOf(file, shelf.card(file.tray, file.id)));
  }

  const handlers: Pick<Handlers, keyof typeof intakeOps> = {
    'import-files': add,
    'finish-import': ({ files }) => finish(files ?? filesUnderWay(db).map(({ id }) => id)),
    intake: ({ space }) => viewOf(desk, trayOf(space), runner.fault()),
    'place-statements'(asked) {
      const placed = placing.then(() => placeStatements(desk, trayOf(asked.space), asked));
      placing = placed.catch(() => {});
      return thenWork(placed).then(() => null);
    },
    'leave-out'({ space, statements }) {
      settleStatements(desk, trayOf(space), statements, { state: 'left-out' });
      runner.ring();
      return null;
    },
    'import-held': (asked) => thenWork(importHeld(desk, trayOf(asked.space), asked)).then(() => null),
    'unlock-files': ({ space, password }) => thenWork(unlockFiles(desk, trayOf(space), password)),
    'keep-receipt': (asked) => thenWork(keepReceipt(desk, trayOf(asked.space), asked)),
    'take-files': (asked) => thenWork(takeFiles(desk, trayOf(asked.space), asked)),
    document: ({ conversation, attachment }) => shelf.document(conversation, attachment),
    'attach-folders': ({ conversation, paths }) => attachFolders(shelf, conversation, paths),
  };

  return {
    handlers,
    /** For a change to a conversation's attachments, which matters if it is a tray. */
    noteChanged: (conversation: string) => conversation.startsWith(TRAY_PREFIX) && desk.changed(),
    resume: runner.resume,
    stop: runner.stop,
    importFolder: (call: FolderCall) => importFolder({ add, finish }, call),
    importOtherKind: (call: OtherKindCall) => importOtherKind(desk, { add, finish }, call),
    flagStray: (call: FileCall, result: CallResult) => flagStray(desk, call, result),
  };
}
