// Says what a file is, and reads it as that. The person's word settles it, and then what the file shows. A guess asks.
import { count } from '../counting.ts';
import { cellsOfText, type GridRecord } from '../grid/cells.ts';
import { ReadError } from '../read-error.ts';
import { answerTo, idAbout, stillOpen } from '../settle/questions.ts';
import { isConfirmed } from '../settle/settle.ts';
import type { Reading, ReadOptions } from '../statement.ts';
import { fold } from '../vocabulary/fold.ts';
import {
  type Checked,
  type Contents,
  FILE_KINDS,
  type FileKind,
  type Identity,
  KIND_NAMES,
  type KindReader,
} from './kind.ts';
import { lookalike } from './lookalikes.ts';
import { READERS } from './readers.ts';
import { isWords } from './table.ts';

const TOP_RECORDS = 60;
const TOP_LETTERS = 32_000;
/** A date, a description and an amount head all kinds of file. */
const FEWEST_COLUMNS = 4;

const readers: Partial<Record<FileKind, KindReader>> = READERS;

export interface Opened extends Pick<Contents, 'form' | 'text'> {
  /** A workbook's, or the lines of all pages as one. Any other file's cells come from its text. */
  sheets?: GridRecord[][];
  pages?: number;
  asStatement(): Reading;
}

function once<T>(make: () => T): () => T {
  let made: [T] | undefined;
  return () => (made ??= [make()])[0];
}

function orRefusal<T>(read: () => T): T | ReadError {
  try {
    return read();
  } catch (error) {
    if (error instanceof ReadError) return error;
    throw error;
  }
}

function contentsOf({ form, text, sheets }: Opened, asStatement: () => Reading | ReadError): Contents {
  const from = (part: string) => sheets ?? (form === 'structured' ? [] : [cellsOfText(part)]);
  const start = text.slice(0, text.indexOf('\n', TOP_LETTERS) + 1 || undefined);
  return {
    form,
    text,
    top: from(start).map((records) =>
      records.filter(({ cells }) => cells.some(Boolean)).slice(0, TOP_RECORDS),
    ),
    sheets: once(() => from(text)),
    statements() {
      const reading = asStatement();
      return reading instanceof ReadError ? [] : reading.statements;
    },
    questions() {
      const reading = asStatement();
      return reading instanceof ReadError ? [] : reading.questions;
    },
  };
}

function layoutOf({ form, top }: Contents): string | undefined {
  const isHeader = (record: GridRecord) => count(record.cells, Boolean) >= FEWEST_COLUMNS && isWords(record);
  const header = form === 'pages' ? undefined : top.flat().find(isHeader);
  return header && idAbout('layout', header.cells.map(fold).join());
}

const evidenceIn = (file: Contents) =>
  (Object.keys(readers) as FileKind[]).flatMap((kind) => {
    const evidence = readers[kind]!.recognise(file);
    return evidence ? { kind, ...evidence } : [];
  });

/** The kind, other than a statement, that a file shows itself to be. */
export const shownKind = (opened: Opened): FileKind | undefined =>
  evidenceIn(
    contentsOf(
      opened,
      once(() => orRefusal(() => opened.asStatement())),
    ),
  ).find(({ sure }) => sure)?.kind;

function identityOf(file: Contents, options: ReadOptions): Identity {
  const told = options.kind ?? answerTo(options, 'kind', FILE_KINDS);
  if (told) return { kind: told, why: 'You said so.' };
  const found = evidenceIn(file);
  const sure = found.filter((one) => one.sure);
  if (sure.length === 1) return { kind: sure[0]!.kind, why: sure[0]!.why };

  const statements = file.statements();
  const plain = statements.length > 0 ? 'statement' : 'other';
  const alike = sure.length === 0 ? lookalike(file) : undefined;
  const rivals: { kind: FileKind; why: string; or?: FileKind }[] = [
    ...(alike ? (['other', alike.like] as const).map((kind) => ({ kind, why: alike.why })) : []),
    ...(sure.length > 0 ? sure : found.filter((one) => one.addsUp ?? !isConfirmed({ statements }))),
  ];
  if (!rivals[0]) return { kind: plain };
  const choices = [
    ...new Set<FileKind>([...rivals.flatMap(({ kind, or }) => [kind, or ?? kind]), plain]),
  ].map((value) => ({
    value,
    label: KIND_NAMES[value].replace(/^a/, 'A'),
  }));
  const { kind, why } = rivals[0];
  return { kind, why, question: { id: 'kind', text: `What kind of file is this? ${why}`, choices } };
}

function documentOf(reader: KindReader, file: Contents, options: ReadOptions): Checked {
  const read = orRefusal(() => reader.read(file, options));
  return read instanceof ReadError
    ? { data: null, summary: '', fault: read.message }
    : { ...read, questions: stillOpen(read.questions ?? [], options) };
}

/** Throws a `ReadError` only where the file can be nothing but a statement, and is refused as one. */
export function identify(opened: Opened, options: ReadOptions): Reading {
  const asStatement = once(() => orRefusal(() => opened.asStatement()));
  const file = contentsOf(opened, asStatement);
  const identity = { ...identityOf(file, options), layout: layoutOf(file) };
  const reader = readers[identity.kind];
  const isPlain = identity.kind === 'statement' || (identity.kind === 'other' && !identity.why);
  // While the kind is a guess, what it holds as a statement is still worth showing.
  const read = isPlain || identity.question || reader?.hasRows ? asStatement() : undefined;
  if (read instanceof ReadError && isPlain) throw read;
  const bare = { statements: [], questions: [], text: opened.text, pages: opened.pages ?? 0 };
  return {
    ...(!read || read instanceof ReadError ? bare : read),
    identity,
    // A file that may be of no kind has nothing to read, but waits on its question as any document does.
    ...(identity.question && { document: { data: null, summary: '' } }),
    ...(reader && { document: documentOf(reader, file, options) }),
  };
}

/** The reading as the books may have it: only a statement has statements, and the open questions are its kind's. */
export function asItsKind(reading: Reading): Reading {
  const { identity, document, text, pages } = reading;
  if (!identity || identity.kind === 'statement') return reading;
  if (!document) return { statements: [], questions: [], notes: reading.notes, text, pages, identity };
  const questions = identity.question ? [identity.question] : (document.questions ?? []);
  return { statements: [], questions, notes: document.notes, text, pages, identity, document };
}
