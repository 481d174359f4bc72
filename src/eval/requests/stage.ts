// One host and one space for a whole run, so that the model's prefix stays cached. Each request gets the books
// as they were set up, and a conversation of its own.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import Database from 'better-sqlite3';
import { typedBooks } from '../../contract/books.ts';
import type { CallEntry, TurnEntry } from '../../contract/events.ts';
import { createHost, type HostOptions } from '../../host/host.ts';
import type { Runtime } from '../../host/model/runtime.ts';
import { spaceFile } from '../../host/spaces.ts';
import { type Choices, SPACE } from '../driver.ts';
import { approveUnseen } from '../hostel-driver.ts';
import { readState } from './evidence.ts';
import { idealCall } from './ideal-call.ts';
import type { Label, Request } from './requests.ts';
import { business, enterSample } from './sample.ts';

export interface StageOptions extends Choices {
  folder: string;
  programs: HostOptions['programs'];
  runtime: Runtime;
}

type Earlier = [said: string, label: Label];

const TO_UNDO: Earlier[] = [
  [
    'Put FedEx under office supplies',
    { do: 'change', rows: { payee: 'FedEx' }, set: { category: 'Office supplies' } },
  ],
  ['Save it', { do: 'save' }],
];

function earlierThan({ after, afterExpect, expect }: Request): Earlier[] {
  if (after && afterExpect) return [[after, afterExpect]];
  return expect.do === 'undo' ? TO_UNDO : [];
}

/** A program that starts the books on the sample's day. No other host hands that variable on. */
function onSampleDay(folder: string, books: string): string {
  const file = join(folder, 'books.mjs');
  const [day, url] = [business.today, pathToFileURL(books).href].map((text) => JSON.stringify(text));
  writeFileSync(file, `process.env.SAYBOOKS_TODAY = ${day};\nawait import(${url});\n`);
  return file;
}

/** Through SQLite, so that the books' process may hold either file open. */
async function copyBooks(from: string, to: string): Promise<void> {
  const db = new Database(from);
  await db.backup(to).finally(() => db.close());
}

export type Stage = Awaited<ReturnType<typeof openStage>>;

export async function openStage({
  folder,
  runtime,
  without,
  model,
  guide,
  thinking,
  ...options
}: StageOptions) {
  const home = join(folder, 'state');
  mkdirSync(home, { recursive: true, mode: 0o700 });
  const programs = { ...options.programs, books: onSampleDay(folder, options.programs.books) };
  const calls = new Map<string, CallEntry[]>();
  const host = createHost({
    home,
    programs,
    runtime,
    without,
    warm: false,
    emit(event) {
      approveUnseen(host, event);
      if (event.type === 'call')
        calls.set(event.turn, [...(calls.get(event.turn) ?? []).filter(({ id }) => id !== event.id), event]);
    },
  });
  const books = typedBooks((tool, input) => host.run('call', { space: SPACE, tool, arguments: input }));
  const sample = join(folder, 'sample.sqlite');
  const fresh = await enterSample(books)
    .then(() => copyBooks(spaceFile(home, SPACE), sample))
    .then(() => readState(books))
    .catch((error: unknown) => host.close().then(() => Promise.reject(error as Error)));
  const callsOf = ({ turn }: TurnEntry) => calls.get(turn) ?? [];

  /** Puts the messages before the request in place, with no model. */
  async function begin(request: Request) {
    await copyBooks(sample, spaceFile(home, SPACE));
    const { details } = await host.run('connect', { space: SPACE, model, guide, thinking });
    const conversation = details.id;
    const earlier: { said: string; turn: TurnEntry }[] = [];
    for (const [said, label] of earlierThan(request)) {
      const call = earlier.flatMap(({ turn }) => callsOf(turn)).at(-1)?.id;
      earlier.push({
        said,
        turn: await host.run('choose', { conversation, call, title: said, ...idealCall(label) }),
      });
    }
    const wrote = earlier.some(({ turn }) => turn.writes.some(({ status }) => status === 'done'));
    return { conversation, earlier, before: wrote ? await readState(books) : fresh };
  }

  return { home, programs, host, books, fresh, callsOf, begin };
}
