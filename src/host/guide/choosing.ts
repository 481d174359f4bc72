// Which form a message has, by the model's odds and the wordings'. The first reading that may run is meant, and the next ones become buttons.
import type { Form } from '../../contract/guide-sheet.ts';
import type { Odds } from '../likeness/learning.ts';
import type { Wordings } from '../likeness/wordings.ts';
import { seenIn, type Turn } from '../turn/turn-state.ts';
import { MOST_WORDS, standsIn } from '../words.ts';
import { toolOf } from './facts.ts';
import { OTHER, SAME, type Filled } from './forms.ts';
import { holds } from './second-look.ts';

/** From these odds on, the model had a form in mind. */
const THOUGHT_OF = 0.02;
/** From these odds on, the wordings allow for a form, hear it, hear it plainly, and have no doubt of it. */
const [FAINTLY, HEARD, PLAINLY, SURE] = [0.2, 0.5, 0.8, 0.95];
/** The wordings hear nine in ten gos with a correction at these odds, and hardly any plain change. */
const LIKE_A_GO = 0.6;
/** Added to the model's odds and to the wordings', so that neither can rule a form out alone. */
const [LEAST_ODDS, LEAST_HEARD] = [0.005, 0.05];

/** `odds` are the model's for each form. There are none where the runtime gives none. `sure` are the fields that it had no doubt of. */
export type Written = Filled & { odds?: Odds; sure: string[] };

export function readingsOf(forms: Form[], odds: Odds, heard: Odds): Form[] {
  const score = ({ name }: Form) =>
    ((odds.get(name) ?? 0) + LEAST_ODDS) * ((heard.get(name) ?? 0) + LEAST_HEARD) ** 2;
  return forms.toSorted((a, b) => score(b) - score(a));
}

/** A model names a second form lightly. So the wordings must hear it in some start or end of the message, by itself. */
export function isPart({ said }: Turn, wordings: Wordings, form: string): boolean {
  const words = said.split(/\s+/);
  const parts = words.slice(0, MOST_WORDS).flatMap((_, at) => [words.slice(0, at + 1), words.slice(-at - 1)]);
  return parts.some((part) => (wordings.forms(part.join(' ')).get(form) ?? 1) > HEARD);
}

/** A model lets a correction drown out the go beside it. So in reply to a card, the wordings alone may put a go first. Changes `odds` and `heard`. */
function hearGo(turn: Turn, go: Form, first: Written, odds: Odds, heard: Odds): boolean {
  const like = heard.get(go.name) ?? 0;
  if (seenIn(turn).earlier.at(-1)?.status === 'proposed' && like > LIKE_A_GO) {
    if (first.form === go.name && first.odds && odds.get(go.name)! > HEARD) turn.plan.isWanted = like > SURE;
    odds.set(go.name, Infinity);
    return true;
  }
  // A go that is too faint to save still has its correction.
  if (go.carries && turn.toolbox.sheet?.names.some(standsIn(turn.said)))
    heard.set(go.carries, (heard.get(go.carries) ?? 0) + like);
  return false;
}

export async function formMeant(turn: Turn, wordings: Wordings, forms: Form[], first: Written, before = '') {
  const { waiting } = seenIn(turn);
  const own = forms.find(({ name }) => name === first.form)!;
  const [odds, heard] = [new Map(first.odds ?? [[own.name, 1]]), wordings.forms(turn.said)];
  const isPlain = ({ name }: Form) => heard.get(name)! > PLAINLY;
  // With most of its odds on words that begin no form, the model has no opinion against a save.
  const isAtSea = [...odds.values()].reduce((sum, one) => sum + one) < 0.5;
  const maySave = isAtSea || forms.some(({ name, check }) => check && odds.get(name)! > THOUGHT_OF);
  // A model often writes a follow-up as the form before it.
  odds.set(SAME, Math.max(odds.get(SAME) ?? 0, odds.get(before) ?? 0));
  const go = forms.find((form) => toolOf(turn, form)?.applies);
  const mayGo = go && hearGo(turn, go, first, odds, heard);

  const next = first.next && isPart(turn, wordings, own.name) && first.next;
  const readings = readingsOf(forms, odds, heard).filter((form) => form === own || form.name !== next);
  // The wordings know nothing of a new file, and with no odds there is nothing to weigh them against.
  const takesFile = waiting.some(({ reference }) => Object.values(first.fields).includes(`@${reference}`));
  /** A save must be heard and come first of all. Against the model, it must be plainly heard, like a way off the forms. */
  function mayRun(form: Form): boolean {
    if (form.check && first.odds && !takesFile && !next && heard.get(form.name)! < FAINTLY) return false;
    if (form === go) return form === own || Boolean(mayGo && !takesFile);
    if (takesFile || !first.odds) return form === own;
    if (form !== own && (form.check || form === OTHER) && !isPlain(form)) return false;
    return !form.check || (maySave && form === readings.find((one) => one === own || one !== go));
  }
  let meant = own;
  for (meant of readings.filter(mayRun))
    if (meant === own || !meant.check || (turn.plan.isWanted = await holds(turn, meant.check))) break;
  const others = [...new Set([own, ...readings])].filter((form) => form !== meant);
  turn.plan.offers = others.map(({ name, title }) => ({ kind: 'instead', form: name, title }));
  return meant;
}
