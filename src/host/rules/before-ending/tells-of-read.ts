// "The last charge was posted on 14 March" has the words of a claim. It is none where a read says just that.
import { isObject, parseJson } from '../../json.ts';
import { HOST } from '../../tools/toolbox.ts';
import { stems } from '../../words.ts';
import type { Seen } from '../rule.ts';
import type { Claim } from './claims.ts';

const MONTHS = 'january february march april may june july august september october november december'.split(
  ' ',
);
/** A longer value is a server's sentence, whose words bear out nothing. */
const LONGEST_VALUE = 80;

/** A text's words and figures, in such a form that "14 March" meets 2026-03-14, and $1,200.50 meets 120050. */
function detailsIn(text: string): string[] {
  const figures = (text.match(/\d+(?:,\d{3})*(?:\.\d+)?/g) ?? []).map((figure) =>
    figure.replace(/\D/g, '').replace(/^0+(?=\d)/, ''),
  );
  const words = (text.toLowerCase().match(/\p{L}{3,}/gu) ?? []).flatMap((word) => {
    const month = MONTHS.findIndex((name) => name.startsWith(word));
    return month < 0 ? stems(word) : String(month + 1);
  });
  return [...figures, ...words];
}

/** The plain values of each object, at any depth. An item of a plain list is a record by itself. */
function recordsIn(value: unknown): string[][] {
  if (Array.isArray(value)) return value.flatMap(recordsIn);
  const values: unknown[] = isObject(value) ? Object.values(value) : [value];
  const own = values
    .flatMap((one) => (typeof one === 'string' || typeof one === 'number' ? String(one) : []))
    .filter((one) => one.length <= LONGEST_VALUE);
  const inner = values.filter((one) => typeof one === 'object' && one !== null);
  return [detailsIn(own.join(' ')), ...inner.flatMap(recordsIn)];
}

/** What follows "categorised as" or "moved to". */
const PLACE = /\b(?:as|to|under|into) (.+)/;

/**
 * Every figure that the clause gives must stand in a read, and so must what it says happened. That a record exists shows
 * that it was once recorded. That it was put somewhere, or deleted, needs that very word in the record, and a word that
 * the person has just asked for proves nothing.
 */
export function tellsOfRead({ account, saves, kind }: Claim, { said, turn, earlier }: Seen): boolean {
  if (!account) return false;
  const { subject, verb, rest, news } = account;
  const records = [...earlier, ...turn]
    .filter(({ write, status, server }) => !write && status === 'done' && server !== HOST)
    .flatMap(({ result = '' }) => recordsIn(parseJson(result) ?? result.split('\n')));
  const read = new Set(records.flat());
  const [asked, details, [action = '']] = [detailsIn(said), detailsIn(rest), detailsIn(verb)];
  const isOrdered = asked.includes(action) && !said.toLowerCase().includes(verb);
  if (isOrdered || details.some((detail) => /^\d/.test(detail) && !read.has(detail))) return false;

  const [place] = PLACE.exec(rest)?.[1]?.split(' ').flatMap(detailsIn) ?? [];
  if (!place && !news && (saves || kind === 'import')) return details.some((detail) => read.has(detail));
  const proof = place ?? action;
  const named = detailsIn(subject).filter((detail) => read.has(detail));
  const isOfSubject = (record: string[]) => !named.length || named.some((name) => record.includes(name));
  return !(place && asked.includes(place)) && records.some((one) => one.includes(proof) && isOfSubject(one));
}
