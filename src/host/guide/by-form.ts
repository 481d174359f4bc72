// One request under a grammar turns a message into a form, and the form into a call.
import type { Form, GuideSheet } from '../../contract/guide-sheet.ts';
import type { Token } from '../model/runtime.ts';
import { moduleNotice } from '../rules/shown-to-model/module-offer.ts';
import { seenIn, showNotice, TurnEnded, type Turn } from '../turn/turn-state.ts';
import type { Ask } from '../turn/while-writing/request.ts';
import { everyFile, lacksFile } from './facts.ts';
import {
  argumentsOf,
  filledFor,
  formGrammar,
  OTHER,
  readFilled,
  SAME,
  sameAs,
  THEN,
  type Filled,
} from './forms.ts';
import { forcedKeys, nearness, oddsOf, readingsOf } from './readings.ts';
import { askFor } from './requests.ts';
import { holds, withNearlyFilled, withoutDoubted } from './second-look.ts';
import { firstStep, type Step } from './steps.ts';

const BUDGET = 300;
const RIVALS = 12;
const THOUGHT_OF = 0.02;

const toolOf = ({ toolbox: { tools, sheet } }: Turn, { tool }: Form) =>
  tools.find(({ name, server }) => name === tool && server === sheet?.server);

function turnedOff(turn: Turn, { tool }: Form): never {
  const module = turn.toolbox.off.find(({ tools }) => tools.includes(tool));
  if (module) showNotice(turn, { ...moduleNotice(module), told: undefined });
  throw new TurnEnded({
    outcome: 'answered',
    text: 'That cannot be done in this conversation as it is set up.',
  });
}

type Written = Filled & { tokens?: Token[] };
/** Gives a follow-up the fields of the form before it. */
type Whole = (one: Written) => Written;

async function stepOf(turn: Turn, { forms }: GuideSheet, filled: Written): Promise<Step | undefined> {
  const form = forms.find(({ name }) => name === filled.form);
  if (!form) return undefined;
  const tool = toolOf(turn, form) ?? turnedOff(turn, form);
  const fields = await withNearlyFilled(turn, form, filled.fields, filled.tokens ?? []);
  return { tool, check: form.check, arguments: argumentsOf(form, await withoutDoubted(turn, form, fields)) };
}

async function fill(turn: Turn, ask: Ask, sheet: GuideSheet, open: Form[]) {
  const seen = seenIn(turn);
  const request = {
    format: formGrammar(open, [...sheet.forms, OTHER], everyFile(seen)),
    instruction: seen.turn.length ? `Now the rest of that message, as "${open[0]?.name}".` : undefined,
    budget: BUDGET * (ask.larger ? 4 : 1),
    rivals: RIVALS,
  };
  const { value, tokens } = await askFor(turn, request, (reply) => readFilled(open, reply) && reply);
  const { form, fields, next } = readFilled(open, value)!;
  const { required } = open.find(({ name }) => name === form)!;
  const forced = forcedKeys(tokens).filter((key) => !required.includes(key));
  const meant = Object.fromEntries(Object.entries(fields).filter(([key]) => !forced.includes(key)));
  return { form, fields: meant, next: forced.includes(THEN) ? undefined : next, tokens };
}

/** The model's odds and the nearest wordings rank the forms together. The first is meant, and the next become buttons. */
async function understand(turn: Turn, ask: Ask, sheet: GuideSheet, forms: Form[], whole: Whole) {
  const filled = await fill(turn, ask, sheet, forms);
  const meant = whole(filled);
  const odds = oddsOf(forms, filled.form, filled.tokens);
  // A correction drowns out the go beside it, so in a reply to a proposal the model's odds do not count against a go.
  const go = forms.find((form) => toolOf(turn, form)?.applies);
  const isReply = seenIn(turn).earlier.at(-1)?.status === 'proposed';
  if (go && isReply) odds.set(go.name, 1);
  // A follow-up is often written as the whole form before it, less what the message does not repeat.
  odds.set(SAME, Math.max(odds.get(SAME) ?? 0, odds.get(whole({ form: SAME, fields: {} }).form) ?? 0));
  const correction = go?.carries === meant.form ? Object.keys(meant.fields) : [];
  const hasOdds = filled.tokens.some(({ rivals }) => rivals.length > 0);

  /** Likeness alone never saves, and a go never loses a part of its correction. */
  async function mayOverrule(form: Form): Promise<boolean> {
    const isThoughtOf = form.check ? (odds.get(form.name) ?? 0) > THOUGHT_OF : hasOdds;
    const isOpen = form === go ? isReply && correction.every((name) => name in go.fields) : isThoughtOf;
    if (!isOpen || form.name === filled.next) return false;
    return !form.check || (turn.plan.isWanted = await holds(turn, form.check));
  }
  const readings = readingsOf(
    forms,
    odds,
    turn.services.off.has('shortlist') ? new Map() : nearness(sheet, turn.said),
  );
  const own = readings.find(({ name }) => name === filled.form)!;
  let best = own;
  for (const form of readings.slice(0, readings.indexOf(own)))
    if (best === own && (await mayOverrule(form))) best = form;
  turn.plan.offers = [...new Set([own, ...readings])]
    .filter((form) => form !== best)
    .map(({ name, title }) => ({ kind: 'instead', form: name, title }));
  if (best === own) return meant;
  return best === go && correction.length
    ? { ...meant, form: go.name }
    : whole(await fill(turn, ask, sheet, [best]));
}

/** With `only`, the form is settled and the model gives its fields. */
export async function byForm(
  turn: Turn,
  ask: Ask,
  sheet: GuideSheet,
  only?: string,
): Promise<Step | undefined> {
  const seen = seenIn(turn);
  const own = [...sheet.forms, OTHER].filter((form) => {
    const tool = toolOf(turn, form);
    return !tool || !lacksFile(tool, seen);
  });
  const last = seen.earlier.at(-1);
  const before = last && filledFor(own, { name: last.tool, arguments: last.arguments });
  const followed = own.find(
    ({ name, check, fields }) => name === before?.form && !check && Object.keys(fields).length > 1,
  );
  const forms = followed ? [...own, sameAs(followed)] : own;
  const whole: Whole = (one) =>
    before && one.form === SAME ? { form: before.form, fields: { ...before.fields, ...one.fields } } : one;

  const settled = forms.filter(({ name }) => name === only);
  const filled = settled.length
    ? whole(await fill(turn, ask, sheet, settled))
    : await understand(turn, ask, sheet, forms, whole);
  turn.plan.next = only || filled.next === filled.form ? undefined : filled.next;
  if (filled.form !== OTHER.name) return stepOf(turn, sheet, filled);
  const { job } = filled.fields;
  const step = await firstStep(turn, ask, { job: typeof job === 'string' ? job : '' });
  return step ?? (sheet.otherwise && stepOf(turn, sheet, sheet.otherwise));
}
