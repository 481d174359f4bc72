// Which fields a message gives. A small model adds some that nobody gave and skips others, so the wordings are heard too.
import type { Form } from '../../contract/guide-sheet.ts';
import type { Json } from '../../contract/meta.ts';
import { figureMismatch } from '../rules/before-ending/figures.ts';
import type { PlainSchema } from '../tools/plain-schema.ts';
import { seenIn, type Turn } from '../turn/turn-state.ts';
import { standsIn } from '../words.ts';
import type { Odds } from './learning.ts';
import { pick, quoted } from './requests.ts';
import type { Wordings } from './wordings.ts';

/** How many times likelier than the model's reading of a field the wordings' must be. */
const [LEAD, WIDE_LEAD] = [4.5, 12];
const [NAME, QUOTE, MOST_WORDS] = [4, 12, 60];

/** Every run of up to `most` words among a message's first. */
function runsIn(said: string, most: number): string[] {
  const words = said.match(/[\p{L}\p{N}][\p{L}\p{N}&'’/-]*/gu)?.slice(0, MOST_WORDS) ?? [];
  const from = (at: number) =>
    [...Array(most).keys()].map((more) => words.slice(at, at + more + 1).join(' '));
  return [...new Set(words.flatMap((_, at) => from(at)))];
}

/** Where the wordings outweigh the model on a field: its value, '' for any value, or null for none. */
function verdictOn(odds: Odds, { enum: values = [''] }: PlainSchema, written: unknown, lead: number) {
  const none = 1 - [...odds.values()].reduce((sum, one) => sum + one, 0);
  const oddsOf = (label: unknown) => (label === null ? none : (odds.get(String(label)) ?? 0));
  const [best] = [null, ...values].sort((a, b) => oddsOf(b) - oddsOf(a));
  return oddsOf(best) > lead * oddsOf(written === undefined ? null : values[0] && written) ? best : undefined;
}

/** The wordings know few names, so words of the message stand. So does a sum of it that is to be saved, and a value of the call before. */
function leadOver(turn: Turn, { check }: Form, written: Json, field: string, isText: boolean): number {
  const value = written[field];
  if (value === undefined) return !isText && figureMismatch(turn.said, written) ? 1 : LEAD;
  const isSaid = isText
    ? !check && standsIn(turn.said)(value)
    : check && typeof value === 'number' && !figureMismatch(turn.said, value);
  if (isSaid || Object.values(seenIn(turn).earlier.at(-1)?.arguments ?? {}).includes(value)) return Infinity;
  return check || isText ? WIDE_LEAD : LEAD;
}

/** `lacking` has the schemas of the fields that the message seems to give and the model did not. */
export function weighed(turn: Turn, wordings: Wordings, form: Form, written: Json) {
  const [fields, lacking]: [Json, Json] = [{ ...written }, {}];
  // Left free, a model writes its blank again, or another field's value.
  const runs = runsIn(turn.said, NAME).filter((run) => !Object.values(written).includes(run));
  for (const [field, schema] of Object.entries(form.fields as Record<string, PlainSchema>)) {
    const [odds, isText] = [
      wordings.field(form.name, field, turn.said),
      schema.type === 'string' && !schema.enum,
    ];
    const verdict =
      odds && verdictOn(odds, schema, written[field], leadOver(turn, form, written, field, isText));
    if (verdict === null) delete fields[field];
    else if (verdict) fields[field] = verdict;
    else if (verdict === '') lacking[field] = isText && runs[0] ? { enum: runs } : schema;
  }
  return { fields, lacking };
}

/** A field that holds the person's own words is what stands in quotation marks. One that the model reworded is what follows a colon, or a run of the message. */
export async function withQuotes(turn: Turn, { quotes }: Form, fields: Json): Promise<Json> {
  const filled = { ...fields };
  for (const field of quotes.filter((one) => fields[one])) {
    const isSaid = standsIn(turn.said)(fields[field]);
    const [, marked, afterColon] = /["“„«] ?(.+?) ?["”“»]|: +(.+)/.exec(turn.said) ?? [];
    const own = marked ?? (isSaid ? undefined : afterColon);
    const question = `Which words say ${JSON.stringify(fields[field])} in ${quoted(turn)}? Reply {"${field}": ...}.`;
    if (own && !standsIn(JSON.stringify({ ...fields, [field]: '' }))(own)) filled[field] = own;
    else if (!isSaid) filled[field] = await pick(turn, question, field, runsIn(turn.said, QUOTE));
  }
  return filled;
}
