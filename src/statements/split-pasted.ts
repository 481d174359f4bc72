import { ReadError } from './read-error.ts';
import { readText } from './read-text.ts';
import { isHandover } from './handover.ts';
import { anchorKindOf } from './vocabulary/balances.ts';
import { roleOf } from './vocabulary/columns.ts';

/** Fewer rows are an example in a question. */
const FEWEST_ROWS = 3;
const SPEAKS =
  /\b(please|pls|import|add|load|here|this|these|can you|could you|thanks|thank you|hi|hello|hey|i|my|me|what|how|then|and also)\b|[?!]\s*$/i;

/** Whether a line outside the rows is the statement's, as a header or a balance is, or the person's own. */
function belongs(line: string): boolean {
  const labels = line.split(/[,;\t|]| {2,}/).filter((cell) => roleOf(cell));
  if (labels.length > 2 && !/[?!:]\s*$/.test(line)) return true;
  if (
    /^\W*(\p{L}+ ){0,2}(balance|total)\b/iu.test(line) &&
    anchorKindOf(line) &&
    /\d/.test(line) &&
    !/\?\s*$/.test(line)
  )
    return true;
  return !SPEAKS.test(line) && !/:\s*$/.test(line) && !line.startsWith('```');
}

function rowLines(text: string): number[] {
  try {
    return readText(text)
      .statements.flatMap(({ rows }) => rows.map((row) => row.line ?? 0))
      .sort((a, b) => a - b);
  } catch (error) {
    if (error instanceof ReadError) return [];
    throw error;
  }
}

/** The statement inside a chat message, and the person's own words around it. Null if the message holds none. */
export function splitPasted(message: string): { statement: string; rest: string } | null {
  const lines = message.split(/\r\n?|\n/);
  // The first row or the header may follow the person's words on their line.
  const opener = /^([^\d,;\t]{0,200}?\b(?:import|add|load|here)\b[^\d;\t]{0,200}?:) *(\S.*[,;\t\d].*)$/i.exec(
    lines[0]!,
  );
  if (opener) lines.splice(0, 1, opener[1]!, opener[2]!);
  if (lines.length < FEWEST_ROWS) return null;
  const cut = (start: number, end: number) => ({
    statement: lines
      .slice(start, end)
      .join('\n')
      .replace(/^\n+|\s+$/g, ''),
    rest: [...lines.slice(0, start), ...lines.slice(end)]
      .filter((line) => !line.startsWith('```'))
      .join('\n')
      .trim(),
  });

  const title = lines.findIndex((line) => isHandover(line));
  if (title >= 0)
    return cut(title, lines.findLastIndex((line) => line.startsWith('Total out:')) + 1 || lines.length);

  const rows = rowLines(lines.join('\n'));
  if (rows.length < FEWEST_ROWS) return null;
  // What the person says comes before and after; all between their last line above and first below is the statement.
  const [first, last] = [rows[0]! - 1, rows.at(-1)!];
  let start = lines.slice(0, first).findIndex((line) => line.trim() && belongs(line));
  if (start < 0) start = first;
  let end = last;
  for (let at = last; at < lines.length; at++)
    if (/\d/.test(lines[at]!) ? belongs(lines[at]!) : at === end && /^[\s,;]+\S/.test(lines[at]!))
      end = at + 1;
  return cut(start, end);
}
