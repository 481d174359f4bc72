// What a guided model may choose from. A small model runs on after its work is done, so what cannot be the
// next step is left out of the grammar.
import { stands } from '../../contract/events.ts';
import type { NextCall } from '../../contract/meta.ts';
import { asksWhatIf, forbidsSave, holdsSign } from '../rules/held-back.ts';
import { isBeyondTheModel } from '../rules/refusal-faults.ts';
import { sinceLastWrite, succeeded, type Seen } from '../rules/rule.ts';
import { choicesIn, fileArguments, toPlainSchema } from '../tools/plain-schema.ts';
import { saves, type Tool } from '../tools/toolbox.ts';
import { namedIn } from '../words.ts';
import { alternativeCall } from './guided-alternative.ts';

/** The references that a tool may be given, new files first. A write does not get a file twice, unless the person names it. */
export function filesFor(tool: Tool, { said, files, waiting, earlier, turn }: Seen): string[] {
  const had = (attempts: Seen['turn'], reference: string) =>
    attempts.some(
      (call) => call.tool === tool.shownAs && stands(call) && call.trace.files.includes(reference),
    );
  return [...new Set([...waiting, ...files])]
    .filter(
      ({ reference }) =>
        !tool.write || (!had(turn, reference) && (!had(earlier, reference) || said.includes(reference))),
    )
    .map(({ reference }) => `@${reference}`);
}

/** Whether this turn has made that very write, or that read since its last write. */
export const isMade = ({ write }: Tool, key: string, { turn }: Seen): boolean =>
  (write ? turn : sinceLastWrite(turn)).some(({ status, trace }) => status === 'done' && trace.key === key);

/** The call that would finish what this turn's last one left half done, or failed at. */
export function unfinishedCall(seen: Seen, narrowed: Record<string, NextCall>): NextCall | undefined {
  const last = seen.turn.at(-1);
  const next = last && succeeded(last) ? narrowed[last.tool] : alternativeCall(seen);
  return next?.unfinished ? next : undefined;
}

/** Half-done work lapses with its turn, except a proposal, which the server keeps. */
export function narrowingOf(
  tool: Tool,
  seen: Seen,
  narrowed: Record<string, NextCall>,
): NextCall | undefined {
  const kept = narrowed[tool.shownAs];
  return unfinishedCall(seen, narrowed) ?? (kept?.unfinished && !tool.proposes ? undefined : kept);
}

/** Offered a change to an open proposal, a small model makes one up for thanks, and carries out a what-if. */
function wouldMeddle({ proposes }: Tool, said: string, next?: NextCall): boolean {
  if (!proposes || !next?.when || !holdsSign(said)) return false;
  const values = choicesIn(toPlainSchema(next.schema));
  return values.length > 0 && (asksWhatIf(said) || !values.some(namedIn(said)));
}

/** Beside `answer`, which is always a choice. */
export function choicesFor(seen: Seen, narrowed: Record<string, NextCall>): Tool[] {
  const unfinished = unfinishedCall(seen, narrowed);
  if (unfinished) return seen.tools.filter(({ shownAs }) => shownAs === unfinished.tool);
  const last = seen.turn.at(-1);
  if (last?.status === 'proposed' || (last?.status === 'refused' && isBeyondTheModel(last))) return [];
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
  const isIdle = ({ applies, shownAs, server }: Tool) =>
    applies &&
    !narrowed[shownAs]?.when &&
    [...seen.earlier, ...seen.turn].some((one) => one.server === server && one.write && succeeded(one));
  const isForbidden = ({ applies }: Tool) => applies && forbidsSave(seen.said);
  // After a refusal a small model tries any write at all, such as a new invoice for one that it could not change.
  const strays = (tool: Tool) =>
    last &&
    !succeeded(last) &&
    saves(tool) &&
    tool.shownAs !== last.tool &&
    !last.trace.next?.includes(tool.shownAs) &&
    !last.result?.includes(tool.name);
  // The answer would then be about the old list, and not about what was just read.
  const goesBack = ({ write, plain, shownAs }: Tool) =>
    last?.status === 'done' &&
    !last.write &&
    !write &&
    Object.keys(plain.properties ?? {}).length === 0 &&
    seen.turn.some(({ tool, status }) => tool === shownAs && status === 'done');
  const meddles = (tool: Tool) => wouldMeddle(tool, seen.said, narrowed[tool.shownAs]);
  return seen.tools.filter(
    (tool) =>
      ![undoesThisTurn, lacksFile, repeats, isIdle, isForbidden, strays, goesBack, meddles].some((rule) =>
        rule(tool),
      ),
  );
}
