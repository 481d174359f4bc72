// What each kind of answer gives, and the clicks that it is made of.
import type { Choice } from '../registry/tool.ts';
import { money } from '../registry/wording.ts';
import { choice } from './asking-back.ts';
import type { Line } from './lines.ts';
import { argumentsOf, type Question, type Setting } from './question.ts';
import type { Card, Cell } from './reply.ts';

export interface Answered extends Omit<Card, 'parts'> {
  /** As it was answered: a part that does not apply to its figure is left out. */
  question: Question;
  amount: number;
  currency: string;
  lines?: Line[];
  count?: number;
  /** The largest, smallest or latest row. */
  first?: { id: string | undefined; amount: number };
  /** The figure of the other period. */
  against?: number;
}

export const asking = (setting: Setting, title: string, question: Question): Choice =>
  choice(title, 'books_ask', argumentsOf(setting, question));

/** An amount, which a click lists the rows of. */
export const opening = (
  setting: Setting,
  question: Question,
  amount: number,
  currency: string,
  lines?: Line[],
): Cell => ({
  text: money(amount, currency),
  of: { text: money(amount, currency), question, lines },
  opens: asking(setting, `The rows behind ${money(amount, currency)}`, {
    ...question,
    versus: undefined,
    show: 'list',
  }),
});

/** "$20.00 more than" and the like. */
export const comparedWords = (change: number, currency: string) =>
  change === 0 ? 'the same as' : `${money(Math.abs(change), currency)} ${change > 0 ? 'more' : 'less'} than`;

export const signed = (change: number, currency: string) =>
  `${change > 0 ? '+' : ''}${money(change, currency)}`;
