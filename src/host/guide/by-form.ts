// One request under a grammar turns a message into a form, and the form into a call.
import type { Form, GuideSheet } from '../../contract/guide-sheet.ts';
import type { Token } from '../model/runtime.ts';
import { moduleNotice } from '../rules/shown-to-model/module-offer.ts';
import { seenIn, showNotice, TurnEnded, type Turn } from '../turn/turn-state.ts';
import type { Ask } from '../turn/while-writing/request.ts';
import { standsIn } from '../words.ts';
import { everyFile, lacksFile } from './facts.ts';
import { argumentsOf, filledFor, formGrammar, OTHER, readFilled, SAME, sameAs, THEN } from './forms.ts';
import type { Filled } from './forms.ts';
import { forcedKeys, nearness, oddsOf, readingsOf } from './readings.ts';
import { askFor } from './requests.ts';
import { holds, withNearlyFilled, withoutDoubted } from './second-look.ts';
import { firstStep, type Step } from './steps.ts';

const BUDGET = 300;
const RIVALS = 12;
const THOUGHT_OF = 0.02;
const [NEAR, AS_NEAR, GO_ODDS] = [0.12, 0.04, 50];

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

/** `wrote` is the name that the model wrote, which for a follow-up is not its form's. */
type Written = Filled & { wrote?: string; tokens?: Token[] };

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
  return {
    form,
    fields: { ...fields, ...meant },
    next: forced.includes(THEN) ? undefined : next,
    wrote,
    tokens,
  };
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

/** The model's odds and the nearest wordings rank the forms together. The first is meant, and the next become buttons. */
async function understand(turn: Turn, ask: Ask, sheet: GuideSheet, forms: Form[]): Promise<Written> {
  const filled = await fill(turn, ask, sheet, forms);
  const odds = oddsOf(forms, filled.wrote, filled.tokens);
  const near = turn.services.off.has('shortlist') ? new Map<string, number>() : nearness(sheet, turn.said);
  const oddsFor = (name = '') => odds.get(name) ?? 0;
  // With most of its odds on words that begin no form, the model has no opinion against a save.
  const isLost = [...odds.values()].reduce((sum, one) => sum + one) < 0.5;
  const meantToSave = isLost || forms.some(({ name, check }) => check && oddsFor(name) > THOUGHT_OF);
  // A model often writes a follow-up as the form before it, and lets a correction drown out the go beside it.
  odds.set(SAME, Math.max(oddsFor(SAME), oddsFor(formBefore(turn, sheet)?.form)));
  const go = forms.find((form) => toolOf(turn, form)?.applies);
  const { earlier, waiting } = seenIn(turn);
  const mayGo = earlier.at(-1)?.status === 'proposed';
  if (go && mayGo && near.get(go.name)! > Math.max(NEAR, ...near.values()) - AS_NEAR)
    odds.set(go.name, GO_ODDS);

  const readings = readingsOf(forms, odds, near);
  const own = readings.find(({ name }) => name === filled.wrote)!;
  // The wordings know nothing of a new file, and with no odds there is nothing to weigh them against.
  const takesFile = waiting.some(({ reference }) => Object.values(filled.fields).includes(`@${reference}`));
  const isSettled = takesFile || filled.tokens.every(({ rivals }) => !rivals.length);
  const first = readings.find((form) => form === own || (form !== go && form.name !== filled.next));
  /** A form that saves must come first of all, with a model that thought of saving. Its check must then hold. */
  async function wins(form: Form): Promise<boolean> {
    const mayRun = !form.check || (meantToSave && form === first);
    if (form === own) return isSettled || mayRun || form === go;
    if (form.name === filled.next || !(form === go ? mayGo && !takesFile : mayRun && !isSettled))
      return false;
    return !form.check || (turn.plan.isWanted = await holds(turn, form.check));
  }
  let best!: Form;
  for (best of readings) if (await wins(best)) break;
  const others = [...new Set([own, ...readings])].filter((form) => form !== best);
  turn.plan.offers = others.map(({ name, title }) => ({ kind: 'instead', form: name, title }));
  if (best === go) return withCorrection(turn, ask, sheet, go, filled);
  return best === own ? filled : fill(turn, ask, sheet, [best]);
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
  const filled = await (settled.length
    ? fill(turn, ask, sheet, settled)
    : understand(turn, ask, sheet, forms));
  turn.plan.next = only || filled.next === filled.form ? undefined : filled.next;
  if (filled.form !== OTHER.name) return stepOf(turn, sheet, filled);
  const { job } = filled.fields;
  const step = await firstStep(turn, ask, { job: typeof job === 'string' ? job : '' });
  return step ?? (sheet.otherwise && stepOf(turn, sheet, sheet.otherwise));
}
