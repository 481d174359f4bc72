// The one way to call the bundled books from code. Its types come from the tools' own declarations.
import type {
  Remark,
  ToolInput,
  ToolName,
  ToolOutput,
  ToolView,
  Undeclared,
} from '../../resources/saybooks/tool-types.ts';
import type { Json, ResultMeta } from './meta.ts';

export type { Remark as BooksRemark, ToolInput, ToolName, ToolOutput, ToolView };

/** An item of a tool's pages. */
export type ToolItem<Name extends ToolName> =
  ToolOutput<Name> extends { items: (infer Item)[] } ? Item : never;

/** A stored view as it is read. It is `never` once it has a field that the tool's own view lacks, even an optional one. */
export type StoredView<Read, Name extends ToolName> = [Undeclared<Read, ToolView<Name>>] extends [never]
  ? Read
  : never;

/** A tool's arguments, which may be left out where none is required. */
export type Given<Name extends ToolName> =
  Record<never, never> extends ToolInput<Name> ? [input?: ToolInput<Name>] : [input: ToolInput<Name>];

/** A call's answer, as the op `call` gives it. */
export type Reply = ResultMeta & { status: 'done' | 'refused' | 'unknown'; text: string };

export interface Done<Name extends ToolName = ToolName> extends Pick<ResultMeta, 'summary' | 'undo'> {
  status: 'done';
  result: ToolOutput<Name>;
  view: ToolView<Name>;
  flagged: Remark[];
}

/** The books said no, or never answered. It has no faults where they were not reached. */
export class NotDone extends Error {
  readonly status: 'refused' | 'unknown';
  readonly faults: Remark[];

  constructor(status: 'refused' | 'unknown', { summary, text, faults = [] }: Reply) {
    super(summary ?? text);
    this.status = status;
    this.faults = faults as Remark[];
  }
}

/** The books over any way of sending a call as the person. They are the app's own, so their answers are trusted. */
export function typedBooks(send: (tool: string, input: Json) => Promise<Reply>) {
  async function attempt<Name extends ToolName>(
    tool: Name,
    ...[input]: Given<Name>
  ): Promise<Done<Name> | NotDone> {
    const reply = await send(tool, input ?? {});
    const { status, text, summary, undo, view, flagged = [] } = reply;
    if (status !== 'done') return new NotDone(status, reply);
    return { status, result: JSON.parse(text), summary, undo, view, flagged } as Done<Name>;
  }

  /** Rejects with `NotDone`. */
  async function call<Name extends ToolName>(tool: Name, ...input: Given<Name>): Promise<Done<Name>> {
    const answer = await attempt(tool, ...input);
    if (answer instanceof NotDone) throw answer;
    return answer;
  }

  const read = async <Name extends ToolName>(tool: Name, ...input: Given<Name>) =>
    (await call(tool, ...input)).result;

  return { attempt, call, read };
}

export type TypedBooks = ReturnType<typeof typedBooks>;
