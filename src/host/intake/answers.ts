// What the person says about files that wait. Each answer is stored before any of it is acted on.
import type { Attachment } from '../../contract/attachment.ts';
import { NotDone } from '../../contract/books.ts';
import type { StatementId } from '../../contract/intake.ts';
import type { OpArguments } from '../../contract/ops.ts';
import { GONE } from '../files/sent-files.ts';
import { spaceName } from '../spaces.ts';
import { TRAY_PREFIX } from '../store/conversations.ts';
import { spaceOfTray } from '../store/trays.ts';
import { booksByHand } from './books.ts';
import { findAccount } from './clients.ts';
import type { Desk } from './desk.ts';
import { sendDocuments, takerOf } from './documents.ts';
import {
  askAgain,
  changeFile,
  filesOfTray,
  latestBatch,
  type Part,
  queuedAgain,
  type QueuedFile,
  queuedFile,
  saveFile,
  type Taken,
} from './queue.ts';
import { faultOfFile, isSettled } from './sound.ts';

function cardIn({ services }: Desk, tray: string, id: string): Attachment {
  const card = services.shelf.card(tray, id);
  if (!card) throw new Error(GONE);
  return card;
}

/** Queues files of the tray again, to be counted with its latest drop. */
function requeue(desk: Desk, tray: string, ids: string[], change: (file: QueuedFile) => Partial<QueuedFile>) {
  const { db } = desk.services;
  db.transaction(() => {
    const batch = latestBatch(filesOfTray(db, tray));
    for (const id of new Set(ids)) {
      const { name, size } = cardIn(desk, tray, id);
      if (!queuedFile(db, id))
        saveFile(db, { id, tray, name, size, batch, stage: 'waiting', parts: {}, round: 0 });
      changeFile(db, id, (file) => ({ ...queuedAgain(file), batch, ...change(file) }));
    }
  }).immediate();
}

export function settleStatements(desk: Desk, tray: string, statements: StatementId[], part: Part): void {
  const byFile = Map.groupBy(statements, ({ attachment }) => attachment);
  requeue(desk, tray, [...byFile.keys()], ({ id, parts }) => {
    const open = byFile.get(id)!.filter(({ statement }) => !isSettled(parts[statement]));
    return { parts: { ...parts, ...Object.fromEntries(open.map(({ statement }) => [statement, part])) } };
  });
}

type Placing = OpArguments<'place-statements'>;

async function accountFor(desk: Desk, tray: string, space: string, { statements, account }: Placing) {
  if (typeof account === 'string') return account;
  const summaries = statements.flatMap(
    ({ attachment, statement }) => cardIn(desk, tray, attachment).statements[statement] ?? [],
  );
  const summary = summaries.find(({ currency }) => currency) ?? summaries[0];
  if (!summary) throw new Error('That file has no such statement.');
  const found = await findAccount(desk, space, summary);
  // An answer just before this one may have opened the same account under another of its labels.
  const [{ attachment, statement }] = statements as [StatementId];
  const asked = queuedFile(desk.services.db, attachment)?.parts[statement];
  const wasOffered = asked?.state === 'unplaced' && asked.owners.some((owner) => owner.space === space);
  if (found?.account_id && !wasOffered) return found.account_id;

  const books = booksByHand(desk, space);
  const currency = summary.currency ?? (await books.read('gl_chart')).currency;
  return (await books.read('purch_add_account', { ...account, currency, last4: found?.opening.last4 })).id;
}

export async function placeStatements(desk: Desk, tray: string, placing: Placing): Promise<void> {
  const { db, shelf } = desk.services;
  // An earlier answer may have taken some in already.
  const statements = placing.statements.filter(({ attachment }) => shelf.card(tray, attachment));
  if (statements.length === 0) return;
  const space = spaceName(desk.home, placing.into);
  const account = await accountFor(desk, tray, space, { ...placing, statements });
  const left = statements.filter(({ attachment }) => shelf.card(tray, attachment));
  settleStatements(desk, tray, left, { state: 'placed', space, account });
  askAgain(db);
}

/** An answer to a reader's question holds for its account, so that account's other files are read again with it. */
export async function importHeld(desk: Desk, tray: string, asked: OpArguments<'import-held'>): Promise<void> {
  const { db, shelf } = desk.services;
  const isProven = ({ id, statements }: Attachment) =>
    statements.every(({ check }, at) => check === 'reconciled' || isSettled(queuedFile(db, id)?.parts[at]));
  const cards = asked.attachments
    .map((id) => cardIn(desk, tray, id))
    .filter((card) => !asked.reconciledOnly || (!faultOfFile(card) && isProven(card)));
  const again = (ids: string[]) => requeue(desk, tray, ids, () => ({ reconciledOnly: false }));
  again(cards.map(({ id }) => id));
  const space = spaceOfTray(tray);
  // Those that go in together are shown first, by `take-files`.
  const documents = cards
    .filter((card) => takerOf(card) && !takerOf(card)?.together)
    .map(({ id }) => ({ attachment: id, statement: 0 }));
  if (space && !asked.reconciledOnly) settleStatements(desk, tray, documents, { state: 'placed', space });

  const accounts = new Set(
    cards.flatMap((card) => (!faultOfFile(card) && card.statements[0]?.account) || []),
  );
  for (const { id, questions, statements } of shelf.cards(tray))
    if (questions.length > 0 && accounts.has(statements[0]?.account ?? ''))
      if (!faultOfFile(await shelf.reread(tray, id, {}))) again([id]);
}

/** A bank locks all of a client's statements alike. The password stays in this process, so it does the reading. */
export async function unlockFiles(desk: Desk, tray: string, password: string): Promise<number> {
  const { shelf } = desk.services;
  let opened = 0;
  for (const { id } of shelf.cards(tray).filter(({ state }) => state === 'locked')) {
    if ((await shelf.reread(tray, id, { password })).state === 'locked') continue;
    requeue(desk, tray, [id], () => ({}));
    opened++;
  }
  return opened;
}

export async function takeFiles(desk: Desk, tray: string, asked: OpArguments<'take-files'>): Promise<string> {
  const into = asked.into ?? asked.space;
  if (!into) throw new Error('Say whose books it goes into.');
  const cards = asked.attachments.map((id) => cardIn(desk, tray, id));
  const taker = takerOf(cards[0]);
  for (const card of cards) {
    const fault = takerOf(card) ? faultOfFile(card) : 'It is of no kind that goes in this way.';
    if (fault) throw new Error(`${card.name}: ${fault}`);
    if (card !== cards[0] && (takerOf(card) !== taker || !taker?.together))
      throw new Error(`${card.name} does not go in together with ${cards[0]!.name}.`);
  }
  const space = spaceName(desk.home, into);
  const part = await sendDocuments(desk, cards, {
    tray,
    space,
    confirmed: true,
    vouched: true,
    details: asked.details,
  });
  if (part.state === 'refused' || part.state === 'asked') throw new Error(part.text);
  return settleDocuments(desk, tray, cards, part as Taken);
}

function settleDocuments(desk: Desk, tray: string, cards: Attachment[], part: Taken): string {
  for (const { id, name } of cards) {
    settleStatements(desk, tray, [{ attachment: id, statement: 0 }], { ...part, reference: name });
    desk.services.shelf.detach(tray, id);
  }
  askAgain(desk.services.db);
  return part.text;
}

/** Any document may be kept so, whatever it was taken for. */
export async function keepReceipt(desk: Desk, tray: string, asked: OpArguments<'keep-receipt'>) {
  const { space: into, conversation = tray, attachment, ...details } = asked;
  const space = spaceName(desk.home, into);
  if (!conversation.startsWith(TRAY_PREFIX)) throw new Error('That file is in no tray.');
  const card = cardIn(desk, conversation, attachment);
  const file = { conversation, attachment, statement: 0 };
  const answer = await booksByHand(desk, space, { file }).attempt('purch_add_receipt', details);
  if (answer instanceof NotDone) {
    const lacking = answer.faults.find(({ code }) => code === 'missing')?.field;
    throw lacking ? new Error(`The ${lacking} is not clear from the file. Type it in.`) : answer;
  }
  const text = answer.summary ?? '';
  return settleDocuments(desk, conversation, [card], {
    state: 'imported',
    kind: 'receipt',
    space,
    reference: card.name,
    text,
    flags: [],
  });
}
