import { checkArguments } from '../registry/arguments.ts';
import type { Call, Json, Outcome, TypedTool } from '../registry/tool.ts';
import type { Books } from '../store/books.ts';

/** Does another tool's work as a part of this call, under its one audit row and undo. */
export const inside = <Input, Output>(
  books: Books,
  call: Call,
  tool: TypedTool<string, { input: Input; output: Output }>,
  args: NoInfer<Input>,
) => tool.run(books, checkArguments(tool, args as Json), call) as Outcome<Output>;
