// A small model takes thanks, a what-if or a "not yet" for a go. A message with a sign of one gets a second look
// before a guided write. The signs are broad, since the model has the last word on them.
import { fileArguments } from '../tools/plain-schema.ts';
import type { Tool } from '../tools/toolbox.ts';
import { sharesWord } from '../words.ts';
import type { Seen } from './rule.ts';

const WHAT_IF =
  /\b(what if|what (would|will) (happen|it do)|suppos(e|ing)|imagine|hypothetical\w*|if (i|we) (said|were|did)|would (it|that) (matter|make|change|affect))\b/;
const THANKS_OR_NOT_YET =
  /\b(thanks?|thx|cheers|appreciated?|what (would|will) you|should (i|we)|don'?t|do not|not yet|never|without|unsaved|hold|wait|later|alone|only look|just (look|read|show))\b/;
const SIGNS = new RegExp(`${WHAT_IF.source}|${THANKS_OR_NOT_YET.source}`);

const clausesOf = (said: string) =>
  said
    .toLowerCase()
    .replaceAll('’', "'")
    .split(/(?<=[.,;!?\n])| but /);

export const holdsSign = (said: string): boolean => clausesOf(said).some((clause) => SIGNS.test(clause));

export const asksWhatIf = (said: string): boolean => said.includes('?') && WHAT_IF.test(said.toLowerCase());

/** The message without what it thanks for, supposes or holds back. */
export const unhedged = (said: string): string =>
  clausesOf(said)
    .map((clause) => clause.slice(0, SIGNS.exec(clause)?.index))
    .join(' ');

/** One question for information, as against an order put as one: "could you…". */
export const onlyAsks = (said: string): boolean =>
  /^\W*(what|which|when|where|who|why|how|is|are|am i|has|have (i|we|they)|does|did|do (i|we)|any)\b[^.!?]*[.!?]*$/i.test(
    said.trim(),
  );

const beyondThanks = (said: string) =>
  clausesOf(said).filter((clause) => !/^\W*((many )?thanks?( you)?|thx|cheers)\W*$/.test(clause));

/**
 * A clause that gives the write's own verb with no such sign is an order, whatever the rest says. Thanks that come
 * with a new file for the write are only manners.
 */
export function mayHoldBack({ said, waiting }: Seen, { title, plain }: Tool): boolean {
  const bringsFile = waiting.length > 0 && fileArguments(plain).length > 0;
  const clauses = bringsFile ? beyondThanks(said) : clausesOf(said);
  const [verb = ''] = title.toLowerCase().split(' ');
  const orders = (clause: string) => clause.split(/\W+/).includes(verb) && !SIGNS.test(clause);
  return clauses.some((clause) => SIGNS.test(clause)) && !clauses.some(orders);
}

const SAVE_ORDER =
  /\b(go ahead|(save|apply|commit|record|post|book|finali[sz]e|approve|lock)(?=\W*$| (them|it|all|everything|the (lot|rest|batch|whole)|these|those|'?em|now|please)\b(?! (under|as) ))|put \w+ through)/;

/** "Change that first" only puts the work in order, where "let me see it first" stops it halfway. */
const wantsALook = (clause: string) =>
  /\b(before|show)\b/.test(clause) ||
  (/\bfirst\b/.test(clause) &&
    (/\b(i|me|my|we|us|our)\b/.test(clause) ||
      !/\b(change|correct|fix|make|move|put|recode|set|swap|switch|update)\b/.test(clause)));

const isHeld = (said: string) =>
  beyondThanks(said).some((clause) => SIGNS.test(clause) || wantsALook(clause));

const NEGATION = /\b(not|no|never|nothing|without|dont|hold off|wait to|wait\b.{0,40} before)\b|n't\b/;

/** The saving of all of it, as against "book it as Meals" or "post the cafe". */
const SAVING =
  /\b((sav|appl[yi]|commit|record|post|book|finali[sz]|approv|confirm|enter|writ)\w*|put \w+ through)(?=\W*$| (any\w*|it|them|that|this|these|those|yet|now|for now|just yet|until|till|though|please|at all)\b(?! (under|as|to)\b))/;

/** Only such words may stand between the two, so that "don't forget to save" is no refusal. */
const LINKS = 'i|you|me|it|is|are|to|be|get|gets|should|on|go|ahead|and|want|ready|actually|really|yet';
const REFUSAL = new RegExp(`(?:${NEGATION.source})(?: (?:${LINKS}))* ${SAVING.source}`);

/** "Why not save?" and "no save it" mean the opposite. */
const refusesSave = (clause: string) =>
  /\b(leave|keep)\b.{0,40} un(saved|posted)\b/.test(clause) ||
  (REFUSAL.test(clause) && !/\bwhy\b|^\W*no \w+ (it|them)\b/.test(clause));

const ordersSave = (clause: string) =>
  SAVE_ORDER.test(clause) && !/\b(not|no|never|dont)\b|n't\b/.test(clause) && !refusesSave(clause);

/** A plain order to save, with nothing that holds it back. */
export const saysSave = (said: string): boolean => !isHeld(said) && clausesOf(said).some(ordersSave);

/** A plain order not to save, and none to save. Here the model does not have the last word. */
export const forbidsSave = (said: string): boolean =>
  clausesOf(said).some(refusesSave) && !clausesOf(said).some(ordersSave);

/**
 * What a message orders beside a correction, which is its clauses that name one of `values` or speak of a change.
 * Thanks go too, and what leads up to the correction: alone, a "Great." would read as a go. It is empty where there is
 * no correction, and where a hold or a question could be lost with it.
 */
export function besideCorrection(said: string, values: unknown[]): string {
  const clauses = said.split(/(?<=[.,;:!\n])| (?=(?:and|then|but|except|so) )/i).map((part) => part.trim());
  const names = (clause: string) => values.some(sharesWord(clause));
  const start = clauses.findIndex(names);
  if (start < 0 || isHeld(said) || said.includes('?')) return '';
  return clauses
    .filter((clause, at) => at > start || saysSave(clause))
    .filter((clause) => !names(clause) && !holdsSign(clause) && !/\b(change|fix|swap|switch)\b/i.test(clause))
    .join(' ')
    .trim();
}
