// A printed report has no ids, so its lines are known in an exported one by their days and amounts.
import { netOf, type ReportLine } from '../../../src/statements/processors/report.ts';
import type { Books } from '../store/books.ts';

export type Line = ReportLine & { currency: string };

export interface Stored {
  id: number;
  document_id: number;
  processor: string;
  key: string;
  payout: string | null;
}

export const chargedOn = (line: Line) => netOf(line) - (line.parts.fees ?? 0);

/** The key of a line with no id starts with its date. */
const hasId = (key: string, date: string) => !key.startsWith(`${date} `);

/** For each line, the stored line that it repeats, of this processor if one is given. Each stored line serves once. */
export function storedTwins(books: Books, lines: Line[], processor?: string): Map<Line, Stored> {
  const all = books.all<Stored & { mark: string; date: string }>(
    `SELECT id, document_id, processor, key, payout, date, concat_ws(' ', date, currency, charged, net, paid) AS mark
     FROM report_line WHERE processor = coalesce(?, processor)`,
    processor ?? null,
  );
  const byKey = new Map(all.map((one) => [one.key, one]));
  const keys = new Set(lines.map(({ key }) => key));
  const byMark = Map.groupBy(
    all.filter(({ key }) => !keys.has(key)),
    ({ mark }) => mark,
  );
  const twins = new Map<Line, Stored>();
  for (const line of lines) {
    const mark = [line.date, line.currency, chargedOn(line), netOf(line), line.paid ?? []].flat().join(' ');
    const alike = byMark.get(mark) ?? [];
    const at = alike.findIndex(({ key, date }) => !hasId(key, date) || !hasId(line.key, date));
    const twin = byKey.get(line.key) ?? (at < 0 ? undefined : alike.splice(at, 1)[0]);
    if (twin) twins.set(line, twin);
  }
  return twins;
}
