// Which fields a message gives. A small model adds some that nobody gave and skips others, so the wordings are heard too.
import type { Form } from '../../contract/guide-sheet.ts';
import type { Json } from '../../contract/meta.ts';
import type { Odds } from '../likeness/learning.ts';
import type { Wordings } from '../likeness/wordings.ts';
import { figureMismatch } from '../rules/before-ending/figures.ts';
import type { PlainSchema } from '../tools/plain-schema.ts';
import { seenIn, type Turn } from '../turn/turn-state.ts';
import { runsIn, standsIn, wordsOf } from '../words.ts';
import { toolOf } from './facts.ts';
import { argumentsOf, BLANK } from './forms.ts';
import { pick, quoted } from './requests.ts';

/** How many times likelier than the model's reading of a field the wordings' must be. */
const LEAD = 6;
/** The most words of a name or period, and of a quotation. */
const [NAME, QUOTE] = [4, 12];

/** Where the wordings outweigh the model on a field: its value, '' for any value, or null for none. */
function verdictOn(odds: Odds, { enum: values = [''] }: PlainSchema, written: unknown, lead: number) {
  const none = 1 - [...odds.values()].reduce((sum, one) => sum + one, 0);
  const oddsOf = (label: unknown) => (label === null ? none : odds.get(label as string));
  const [best] = [null, ...values].sort((a, b) => (oddsOf(b) ?? 0) - (oddsOf(a) ?? 0));
  const own = oddsOf(written === undefined ? null : values[0] && written) ?? 1;
  return oddsOf(best)! > lead * own ? best : undefined;
}

/** `lacking` has the schemas of the fields that the message seems to give and the model did not. */
export function weighed(turn: Turn, wordings: Wordings, form: Form, written: Json, sure: string[]) {
  const [fields, lacking]: [Json, Json] = [{ ...written }, {}];
  const before = Object.values(seenIn(turn).earlier.at(-1)?.arguments ?? {});
  // Left free, a model writes its blank again, or another field's value.
  const runs = runsIn(turn.said, NAME).filter((run) => !Object.values(written).includes(run));
  for (const [field, schema] of Object.entries(form.fields as Record<string, PlainSchema>)) {
    const [value, isText] = [written[field], schema.type === 'string' && !schema.enum];
    const mayHoldSum =
      value === undefined && ['number', 'array'].includes(schema.type!) && figureMismatch(turn.said, written);
    // In a form that saves, the wordings only look for a sum that was lost.
    if (before.includes(value) || (value && !isText && sure.includes(field)) || (form.check && !mayHoldSum))
      continue;
    const odds = wordings.field(form.name, field, turn.said);
    const verdict = odds && verdictOn(odds, schema, value, mayHoldSum ? 1 : LEAD);
    const isNeeded = form.required.includes(field) && !schema.enum?.includes(BLANK);
    // They know few names, so a model's text stands unless the server does not know it either.
    if (verdict === null && isText) turn.plan.unheard = [...(turn.plan.unheard ?? []), value];
    else if (verdict === null && !isNeeded) delete fields[field];
    else if (verdict) fields[field] = verdict;
    else if (verdict === '') lacking[field] = isText && runs[0] ? { enum: runs } : schema;
  }
  return { fields, lacking };
}

/** What the wordings took from a model's form is one click away. */
export function offerLost(turn: Turn, form: Form, written: Json, fields: Json): void {
  const lost = Object.entries(written).flatMap(([field, value]) => {
    if (fields[field] === value) return [];
    return typeof value === 'string' ? value : typeof value === 'number' ? `${field} ${value}` : [];
  });
  const [tool, title] = [toolOf(turn, form)?.shownAs, `With “${lost.join(', ')}”`];
  if (tool && lost[0])
    turn.plan.offers?.unshift({ kind: 'do', title, tool, arguments: argumentsOf(form, written) });
}

/** A field that holds the person's own words is what stands in quotation marks. One that the model reworded is what follows a colon, or a run of the message. */
export async function withQuotes(turn: Turn, { quotes }: Form, fields: Json): Promise<Json> {
  const filled = { ...fields };
  for (const field of quotes.filter((one) => fields[one] && wordsOf(turn.said)[0])) {
    const isSaid = standsIn(turn.said)(fields[field]);
    const [, marked] = /["“„«] ?(.+?) ?["”“»]/.exec(turn.said) ?? [];
    const own = marked ?? (isSaid ? undefined : /: +(.+)/.exec(turn.said)?.[1]);
    const question = `Which words say ${JSON.stringify(fields[field])} in ${quoted(turn)}? Reply {"${field}": ...}.`;
    if (own && !standsIn(JSON.stringify({ ...fields, [field]: '' }))(own)) filled[field] = own;
    else if (!isSaid) filled[field] = await pick(turn, question, field, runsIn(turn.said, QUOTE));
  }
  return filled;
}
