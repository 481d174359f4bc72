// A small model's hop. One request turns the message into a form; what no form covers goes step by step.
import type { Json } from '../../contract/meta.ts';
import { canonicalJson, filtered } from '../json.ts';
import { wordingsOf } from '../likeness/wordings.ts';
import { defuseForeign } from '../rules/shown-to-model/defuse.ts';
import { isBeyondTheModel } from '../rules/refusal-faults.ts';
import { succeeded } from '../rules/rule.ts';
import type { Attempt } from '../store/transcript.ts';
import { objectOf } from '../tools/compile-schema.ts';
import { toPlainSchema } from '../tools/plain-schema.ts';
import { saves } from '../tools/toolbox.ts';
import { seenIn, showNotice, type Turn } from '../turn/turn-state.ts';
import type { Hop } from '../turn/while-writing/free-hop.ts';
import type { Ask } from '../turn/while-writing/request.ts';
import { standsIn, wordsOf } from '../words.ts';
import { answerHop } from './answer.ts';
import { byForm } from './by-form.ts';
import { filesFor, hasWorked } from './facts.ts';
import { askFor, fillIn } from './requests.ts';
import { lookAgain } from './second-look.ts';
import {
  firstStep,
  isRepeat,
  nextStep,
  otherServerMeant,
  serverNaming,
  stepWith,
  type Step,
} from './steps.ts';

/** A code this short, such as a country's, stands for other words. */
const CODE = 3;

/** Made to fill in what its write left blank, a small model adds what nobody said. So text is cut to where it leaves the message. */
function asSaid(given: Json, said: string): Json {
  const isSaid = standsIn(said);
  function cut(text: string): string {
    const words = text.split(' ');
    const starts = words.map((_, at) => words.slice(0, at + 1).join(' '));
    return text.length <= CODE ? text : (starts.findLast(isSaid) ?? '').replace(/[,;]$/, '');
  }
  const kept = Object.entries(given).map(([name, one]) => [name, typeof one === 'string' ? cut(one) : one]);
  return filtered(Object.fromEntries(kept) as Json, (_, value) => value !== '');
}

/** Held to a list, a model that knows no answer takes any. So it writes freely, and its words must be one name's. */
async function realName(turn: Turn, args: Json, unknown: unknown, names: string[], mayTake: boolean) {
  const [isSaid, unused] = [standsIn(turn.said), names.filter((one) => !standsIn(canonicalJson(args))(one))];
  // A first word stands for a name only where it is no everyday word, as that of "In transit" is.
  const wordings = await wordingsOf(turn.toolbox.sheet);
  const isBegun = (name: string) => isSaid(wordsOf(name)[0]) && !wordings.hasFirst(name);
  const [own, rival] = unused.filter(unused.some(isSaid) ? isSaid : isBegun);
  if (own && !rival && mayTake) {
    const text = `“${own}” was taken from your message, in place of an unknown name.`;
    showNotice(turn, { rule: 'second-look', text });
    return own;
  }
  const instruction = `Which real name does ${JSON.stringify(unknown)} mean, in English? Reply {"real_name": ...}, or "none".`;
  const format = objectOf({ real_name: { type: 'string', maxLength: 60 } });
  const { value } = await askFor(turn, { instruction, format, budget: 40 });
  const [partly, other] = names.filter((one) => standsIn(one)(value.real_name));
  const whole = names.filter(standsIn(String(value.real_name))).sort((a, b) => b.length - a.length);
  return whole[0] ?? (other ? undefined : partly);
}

/** A server may say that its work is half done, and what would finish it. */
async function finishing(turn: Turn, ask: Ask, last: Attempt): Promise<Step | undefined> {
  const next = turn.state.narrowed[last.tool];
  const tool = turn.toolbox.tools.find(({ shownAs }) => shownAs === last.tool);
  if (!tool || !next?.unfinished || !last.trace.next?.includes(last.tool)) return undefined;
  const schema = toPlainSchema(next.schema);
  const files = filesFor(tool, seenIn(turn));
  if (typeof next.schema.description === 'string') {
    const how = `${defuseForeign(next.given ?? last.result ?? '')}\n${next.schema.description}`;
    const given = await fillIn(turn, ask, tool, { schema, files, how });
    const args = saves(tool) ? asSaid(given, turn.said) : given;
    return Object.keys(args).length ? { tool, arguments: args } : undefined;
  }
  // With no word on how, it is the same call again, with real values for some of its arguments.
  const args = { ...last.arguments };
  for (const [name, { enum: values }] of Object.entries(schema.properties ?? {})) {
    if (!values || tool.plain.properties?.[name]?.enum) continue;
    const names = values.map(String).filter((one) => one !== args[name]);
    const meant = await realName(turn, args, args[name], names, !tool.write);
    if (meant) args[name] = meant;
    else if (!tool.write && turn.plan.unheard?.includes(args[name])) delete args[name];
  }
  return canonicalJson(args) === canonicalJson(last.arguments) ? undefined : { tool, arguments: args };
}

async function stepFor(turn: Turn, ask: Ask): Promise<Step | undefined> {
  const { plan, toolbox } = turn;
  const last = seenIn(turn).turn.at(-1);
  if (!last) {
    const server = toolbox.sheet && !turn.form ? await otherServerMeant(turn, toolbox.sheet) : undefined;
    return toolbox.sheet && !server
      ? byForm(turn, ask, toolbox.sheet, turn.form)
      : firstStep(turn, ask, { server });
  }
  // A name that the books do not know may be another server's record.
  const isUnknown = last.server === toolbox.sheet?.server && last.trace.next?.includes(last.tool);
  const elsewhere = isUnknown && serverNaming(turn, canonicalJson(last.arguments));
  if (elsewhere) return firstStep(turn, ask, { server: elsewhere });
  const finish = await finishing(turn, ask, last);
  if (finish) return finish;
  const waiting = toolbox.tools.find(({ shownAs }) => shownAs === plan.waiting && shownAs !== last.tool);
  if (waiting && succeeded(last) && !last.write && !hasWorked(waiting, seenIn(turn)))
    return stepWith(turn, ask, waiting);
  if (toolbox.sheet && plan.next && last.status === 'done') {
    plan.isWanted = false;
    return byForm(turn, ask, toolbox.sheet, plan.next);
  }
  const isOver =
    last.server === toolbox.sheet?.server || (last.status === 'refused' && isBeyondTheModel(last));
  return isOver ? undefined : nextStep(turn, ask);
}

export async function examplesHop(turn: Turn, ask: Ask): Promise<Hop> {
  const step = await stepFor(turn, ask);
  if (!step || isRepeat(turn, step)) return answerHop(turn, ask);
  // Before a write to any other server, the person is asked.
  if (step.tool.origin === 'books' && saves(step.tool)) await lookAgain(turn, step);
  return { kind: 'calls', calls: [{ name: step.tool.shownAs, arguments: step.arguments }] };
}
