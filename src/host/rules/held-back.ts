// A small model takes thanks, a what-if or a "not yet" for a go. A message with a sign of one gets a second look
// before a guided write. The signs are broad, since the model has the last word.
import type { Tool } from '../tools/toolbox.ts';

const SIGNS =
  /\b(thanks?|thx|cheers|what if|what (would|will) (you|happen|it do)|suppos\w+|imagine|hypothetical\w*|should (i|we)|don'?t|do not|not yet|never|without|hold|wait|later|alone|only look|just (look|read|show))\b/;

/** A clause that gives the write's own verb with no such sign is an order, whatever the rest says. */
export function mayHoldBack(said: string, { title }: Pick<Tool, 'title'>): boolean {
  const clauses = said
    .toLowerCase()
    .replaceAll('’', "'")
    .split(/[.,;!?\n]| but /);
  const [verb = ''] = title.toLowerCase().split(' ');
  const orders = (clause: string) => clause.split(/\W+/).includes(verb) && !SIGNS.test(clause);
  return clauses.some((clause) => SIGNS.test(clause)) && !clauses.some(orders);
}
