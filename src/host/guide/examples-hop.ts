// A small model's hop. One request turns the message into a form; what no form covers goes step by step.
import type { Form } from '../../contract/guide-sheet.ts';
import type { Offer } from '../../contract/events.ts';
import { isBeyondTheModel } from '../rules/refusal-faults.ts';
import { succeeded } from '../rules/rule.ts';
import { moduleNotice } from '../rules/shown-to-model/module-offer.ts';
import type { Attempt } from '../store/transcript.ts';
import { toPlainSchema } from '../tools/plain-schema.ts';
import { saves } from '../tools/toolbox.ts';
import { prepareCall } from '../turn/calls/prepare-call.ts';
import { seenIn, showNotice, TurnEnded, type Turn } from '../turn/turn-state.ts';
import type { Hop } from '../turn/while-writing/free-hop.ts';
import type { Ask } from '../turn/while-writing/request.ts';
import { answerHop } from './answer.ts';
import { filesFor, isMade, lacksFile } from './facts.ts';
import { formGrammar, OTHER, readFilled, runnersUp } from './forms.ts';
import { askFor, fillIn } from './requests.ts';
import { heldBack, isWanted } from './second-look.ts';
import { firstStep, nextStep, stepWith, type Step } from './steps.ts';

const FORM_BUDGET = 300;
const RIVALS = 10;
const MOST_OFFERED = 2;

/** What one hop of a turn leaves for the next. */
export interface Plan {
  /** The form of the message's second request. */
  then?: string;
  /** The tool that waits for the id which a read is fetching. */
  waiting?: string;
  /** The second look has been passed. */
  isWanted?: boolean;
  /** Other readings of the message. */
  offers?: Offer[];
}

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

/** With `only`, the form is settled and the model gives its fields. */
async function byForm(turn: Turn, ask: Ask, only?: string): Promise<Step | undefined> {
  const seen = seenIn(turn);
  const forms = [...(turn.toolbox.sheet?.forms ?? []), OTHER];
  const possible = forms.filter((form) =>
    [toolOf(turn, form)].every((tool) => !tool || !lacksFile(tool, seen)),
  );
  const settled = possible.filter(({ name }) => name === only);
  const open = settled.length ? settled : possible;
  const files = [...new Set([...seen.waiting, ...seen.files.toReversed()])].map(
    ({ reference }) => `@${reference}`,
  );
  const { value, tokens } = await askFor(
    turn,
    {
      format: formGrammar(open, possible, files),
      instruction: seen.turn.length ? `Now the rest of that message, as "${only}".` : undefined,
      budget: FORM_BUDGET * (ask.larger ? 4 : 1),
      rivals: only ? undefined : RIVALS,
    },
    (reply) => readFilled(open, reply) && reply,
  );
  const { form: name, fields, then } = readFilled(open, value)!;
  const form = open.find((one) => one.name === name)!;
  const others = runnersUp(possible, name, tokens).slice(0, MOST_OFFERED);
  turn.plan.then = only || then === name ? undefined : then;
  turn.plan.offers = others.map((one) => ({ kind: 'instead', form: one.name, title: one.title }));
  if (form === OTHER) return firstStep(turn, ask, String(fields.job ?? ''));
  return { tool: toolOf(turn, form) ?? turnedOff(turn, form), arguments: { ...form.fixed, ...fields } };
}

/** A server may say that its work is half done, and what would finish it. */
async function finishing(turn: Turn, ask: Ask, last: Attempt): Promise<Step | undefined> {
  const next = turn.state.narrowed[last.tool];
  const tool = turn.toolbox.tools.find(({ shownAs }) => shownAs === last.tool);
  if (!tool || !next?.unfinished || !last.trace.next?.includes(last.tool)) return undefined;
  const how = typeof next.schema.description === 'string' ? next.schema.description : undefined;
  const schema = toPlainSchema(next.schema);
  return {
    tool,
    arguments: await fillIn(turn, ask, tool, { schema, files: filesFor(tool, seenIn(turn)), how }),
  };
}

async function stepFor(turn: Turn, ask: Ask): Promise<Step | undefined> {
  const { plan, toolbox } = turn;
  const last = seenIn(turn).turn.at(-1);
  if (!last) return toolbox.sheet ? byForm(turn, ask, turn.form) : firstStep(turn, ask);
  const finish = await finishing(turn, ask, last);
  if (finish) return finish;
  const waiting = toolbox.tools.find(({ shownAs }) => shownAs === plan.waiting && shownAs !== last.tool);
  if (waiting && succeeded(last) && !last.write) return stepWith(turn, ask, waiting);
  if (plan.then && last.status === 'done') return byForm(turn, ask, plan.then);
  const isOver =
    last.server === toolbox.sheet?.server || (last.status === 'refused' && isBeyondTheModel(last));
  return isOver ? undefined : nextStep(turn, ask);
}

export async function examplesHop(turn: Turn, ask: Ask): Promise<Hop> {
  const step = await stepFor(turn, ask);
  // A guided request has no chance in it, so a call that is made already would only come again.
  if (!step || isMade(step.tool, prepareCall(step.tool, step.arguments, turn.files).key, seenIn(turn)))
    return answerHop(turn, ask);
  if (saves(step.tool) && !turn.plan.isWanted && !turn.form) {
    if (!(await isWanted(turn))) throw new TurnEnded(heldBack(step));
    turn.plan.isWanted = true;
  }
  return { kind: 'calls', calls: [{ name: step.tool.shownAs, arguments: step.arguments }] };
}
