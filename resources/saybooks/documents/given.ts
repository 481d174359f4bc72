// A file that is no statement, as a tool is given it: read, checked, and taken only once.
import { asItsKind, identify } from '../../../src/statements/kinds/identify.ts';
import { type Checked, type FileKind, KIND_NAMES } from '../../../src/statements/kinds/kind.ts';
import type { DataOf, ReadKind } from '../../../src/statements/kinds/readers.ts';
import { ReadError } from '../../../src/statements/read-error.ts';
import { openText } from '../../../src/statements/read-text.ts';
import type { ReadOptions } from '../../../src/statements/statement.ts';
import { refuse, refuseFaults } from '../registry/refusal.ts';
import { fault } from '../registry/remark.ts';
import type { Caller } from '../registry/tool.ts';
import type { Books } from '../store/books.ts';
import { idOf } from '../store/ids.ts';
import { keptName, readGiven, sha256 } from '../store/originals.ts';

declare module '../registry/remark.ts' {
  interface Codes {
    'wrong-kind': { kind: FileKind };
  }
}

export type GivenDocument<Kind extends ReadKind = ReadKind> = {
  [K in Kind]: { kind: K; data: DataOf<K>; name: string; content(): string | Buffer };
}[Kind];

type File = Caller['files'][number];

export function refuseKind(
  name: string,
  kind: FileKind,
  wanted: FileKind,
  remedy = 'If that is wrong, the person can change it on its card.',
): never {
  refuse('wrong-kind', `${name} is ${KIND_NAMES[kind]}, not ${KIND_NAMES[wanted]}. ${remedy}`, {
    field: 'text',
    mend: 'person',
    data: { kind },
  });
}

function dataOf(read: Checked): unknown {
  const about = { field: 'text', mend: 'person' } as const;
  refuseFaults([
    ...(read.questions ?? []).map(({ text }) =>
      fault('reading-in-doubt', `Only the person can settle this, so ask: ${text}`, about),
    ),
    read.fault === undefined ? undefined : fault('does-not-add-up', read.fault, about),
  ]);
  return read.data;
}

function fromFile({ kind = 'statement', name, path, document }: File): GivenDocument {
  if (!document)
    refuse('unreadable', `${name} is ${KIND_NAMES[kind]}, which this tool does not take.`, { field: 'text' });
  const data = dataOf(JSON.parse(readGiven(document, name).toString()) as Checked);
  return { kind, data, name, content: () => readGiven(path, name) } as GivenDocument;
}

/** Every file that came with the call, for those that go in together. */
export const givenDocuments = (call: Caller): GivenDocument[] => call.files.map(fromFile);

/** The file that the host read for the argument `text`, or else that text, read here as this kind. */
export function givenDocument<Kind extends ReadKind>(
  call: Caller,
  kind: Kind,
  text: string | undefined,
  options: ReadOptions = {},
): GivenDocument<Kind> {
  const file = call.files.find(({ argument }) => argument === 'text');
  if (file && file.kind !== kind) refuseKind(file.name, file.kind ?? 'statement', kind);
  if (file) return fromFile(file) as GivenDocument<Kind>;
  if (!text) refuse('missing', 'text is required.', { field: 'text' });
  try {
    const { document } = asItsKind(identify(openText(text, options), { ...options, kind }));
    return { kind, data: dataOf(document!), name: `${kind}.txt`, content: () => text } as GivenDocument<Kind>;
  } catch (error) {
    if (error instanceof ReadError) refuse('unreadable', error.message, { field: 'text' });
    throw error;
  }
}

type Any = Pick<GivenDocument, 'name' | 'content'> & { kind: FileKind; data: unknown };

const hashes = new WeakMap<Any, string>();

/** By what was read, so that a copy which was saved again is known too. */
const hashOf = (given: Any) =>
  hashes.get(given) ?? hashes.set(given, sha256(JSON.stringify([given.kind, given.data]))).get(given)!;

export const keptAs = (books: Books, given: Any) =>
  books.get<{ id: number; name: string }>('SELECT id, name FROM document WHERE hash = ?', hashOf(given));

/** Refuses a file that the books have. `files` is for the tool's outcome, which keeps the original. */
export function keepDocument(books: Books, given: Any): { id: number; files: Map<string, string | Buffer> } {
  const earlier = keptAs(books, given);
  if (earlier)
    refuse('already-imported', `This file is in the books already, as ${earlier.name}.`, {
      field: 'text',
      mend: 'nobody',
      data: { source: idOf('document', earlier.id), name: earlier.name },
    });
  const content = given.content();
  const original = keptName(content, given.name);
  const id = books.insert('document', { kind: given.kind, name: given.name, hash: hashOf(given), original });
  return { id, files: new Map([[original, content]]) };
}
