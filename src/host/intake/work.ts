// Takes every queued file as far as it can go. Only the process that holds the intake's lock runs this.
import { readFile } from 'node:fs/promises';
import type { Attachment, StatementSummary } from '../../contract/attachment.ts';
import { refuseSize } from '../../statements/limits.ts';
import { ReadError } from '../../statements/read-error.ts';
import { requireRoom } from '../disk.ts';
import { messageOf } from '../sentences.ts';
import { listSpaces } from '../spaces.ts';
import { spaceOfTray } from '../store/trays.ts';
import { sendStatement } from './books.ts';
import { findAccount, isInDoubt, lookAcrossClients } from './clients.ts';
import type { Desk } from './desk.ts';
import { groupsAmong, takeGroup, takerOf } from './documents.ts';
import {
  askAgain,
  changeFile,
  filesAt,
  nextAt,
  type Part,
  type QueuedFile,
  queuedFile,
  type Stage,
} from './queue.ts';
import { isSettled, soundStatements } from './sound.ts';
import { whyUnopened } from './sources.ts';
import { alsoElsewhere, destinationOf, doubtedBy } from './whose.ts';

function advance(desk: Desk, { id, round }: QueuedFile, stage: Stage, problem?: string): void {
  desk.closing.throwIfAborted();
  changeFile(desk.services.db, id, (now) => (now.round === round ? { stage, problem } : {}));
  desk.changed();
}

function record(desk: Desk, { id }: QueuedFile, index: number, part: Part): void {
  // A call that the closing cut short is made again at the next start.
  desk.closing.throwIfAborted();
  changeFile(desk.services.db, id, ({ parts }) => {
    // The person may have answered while the clients were being asked.
    const overtaken =
      isSettled(parts[index]) || (part.state === 'unplaced' && parts[index]?.state === 'placed');
    return overtaken ? {} : { parts: { ...parts, [index]: part } };
  });
}

/** A file leaves the tray once none of its statements needs anything more. */
function conclude(desk: Desk, file: QueuedFile): void {
  const card = desk.services.shelf.card(file.tray, file.id);
  const { parts } = queuedFile(desk.services.db, file.id) ?? file;
  const settled = card && isSettled(parts[0]) && card.statements.every((_, index) => isSettled(parts[index]));
  if (settled) desk.services.shelf.detach(file.tray, file.id);
  advance(desk, file, settled || !card ? 'done' : 'waiting');
}

async function copyIn(desk: Desk, file: QueuedFile): Promise<void> {
  requireRoom(desk.home);
  let bytes: Buffer;
  try {
    if (file.size > 0) refuseSize(file.size);
    bytes = await readFile(file.path!);
    // It may have grown since it was listed.
    if (bytes.length > 0) refuseSize(bytes.length);
  } catch (error) {
    return advance(desk, file, 'done', error instanceof ReadError ? error.message : whyUnopened(error));
  }
  if (queuedFile(desk.services.db, file.id) && !desk.services.shelf.card(file.tray, file.id))
    desk.services.shelf.store(file.tray, file.name, bytes, file.id);
  advance(desk, file, 'copied');
}

/** All are copied before any is read, so that the person's folder is soon not needed. */
async function readNext(desk: Desk): Promise<void> {
  const listed = nextAt(desk.services.db, 'listed');
  if (listed) return copyIn(desk, listed);
  const file = nextAt(desk.services.db, 'copied')!;
  const card = desk.services.shelf.card(file.tray, file.id);
  if (card && (card.state === 'reading' || file.options))
    await desk.services.shelf.reread(file.tray, file.id, file.options ?? {});
  if (file.options)
    changeFile(desk.services.db, file.id, ({ round }) =>
      round === file.round ? { options: undefined } : {},
    );
  advance(desk, file, 'read');
}

/** Imports what the person has placed, and what the tray's own client has the account of. */
async function importKnown(desk: Desk, file: QueuedFile): Promise<void> {
  const space = spaceOfTray(file.tray);
  const card = desk.services.shelf.card(file.tray, file.id);
  let homeless = Boolean(takerOf(card));
  for (const { summary, index, part } of card ? soundStatements(card, file) : []) {
    const own = space && !part ? await findAccount(desk, space, summary).catch(() => undefined) : undefined;
    const into =
      part?.state === 'placed' ? part : space && own?.account_id && { space, account: own.account_id };
    if (into) record(desk, file, index, await sendStatement(desk, file, index, into));
    else homeless ||= part?.state !== 'refused';
  }
  if (homeless) advance(desk, file, 'homeless');
  else conclude(desk, file);
}

interface Homeless {
  file: QueuedFile;
  summary: StatementSummary;
  index: number;
}

const homelessIn = (file: QueuedFile, card?: Attachment): Homeless[] =>
  (card ? soundStatements(card, file) : []).flatMap(({ part, ...one }) =>
    part && part.state !== 'unplaced' ? [] : { file, ...one },
  );

/** Asks every client once about all the unknown accounts, then imports client by client, earliest first. */
async function placeHomeless(desk: Desk, files: QueuedFile[]): Promise<void> {
  const statements = files.flatMap((file) => homelessIn(file, desk.services.shelf.card(file.tray, file.id)));
  const found = await lookAcrossClients(
    desk,
    listSpaces(desk.home),
    statements.map(({ summary }) => summary),
  );
  const plans = statements.map((one, at) => {
    const unplaced = found[at]!;
    const into = destinationOf(spaceOfTray(one.file.tray), unplaced.owners, one.file.vouched);
    // One that names no account goes last, when the books know every account that it could be of.
    const order = [into?.space, one.summary.account === null, one.summary.periodEnd].join('\n');
    return { ...one, unplaced, into, order };
  });
  plans.sort((a, b) => a.order.localeCompare(b.order));
  const last = new Map(plans.map((plan) => [plan.file.id, plan]));
  for (const file of files) if (!last.has(file.id)) conclude(desk, file);

  let opened = false;
  for (const plan of plans) {
    const { file, index, summary, unplaced, into } = plan;
    // One that was queued again meanwhile has its own turn.
    if (queuedFile(desk.services.db, file.id)?.round !== file.round) continue;
    let part: Part = unplaced;
    // The statements before it have changed the books. If they cannot be asked, the import says why.
    if (into)
      part = (await isInDoubt(desk, into.space, summary).catch(() => false))
        ? doubtedBy(into.space, unplaced)
        : await sendStatement(desk, file, index, into, unplaced);
    if (part.state === 'imported' && !into?.account) {
      opened = true;
      const flag = alsoElsewhere(part.space, unplaced);
      if (flag) part.flags.push(flag);
    }
    record(desk, file, index, part);
    if (last.get(file.id) === plan) conclude(desk, file);
  }
  if (opened) askAgain(desk.services.db);
}

/** Once a drop is read: what statements rest on, then the statements that were not yet placed, then what is about them. */
async function placeRest(desk: Desk, files: QueuedFile[]): Promise<void> {
  const [first, last] = [groupsAmong(desk, files, false), groupsAmong(desk, files, true)];
  async function takeAll(groups: typeof first) {
    for (const group of groups) {
      const part = await takeGroup(desk, group);
      for (const { file, card } of group) {
        if (part) record(desk, file, 0, 'flags' in part ? { ...part, reference: card.name } : part);
        conclude(desk, file);
      }
      if (part?.state === 'imported') askAgain(desk.services.db);
    }
  }
  const documents = new Set([...first, ...last].flat().map(({ file }) => file.id));
  await takeAll(first);
  await placeHomeless(
    desk,
    files.filter(({ id }) => !documents.has(id)),
  );
  await takeAll(last);
}

/** The reader works beside the books, so that neither waits for the other. */
export async function workThroughQueue(desk: Desk, woken: () => Promise<unknown>): Promise<void> {
  const { db } = desk.services;
  let reading: Promise<void> | undefined;
  let fault: unknown;
  const unread = () => nextAt(db, 'listed') ?? nextAt(db, 'copied');
  async function readAll() {
    while (unread()) await readNext(desk);
  }
  try {
    for (;;) {
      desk.closing.throwIfAborted();
      if (fault) throw new Error(messageOf(fault), { cause: fault });
      if (!reading && unread())
        reading = readAll()
          .catch((error: unknown) => void (fault = error))
          .finally(() => ((reading = undefined), desk.changed()));
      const read = nextAt(db, 'read');
      if (read) await importKnown(desk, read);
      else if (reading) await woken();
      else if (nextAt(db, 'homeless')) await placeRest(desk, filesAt(db, 'homeless'));
      else return;
    }
  } finally {
    await reading;
  }
}
