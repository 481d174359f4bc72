// A dropped file's way into the books. It goes in by itself only if nothing about it is in doubt.
import type { Attachment, StatementSummary } from '../../contract/attachment.ts';
import type { Json } from '../../contract/meta.ts';
import { attachFile, detach } from '../attachments/actions.ts';
import { readBooks } from '../books/call-books.ts';
import { ask, sentenceOf } from '../bridge/ask.ts';
import { updateThread } from '../conversation/threads.ts';
import { intakeOf, keyOf, summaryOf, updateIntake, type Waiting } from './intake.ts';

/** Enough that the reader never waits for the books. */
const AT_ONCE = 3;

/** The account of these books that a statement names, and its label as the books would keep it. */
export async function findAccount(
  space: string,
  { account, kind, currency }: Pick<StatementSummary, 'account' | 'kind' | 'currency'>,
) {
  if (!account) return { account_id: null, label: '' };
  const printed = { label: account, kind: kind ?? undefined, currency: currency ?? undefined };
  return readBooks(space, 'purch_find_account', printed);
}

export const isSound = ({ check, needsConfirming }: StatementSummary) =>
  check !== 'mismatch' && !needsConfirming;

export const canImport = ({ state, questions, statements }: Attachment) =>
  state === 'ready' && questions.length === 0 && statements.some(isSound);

export async function openTray(space: string): Promise<string> {
  const { conversation, attachments } = await ask('tray', { space });
  if (!intakeOf(space).tray) updateThread(conversation, () => ({ attachments }));
  updateIntake(space, () => ({ tray: conversation }));
  return conversation;
}

// One at a time, so that an account that the person has just named is known to the next statement.
let queue: Promise<unknown> = Promise.resolve();
export function inTurn(work: () => Promise<void>): Promise<void> {
  const turn = queue.then(work);
  queue = turn.catch(() => {});
  return turn;
}

/** A file leaves the tray once none of its statements needs anything more. */
async function releaseIfSettled(space: string, file: Attachment) {
  const { tray, settled } = intakeOf(space);
  if (file.statements.every((_, index) => settled.includes(keyOf({ file, index }))))
    await detach(tray!, file.id);
}

/** `space` is where the file was dropped, and `into` may be other books. */
export async function importStatement(
  space: string,
  waiting: Waiting,
  into: { space: string; account: string },
) {
  const { file, index } = waiting;
  const conversation = intakeOf(space).tray!;
  const { status, summary, text, faults } = await ask('call', {
    space: into.space,
    tool: 'purch_import_statement',
    arguments: { account_id: into.account },
    file: { conversation, attachment: file.id, statement: index, argument: 'text' },
  });
  const key = keyOf(waiting);
  const repeat = faults?.some(({ code }) => code === 'already-imported');
  updateIntake(space, ({ unplaced, settled, imported, repeats, refusals }) => ({
    unplaced: unplaced.filter((other) => keyOf(other) !== key),
    ...(status === 'done' && { settled: [...settled, key], imported: imported + 1 }),
    ...(repeat && { settled: [...settled, key], repeats: [...repeats, summaryOf(waiting).reference] }),
    ...(status !== 'done' && !repeat && { refusals: { ...refusals, [file.id]: summary ?? text } }),
  }));
  await releaseIfSettled(space, file);
}

export async function keepReceipt(space: string, { id }: Attachment, given: Json) {
  const conversation = intakeOf(space).tray!;
  const { status, summary, text } = await ask('call', {
    space,
    tool: 'purch_add_receipt',
    arguments: given,
    file: { conversation, attachment: id, statement: 0, argument: 'text' },
  });
  const lacking = /(date|total) is required/.exec(text)?.[1];
  if (status !== 'done')
    throw new Error(lacking ? `The ${lacking} is not clear from the file. Type it in.` : (summary ?? text));
  updateIntake(space, () => ({ kept: summary ?? undefined }));
  await detach(conversation, id);
}

export async function leaveOut(space: string, statements: Waiting[]) {
  const keys = statements.map(keyOf);
  updateIntake(space, ({ unplaced, settled }) => ({
    unplaced: unplaced.filter((other) => !keys.includes(keyOf(other))),
    settled: [...settled, ...keys],
  }));
  for (const file of new Map(statements.map(({ file }) => [file.id, file])).values())
    await releaseIfSettled(space, file);
}

/** An account that was just named may go by other labels too, whose questions are then answered. */
export async function importKnown(space: string, asked: Waiting[]) {
  for (const waiting of intakeOf(space).unplaced) {
    if (asked.includes(waiting)) continue;
    const { account_id: account } = await findAccount(space, summaryOf(waiting));
    if (account) await importStatement(space, waiting, { space, account });
  }
}

/** Imports each sound statement of the file, or asks which account it is. */
export const importFile = (space: string, file: Attachment) =>
  inTurn(async () => {
    updateIntake(space, ({ refusals: { [file.id]: _earlier, ...refusals }, unplaced }) => ({
      refusals,
      unplaced: unplaced.filter((other) => other.file.id !== file.id),
    }));
    for (const [index, statement] of file.statements.entries()) {
      const waiting = { file, index };
      if (!isSound(statement) || intakeOf(space).settled.includes(keyOf(waiting))) continue;
      const { account_id: account } = await findAccount(space, statement);
      if (account) await importStatement(space, waiting, { space, account });
      else updateIntake(space, ({ unplaced }) => ({ unplaced: [...unplaced, waiting] }));
    }
  });

async function takeIn(space: string, file: Attachment) {
  if (!canImport(file)) return;
  updateIntake(space, ({ busy }) => ({ busy: [...busy, file.id] }));
  await importFile(space, file).finally(() =>
    updateIntake(space, ({ busy }) => ({ busy: busy.filter((id) => id !== file.id) })),
  );
}

export const noteProblem = (space: string) => (error: unknown) =>
  updateIntake(space, ({ problems }) => ({ problems: [...problems, sentenceOf(error)] }));

async function takeAllIn(space: string, files: File[]) {
  const tray = await openTray(space);
  updateIntake(space, ({ total }) => ({ total: total + files.length }));
  // Small files first, so that no scan holds up the rest.
  const left = files.toSorted((a, b) => a.size - b.size).values();
  async function work() {
    for (const file of left) {
      await attachFile(tray, file)
        .then((read) => takeIn(space, read))
        .catch(noteProblem(space));
      updateIntake(space, ({ done }) => ({ done: done + 1 }));
    }
  }
  await Promise.all(Array.from({ length: AT_ONCE }, work));
}

/** Goes on while the person looks at other pages. One bad file stops no other. */
export function importFiles(space: string, files: Promise<File[]>) {
  if (intakeOf(space).done === intakeOf(space).total)
    updateIntake(space, () => ({
      total: 0,
      done: 0,
      imported: 0,
      repeats: [],
      problems: [],
      kept: undefined,
    }));
  files.then((all) => takeAllIn(space, all)).catch(noteProblem(space));
}

/** A bank locks all of a client's statements alike, so a password is tried on each. Those that open go on their way. */
export async function unlock(space: string, files: Attachment[], password: string) {
  let opened = 0;
  for (const { id } of files) {
    const file = await ask('reread', {
      conversation: intakeOf(space).tray!,
      attachment: id,
      options: { password },
    });
    if (file.state !== 'locked') opened++;
    await takeIn(space, file);
  }
  if (opened === 0) throw new Error('That password is not right. Ask the client which one the bank uses.');
}

/** An answer holds for its account, so that account's other files are read again with it. */
export async function importWithSiblings(space: string, file: Attachment, others: Attachment[]) {
  await importFile(space, file);
  const account = file.statements[0]?.account;
  for (const { id, questions, statements } of others) {
    if (!account || questions.length === 0 || statements[0]?.account !== account) continue;
    const again = await ask('reread', { conversation: intakeOf(space).tray!, attachment: id, options: {} });
    if (canImport(again)) await importFile(space, again);
  }
}
