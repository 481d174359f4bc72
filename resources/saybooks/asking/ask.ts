// The tools that give a figure: one to ask for it, and one to explain it.
import { z } from 'zod';
import { int, optional, string, strings } from '../registry/shapes.ts';
import { type Call, defineTool, type Tool } from '../registry/tool.ts';
import { money } from '../registry/wording.ts';
import { usualSpendingEnd } from '../reports/usual-period.ts';
import type { Books } from '../store/books.ts';
import type { Answered } from './answered.ts';
import { orAskBack, unlessUnclear, WORDS } from './asking-back.ts';
import { answerFlow } from './flows.ts';
import { figuresOf } from './labels.ts';
import {
  argumentsOf,
  ASKED,
  figure,
  groupingOf,
  GROUPINGS,
  isStanding,
  PICKS,
  type Question,
  type Setting,
  settingOf,
  understand,
} from './question.ts';
import { partsOf, readingsOf } from './readings.ts';
import { reply } from './reply.ts';
import { askedIn, shownAs } from './shown.ts';
import { beside, isSpan, monthOf } from './spans.ts';
import { answerStanding } from './standings.ts';
import { answerSubscriptions } from './subscriptions.ts';
import { loose, namesOf } from './subject.ts';
import { sized, unmixed } from './unmixing.ts';

const ANSWER = {
  ...WORDS,
  ...optional({
    figure,
    categories: strings,
    payees: strings,
    accounts: strings,
    checks: strings,
    words: strings,
  }),
  ...optional({ from: string, to: string, min: int, max: int, by: z.enum(GROUPINGS), show: z.enum(PICKS) }),
  ...optional({ amount: int, currency: string, count: int }),
  first: z.object({ id: string.optional(), amount: int }).optional(),
  versus: z.object({ ...optional({ from: string, to: string }), amount: int }).optional(),
};

function answerTo(setting: Setting, question: Question): Answered {
  if (question.figure === 'subscriptions') return answerSubscriptions(setting, question);
  return (isStanding(question.figure) ? answerStanding : answerFlow)(setting, question);
}

/** What the answer in front of the person was asked with, if there was one. */
const askedBefore = ({ justShown, shown }: Call) => (justShown ? askedIn(shown) : undefined);

/** Its names may no longer fit the books. */
function questionBefore(setting: Setting, call: Call) {
  const asked = askedBefore(call);
  return asked && unlessUnclear(() => understand(setting, asked).question);
}

function outcomeOf(setting: Setting, understood: ReturnType<typeof understand>, before?: Question) {
  const { question, amount, currency, lines, count, first, against, ...card } = answerTo(
    setting,
    understood.question,
  );
  const { words, answer, view, labelled } = reply({
    ...card,
    parts: partsOf(setting, question, understood.others),
    notes: [...understood.notes, ...card.notes],
  });
  const names = (kind: Parameters<typeof namesOf>[1]) => {
    const own = namesOf(question.records, kind);
    return own.length > 0 ? own : undefined;
  };
  return {
    result: {
      ...words,
      figure: question.figure,
      categories: names('category'),
      payees: names('payee'),
      accounts: names('account'),
      checks: names('check'),
      words: names('words'),
      ...question.period,
      min: question.min,
      max: question.max,
      by: groupingOf(question),
      show: PICKS.find((pick) => pick === question.show),
      amount,
      currency,
      count,
      first,
      versus: against === undefined ? undefined : { ...question.versus, amount: against },
    },
    summary: `Read ${words.understood}.`,
    answer,
    view,
    figures: figuresOf(setting, [
      ...labelled,
      ...(against === undefined
        ? []
        : [{ text: money(against, currency), question: { ...question, period: question.versus! } }]),
      { text: money(amount, currency), question, lines },
    ]),
    choices: readingsOf(setting, question, understood.others, before),
    shown: shownAs({ asked: argumentsOf(setting, question) }),
  };
}

export const ask = defineTool({
  name: 'books_ask',
  title: 'Ask for a figure or rows',
  module: 'asking',
  kind: 'read',
  description: 'A figure or rows. Give names and periods in the person’s words, and sizes in dollars.',
  input: ASKED,
  output: ANSWER,
  run: (books, args, call) =>
    orAskBack(
      (): Tool => ask,
      args,
      () => {
        const setting = settingOf(books);
        return outcomeOf(
          setting,
          understand(setting, sized(setting, unmixed(setting, args))),
          questionBefore(setting, call),
        );
      },
    ),
});

/** With no period, the latest month that has rows. */
function againstBefore(books: Books, question: Question): Question {
  const { figure: asked, period } = question;
  if (isStanding(asked))
    return {
      ...question,
      versus: beside(isSpan(period) ? period : monthOf(period.to ?? usualSpendingEnd(books)), -1),
    };
  const end = usualSpendingEnd(books);
  const span = period.from
    ? { from: period.from, to: period.to ?? (end > period.from ? end : period.from) }
    : monthOf(period.to ?? end);
  // One row, or one check, has no period before.
  return asked === 'rows' && !period.from && question.records.length > 0
    ? question
    : { ...question, period: span, versus: beside(span, -1) };
}

export const explain = defineTool({
  name: 'books_explain',
  title: 'Explain a figure',
  module: 'asking',
  kind: 'read',
  description: 'What makes a figure up, and why it changed.',
  input: { figure: figure.optional(), about: loose.optional(), during: loose.optional() },
  output: ANSWER,
  run(books, args, call) {
    const before = askedBefore(call);
    const last = before && { figure: before.figure, about: before.about, during: before.during };
    // A bare "why?" is about the answer in front of the person.
    const isBare = !args.about && !args.during && (args.figure ?? last?.figure) === last?.figure;
    const meant = (isBare && last) || args;
    return orAskBack(
      (): Tool => explain,
      args,
      () => {
        const setting = settingOf(books);
        const understood = understand(setting, {
          ...unmixed(setting, meant),
          figure: meant.figure ?? 'spent',
        });
        return outcomeOf(setting, { ...understood, question: againstBefore(books, understood.question) });
      },
      last && [['The last answer', last]],
    );
  },
});
