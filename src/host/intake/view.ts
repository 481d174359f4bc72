// A tray as the window shows it.
import type { Attachment } from '../../contract/attachment.ts';
import type { AccountQuestion, HeldFile, Intake } from '../../contract/intake.ts';
import { spaceOfTray } from '../store/trays.ts';
import { printedOn } from './clients.ts';
import type { Desk } from './desk.ts';
import { takerOf } from './documents.ts';
import { filesOfTray, isRecent, isUnderWay, latestBatch, type QueuedFile } from './queue.ts';
import { faultOfFile, isSettled, soundStatements } from './sound.ts';
import { booksToOffer, whyUnplaced } from './whose.ts';

interface Waiting {
  card: Attachment;
  parts: QueuedFile['parts'];
}

const unplacedIn = ({ card, parts }: Waiting) =>
  soundStatements(card, { parts }).flatMap(({ summary, index, part }) =>
    part?.state === 'unplaced' ? { attachment: card.id, statement: index, summary, part } : [],
  );

/** Statements that print the same account are asked about together, and so are all that print none. */
function questionsOn(space: string | null, waiting: Waiting[]): AccountQuestion[] {
  const all = waiting.flatMap(unplacedIn);
  // An account's PDFs may leave out the currency that its exports give.
  const currencyOf = ({ account, currency }: AccountQuestion['statements'][number]['summary']) =>
    currency ?? all.find(({ summary }) => summary.account === account && summary.currency)?.summary.currency;
  const groups = Map.groupBy(all, ({ summary, part }) =>
    JSON.stringify([summary.account, currencyOf(summary), part.owners]),
  );
  return [...groups].map(([key, group]) => {
    const { summary, part } = group.find((one) => one.summary.kind) ?? group[0]!;
    const unlabelled = `No account is named in ${group.length === 1 ? 'this file' : 'these files'}`;
    return {
      key,
      text: summary.account ? whyUnplaced(space, part) : unlabelled,
      statements: group.map(({ part: _part, ...statement }) => statement),
      labelled: summary.account !== null,
      currency: currencyOf(summary) ?? null,
      owners: part.owners,
      offered: booksToOffer(space, part.owners),
      opening: part.opening,
    };
  });
}

function heldFile({ card, parts }: Waiting, _: number, all: Waiting[]): HeldFile {
  const taker = takerOf(card);
  const group = taker?.together
    ? all.map((one) => one.card).filter((other) => takerOf(other) === taker)
    : [card];
  const refusals = Object.values(parts).flatMap((part) => (part.state === 'refused' ? part.text : []));
  return {
    attachment: card.id,
    ready: taker ? !group.some(faultOfFile) : soundStatements(card, { parts }).length > 0,
    ...(parts[0]?.state === 'asked' && { waits: parts[0].text }),
    ...(group.length > 1 && { together: group.map(({ id }) => id) }),
    refusal: refusals.join(' ') || undefined,
    settled: card.statements.flatMap((_, index) => (isSettled(parts[index]) ? index : [])),
  };
}

const statementsAtHand = ({ card: { id, name, statements }, parts }: Waiting): Intake['atHand'] =>
  statements.flatMap((summary, index) => {
    const [printed, to] = [printedOn(summary), summary.periodEnd];
    return printed && to && !isSettled(parts[index])
      ? { id, name, ...printed, from: summary.periodStart ?? to, to }
      : [];
  });

/** `own` is the tray's client. What went to any other says whose it is. */
function tally(own: string | null, files: QueuedFile[], fault?: string) {
  const batch = latestBatch(files);
  const latest = files.filter((file) => file.batch === batch);
  const counted = latest.some(isRecent) ? latest : [];
  const taken = counted.flatMap(({ parts }) => Object.values(parts)).filter((part) => 'flags' in part);
  const { imported = [], duplicate = [] } = Object.groupBy(taken, ({ state }) => state);
  return {
    files: {
      total: counted.length,
      read: counted.filter(({ stage }) => stage !== 'listed' && stage !== 'copied').length,
      left: files.filter(isUnderWay).length,
    },
    taken: [
      ...new Set(
        imported.flatMap(({ kind, space, text }) =>
          !kind ? [] : space === own ? text : `${space}: ${text}`,
        ),
      ),
    ],
    imported: [
      ...Map.groupBy(
        imported.filter(({ kind }) => !kind),
        ({ space }) => space,
      ),
    ].map(([space, { length }]) => ({
      space,
      statements: length,
    })),
    duplicates: duplicate.map(({ reference }) => reference),
    problems: [
      ...(fault ? [fault] : []),
      ...counted.flatMap(({ name, problem }) => (problem ? `${name}: ${problem}` : [])),
    ],
    flags: [...new Set(imported.flatMap(({ flags }) => flags))],
  };
}

export function viewOf({ services: { db, shelf } }: Desk, tray: string, fault?: string): Intake {
  const files = filesOfTray(db, tray);
  const byId = new Map(files.map((file) => [file.id, file]));
  const attachments = shelf.cards(tray);
  // A program may attach a file to a tray without queueing it. That one waits too.
  const all = attachments.map((card) => ({ card, stage: 'waiting', parts: {}, ...byId.get(card.id) }));
  const waiting = all.filter(({ stage }) => stage === 'waiting');
  const { locked = [], open = [] } = Object.groupBy(waiting, ({ card }) =>
    card.state === 'locked' ? 'locked' : 'open',
  );
  const held = open.filter((one) => unplacedIn(one).length === 0);
  return {
    conversation: tray,
    attachments,
    ...tally(spaceOfTray(tray), files, fault),
    questions: questionsOn(spaceOfTray(tray), all),
    locked: locked.map(({ card }) => card.id),
    held: held.map(heldFile),
    atHand: held.flatMap(statementsAtHand),
  };
}
