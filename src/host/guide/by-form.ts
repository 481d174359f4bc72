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
const GO_AMONG = 3;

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

/** A go may take another form's fields as a correction. */
function carries(go: Form, { form, fields }: Filled): boolean {
  const names = Object.keys(fields);
  return go.carries === form && names.length > 0 && names.every((name) => name in go.fields);
}

/** Where the model wavered, the nearest wordings decide, though never alone for a go. The next readings become buttons. */
async function understand(turn: Turn, ask: Ask, sheet: GuideSheet, own: Form[]): Promise<Written> {
  const last = seenIn(turn).earlier.at(-1);
  const before = last && filledFor(own, { name: last.tool, arguments: last.arguments });
  const followed = own.find(
    ({ name, check, fields }) => name === before?.form && !check && Object.keys(fields).length > 1,
  );
  const forms = followed ? [...own, sameAs(followed)] : own;
  const whole = (one: Written): Written =>
    before && one.form === SAME ? { form: before.form, fields: { ...before.fields, ...one.fields } } : one;

  const filled = await fill(turn, ask, sheet, forms);
  const names = forms.map(({ name }) => name);
  const near = turn.services.off.has('shortlist') ? new Map() : nearness(sheet, turn.said);
  const readings = readingsOf(names, oddsOf(names, filled.form, filled.tokens), near).map((one) => ({
    ...one,
    form: forms[names.indexOf(one.form)]!,
  }));
  const applies = (form: Form) => toolOf(turn, form)?.applies;
  const best = readings.find(
    ({ form, isConsidered }) =>
      form.name === filled.form || (isConsidered && !applies(form) && form.name !== filled.next),
  )!.form;
  turn.plan.offers = readings
    .filter(({ form }) => form !== best && form.name !== SAME)
    .map(({ form }) => ({ kind: 'instead', form: form.name, title: form.title }));
  const meant = whole(best.name === filled.form ? filled : await fill(turn, ask, sheet, [best]));

  // A correction drowns out the go beside it, so a likely go is asked after. With some other job, it is that job's go.
  const go = readings.slice(0, GO_AMONG).find(({ form }) => applies(form))?.form;
  if (!go?.check || go === best || best === OTHER || last?.status !== 'proposed') return meant;
  const isCarried = carries(go, meant);
  const isLikely = isCarried || go === readings[0]?.form || (best.name === before?.form && !followed);
  turn.plan.isWanted = isLikely && (await holds(turn, go.check));
  if (!turn.plan.isWanted) return meant;
  return isCarried ? { ...meant, form: go.name } : fill(turn, ask, sheet, [go]);
}

/** With `only`, the form is settled and the model gives its fields. */
export async function byForm(
  turn: Turn,
  ask: Ask,
  sheet: GuideSheet,
  only?: string,
): Promise<Step | undefined> {
  const seen = seenIn(turn);
  const forms = [...sheet.forms, OTHER].filter((form) => {
    const tool = toolOf(turn, form);
    return !tool || !lacksFile(tool, seen);
  });
  const settled = forms.filter(({ name }) => name === only);
  const filled = settled.length
    ? await fill(turn, ask, sheet, settled)
    : await understand(turn, ask, sheet, forms);
  turn.plan.next = only || filled.next === filled.form ? undefined : filled.next;
  if (filled.form !== OTHER.name) return stepOf(turn, sheet, filled);
  const { job } = filled.fields;
  const step = await firstStep(turn, ask, { job: typeof job === 'string' ? job : '' });
  return step ?? (sheet.otherwise && stepOf(turn, sheet, sheet.otherwise));
}
