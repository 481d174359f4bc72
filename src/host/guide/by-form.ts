// One request under a grammar turns a message into a form, and the form into a call.
import type { Form, GuideSheet } from '../../contract/guide-sheet.ts';
import { moduleNotice } from '../rules/shown-to-model/module-offer.ts';
import { seenIn, showNotice, TurnEnded, type Turn } from '../turn/turn-state.ts';
import type { Ask } from '../turn/while-writing/request.ts';
import { standsIn } from '../words.ts';
import { formMeant, mayFollow, type Written } from './choosing.ts';
import { everyFile, lacksFile, toolOf } from './facts.ts';
import { argumentsOf, filledFor, formGrammar, OTHER, readFilled, SAME, sameAs, THEN } from './forms.ts';
import type { Filled } from './forms.ts';
import { forcedKeys } from './readings.ts';
import { askFor } from './requests.ts';
import { withNearlyFilled, withoutDoubted } from './second-look.ts';
import { firstStep, type Step } from './steps.ts';

const BUDGET = 300;
const RIVALS = 12;

function turnedOff(turn: Turn, { tool }: Form): never {
  const module = turn.toolbox.off.find(({ tools }) => tools.includes(tool));
  if (module) showNotice(turn, { ...moduleNotice(module), told: undefined });
  throw new TurnEnded({
    outcome: 'answered',
    text: 'That cannot be done in this conversation as it is set up.',
  });
}

async function stepOf(turn: Turn, { forms }: GuideSheet, filled: Written): Promise<Step | undefined> {
  const form = forms.find(({ name }) => name === filled.form);
  if (!form) return undefined;
  const tool = toolOf(turn, form) ?? turnedOff(turn, form);
  const tokens = (filled.wrote === form.name && filled.tokens) || [];
  const fields = await withNearlyFilled(turn, form, filled.fields, tokens);
  return { tool, check: form.check, arguments: argumentsOf(form, await withoutDoubted(turn, form, fields)) };
}

function formBefore(turn: Turn, { forms }: GuideSheet): Filled | undefined {
  const last = seenIn(turn).earlier.at(-1);
  return last && filledFor(forms, { name: last.tool, arguments: last.arguments });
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
  const { form: wrote, fields: given, next } = readFilled(open, value)!;
  const { required } = open.find(({ name }) => name === wrote)!;
  const forced = forcedKeys(tokens).filter((key) => !required.includes(key));
  const meant = Object.fromEntries(Object.entries(given).filter(([key]) => !forced.includes(key)));
  const { form, fields } = (wrote === SAME && formBefore(turn, sheet)) || { form: wrote, fields: {} };
  const second = forced.includes(THEN) ? undefined : next;
  return { form, fields: { ...fields, ...meant }, next: second, wrote, tokens };
}

/** A go never loses its correction. One that it cannot hold whole, with a name that the message has, is shown first. */
async function withCorrection(turn: Turn, ask: Ask, sheet: GuideSheet, go: Form, first: Written) {
  const carried = sheet.forms.find(({ name }) => name === go.carries) ?? go;
  const isKin = sheet.forms.some(({ name, tool }) => name === first.form && tool === carried.tool);
  const names = sheet.names.filter(standsIn(turn.said));
  const hasName = ({ fields }: Filled) => !names[0] || names.some(standsIn(Object.values(fields).join(' ')));
  const isTold = isKin || (first.form === go.name && hasName(first));
  const told = isTold ? first : await fill(turn, ask, sheet, [names[0] ? carried : go]);
  const { form, fields, next } = told;
  const fits = [go.name, carried.name].includes(form) && Object.keys(fields).every((key) => go.fields[key]);
  return fits && hasName(told) ? { form: go.name, fields, next } : told;
}

/** With `only`, the form is settled and the model gives its fields. */
export async function byForm(turn: Turn, ask: Ask, sheet: GuideSheet, only?: string) {
  const seen = seenIn(turn);
  const forms = [...sheet.forms, OTHER].filter((form) => {
    const tool = toolOf(turn, form);
    return !tool || !lacksFile(tool, seen);
  });
  const before = formBefore(turn, sheet);
  const followed = forms.find(({ name }) => name === before?.form);
  if (followed && !followed.check && Object.keys(followed.fields).length > 1) forms.push(sameAs(followed));
  const settled = forms.filter(({ name }) => name === only);
  const first = await fill(turn, ask, sheet, settled.length ? settled : forms);
  const meant = settled[0] ?? (await formMeant(turn, sheet, forms, first, before?.form));
  let filled: Written = first;
  if (toolOf(turn, meant)?.applies) filled = await withCorrection(turn, ask, sheet, meant, first);
  else if (meant.name !== first.wrote) filled = await fill(turn, ask, sheet, [meant]);
  const next = forms.find(({ name }) => name === (filled.next ?? first.next) && name !== filled.form);
  turn.plan.next = !only && next && next !== meant && mayFollow(turn, sheet, next) ? next.name : undefined;
  if (filled.form !== OTHER.name) return stepOf(turn, sheet, filled);
  const { job } = filled.fields;
  const step = await firstStep(turn, ask, { job: typeof job === 'string' ? job : '' });
  return step ?? (sheet.otherwise && stepOf(turn, sheet, sheet.otherwise));
}
