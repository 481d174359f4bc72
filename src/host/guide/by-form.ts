// One request under a grammar turns a message into a form, and the form into a call.
import type { Form, GuideSheet } from '../../contract/guide-sheet.ts';
import type { Json } from '../../contract/meta.ts';
import { filtered } from '../json.ts';
import { wordingsOf, type Wordings } from '../likeness/wordings.ts';
import { moduleNotice } from '../rules/shown-to-model/module-offer.ts';
import { seenIn, showNotice, TurnEnded, type Turn } from '../turn/turn-state.ts';
import type { Ask } from '../turn/while-writing/request.ts';
import { standsIn, wordsOf } from '../words.ts';
import { formMeant, isPart, type Written } from './choosing.ts';
import { everyFile, lacksFile, toolOf } from './facts.ts';
import { offerLost, weighed, withQuotes } from './fields.ts';
import { argumentsOf, filledFor, formGrammar, OTHER, readFilled, SAME, sameAs, THEN } from './forms.ts';
import type { Filled } from './forms.ts';
import { forcedKeys, oddsOf, sureKeys } from './odds.ts';
import { askFor } from './requests.ts';
import { withoutDoubted } from './second-look.ts';
import { firstStep, type Step } from './steps.ts';

const BUDGET = 300;
const RIVALS = 12;

type Reading = { turn: Turn; ask: Ask; sheet: GuideSheet; forms: Form[]; wordings: Wordings };

function turnedOff(turn: Turn, { tool }: Form): never {
  const module = turn.toolbox.off.find(({ tools }) => tools.includes(tool));
  if (module) showNotice(turn, { ...moduleNotice(module), told: undefined });
  const text = 'That cannot be done in this conversation as it is set up.';
  throw new TurnEnded({ outcome: 'answered', text });
}

async function stepOf({ turn, sheet, wordings }: Reading, filled: Filled): Promise<Step | undefined> {
  const form = sheet.forms.find(({ name }) => name === filled.form);
  if (!form) return undefined;
  const tool = toolOf(turn, form) ?? turnedOff(turn, form);
  const fields = await withoutDoubted(turn, wordings, form, filled.fields);
  return { tool, check: form.check, arguments: argumentsOf(form, fields) };
}

function formBefore(turn: Turn, { forms }: GuideSheet): Filled | undefined {
  const last = seenIn(turn).earlier.at(-1);
  return last && filledFor(forms, { name: last.tool, arguments: last.arguments });
}

async function fill({ turn, ask, sheet, forms }: Omit<Reading, 'wordings'>, open = forms): Promise<Written> {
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
  return {
    form,
    fields: filtered(fields, (key) => !forced.includes(key)),
    next: forced.includes(THEN) ? undefined : next,
    odds: tokens.some(({ rivals }) => rivals[0]) ? oddsOf(open, form, tokens) : undefined,
    sure: sureKeys(tokens),
  };
}

/** A form's fields, from what the model first wrote for any form. It writes again where that was another, or lacks a field. */
async function filledAs(reading: Reading, form: Form, first?: Written): Promise<Filled> {
  const { turn, sheet } = reading;
  // The wordings cannot tell which of two requests a field belongs to.
  const isHeard = (!first || first.odds) && !turn.plan.next && !seenIn(turn).turn.length;
  const weigh = (fields: Json, sure: string[] = []) =>
    isHeard ? weighed(turn, reading.wordings, form, fields, sure) : { fields, lacking: {} };
  const isOwn = first?.form === form.name;
  const shared = filtered(first?.fields ?? {}, (key) => isOwn || key in form.fields);
  let { fields, lacking } = weigh(shared, first?.sure);
  if (!isOwn || Object.keys(lacking).length) {
    const required = [...new Set([...form.required, ...Object.keys(lacking)])];
    const second = await fill(reading, [{ ...form, required, fields: { ...form.fields, ...lacking } }]);
    // Made to write again, a model leaves blank what it had before, or spoils it.
    const kept = filtered(
      fields,
      (key, one) => (isOwn || form.required.includes(key)) && !turn.plan.unheard?.includes(one),
    );
    ({ fields } = weigh({ ...kept, ...second.fields, ...(isOwn && kept) }, second.sure));
  }
  const before = (form.name === SAME && formBefore(turn, sheet)) || { form: form.name, fields: {} };
  return { form: before.form, fields: { ...before.fields, ...(await withQuotes(turn, form, fields)) } };
}

/** A go never loses its correction. One that it cannot hold whole, with a name that the message has, is shown first. */
async function withCorrection(reading: Reading, go: Form, first?: Written): Promise<Filled> {
  const { turn, sheet, forms } = reading;
  const carried = forms.find(({ name }) => name === go.carries) ?? go;
  const kin = forms.find(({ name, tool }) => name === first?.form && tool === carried.tool);
  const names = sheet.names.filter(standsIn(turn.said));
  const hasName = ({ fields }: Filled) => !names[0] || names.some(standsIn(Object.values(fields).join(' ')));
  const isGo = first?.form === go.name ? hasName(first) : !names[0];
  // What is saved with a go is the model's own reading.
  const alone = { ...reading, wordings: await wordingsOf() };
  const told = await filledAs(alone, kin ?? (isGo ? go : carried), first);
  // It may take the word for going ahead as the correction.
  const gos = sheet.wordings[go.name]?.map((one) => wordsOf(one).join());
  told.fields = filtered(told.fields, (_, value) => !gos?.includes(wordsOf(String(value)).join()));
  const fits =
    [go.name, carried.name].includes(told.form) && Object.keys(told.fields).every((key) => go.fields[key]);
  const shown = told.form === go.name ? carried.name : told.form;
  return { ...told, form: fits && hasName(told) ? go.name : shown };
}

/** With `chosen`, the form is settled and the model gives its fields. */
export async function byForm(turn: Turn, ask: Ask, sheet: GuideSheet, chosen?: string) {
  const seen = seenIn(turn);
  const learning = wordingsOf(turn.services.off.has('shortlist') ? {} : sheet);
  const forms = [...sheet.forms, OTHER].filter((form) => {
    const tool = toolOf(turn, form);
    return !tool || !lacksFile(tool, seen);
  });
  const before = formBefore(turn, sheet);
  const followed = forms.find(({ name }) => name === before?.form);
  if (followed && !followed.check && Object.keys(followed.fields).length > 1) forms.push(sameAs(followed));
  const settled = forms.find(({ name }) => name === chosen);
  const first = settled ? undefined : await fill({ turn, ask, sheet, forms });
  const wordings = (await learning).knows(turn.said) ? await learning : await wordingsOf();
  const reading = { turn, ask, sheet, forms, wordings };
  const meant = settled ?? (await formMeant(turn, wordings, forms, first!, before?.form));
  const next = forms.find((form) => form.name === first?.next && form !== meant)?.name;
  turn.plan.next = next && isPart(turn, wordings, next) ? next : undefined;
  const filled = await (toolOf(turn, meant)?.applies ? withCorrection : filledAs)(reading, meant, first);
  if (first?.form === filled.form && !meant.check) offerLost(turn, meant, first.fields, filled.fields);
  if (filled.form !== OTHER.name) return stepOf(reading, filled);
  const step = await firstStep(turn, ask, { job: filled.fields.job as string | undefined });
  return step ?? (sheet.otherwise && stepOf(reading, sheet.otherwise));
}
