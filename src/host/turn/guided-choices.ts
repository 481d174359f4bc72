// What a guided model may choose from. A small model runs on after its work is done, so what cannot be the
// next step is left out of the grammar.
import type { NextCall } from '../../contract/meta.ts';
import { approves } from '../rules/held-back.ts';
import { succeeded, type Seen } from '../rules/rule.ts';
import { fileArguments } from '../tools/plain-schema.ts';
import type { Tool } from '../tools/toolbox.ts';

/** The references that a tool may be given, new files first. A write does not get a file twice, unless the person names it. */
export function filesFor(tool: Tool, { said, files, waiting, earlier, turn }: Seen): string[] {
  const had = (attempts: Seen['turn'], reference: string) =>
    attempts.some(
      ({ tool: name, status, undo, trace }) =>
        name === tool.shownAs && status === 'done' && undo !== 'done' && trace.files.includes(reference),
    );
  return [...new Set([...waiting, ...files])]
    .filter(
      ({ reference }) =>
        !tool.write || (!had(turn, reference) && (!had(earlier, reference) || said.includes(reference))),
    )
    .map(({ reference }) => `@${reference}`);
}

/** The call that would finish what this turn's last one left half done. */
export function unfinishedCall({ turn }: Seen, narrowed: Record<string, NextCall>): NextCall | undefined {
  const last = turn.at(-1);
  const next = last && succeeded(last) ? narrowed[last.tool] : undefined;
  return next?.unfinished ? next : undefined;
}

const hasOpenProposal = (earlier: Seen['earlier']) =>
  earlier.findLast((attempt) => attempt.write && succeeded(attempt))?.status === 'proposed';

/** Beside `answer`, which is always a choice. */
export function choicesFor(seen: Seen, narrowed: Record<string, NextCall>): Tool[] {
  const unfinished = unfinishedCall(seen, narrowed);
  if (unfinished) return seen.tools.filter(({ shownAs }) => shownAs === unfinished.tool);
  if (seen.turn.at(-1)?.status === 'proposed') return [];
  const undoesThisTurn = (tool: Tool) =>
    seen.turn.some(({ server, trace }) => server === tool.server && trace.undo?.tool === tool.name);
  const lacksFile = (tool: Tool) =>
    fileArguments(tool.plain).some((name) => tool.plain.required?.includes(name)) &&
    filesFor(tool, seen).length === 0;
  // Guided requests have no chance in them, so a call that was blocked as a repeat would only come again.
  const repeats = (tool: Tool) =>
    seen.turn
      .slice(seen.turn.findLastIndex(succeeded) + 1)
      .some(({ tool: name, trace }) => name === tool.shownAs && trace.rule === 'verbatim-retry');
  const approved = !seen.turn.length && hasOpenProposal(seen.earlier) && approves(seen.said);
  return seen.tools.filter(
    (tool) => !(approved && tool.proposes) && !undoesThisTurn(tool) && !lacksFile(tool) && !repeats(tool),
  );
}
