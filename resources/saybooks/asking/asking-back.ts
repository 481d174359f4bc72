// Where words fit several records or none, a tool answers with a question and its buttons.
import { narrowed } from '../registry/listing.ts';
import { optional, string, strings } from '../registry/shapes.ts';
import type { Choice, Json, Tool } from '../registry/tool.ts';
import { type PageLink, reply } from './reply.ts';

const MOST_BUTTONS = 4;

/** The fields that every result here may have. One that asks back has `question` alone. */
export const WORDS = optional({
  question: string,
  understood: string,
  says: string,
  lines: strings,
  notes: strings,
});

interface Ways {
  /** Each with the arguments that it changes. */
  options?: [title: string, changed: Json][];
  /** Real values for an argument, which a small model may translate the person's words into. */
  retry?: Record<string, string[]>;
  pages?: PageLink[];
}

class Unclear extends Error {
  readonly ways: Ways;

  constructor(question: string, ways: Ways) {
    super(question);
    this.ways = ways;
  }
}

/** Call it before anything is written. */
export function askBack(question: string, ways: Ways = {}): never {
  throw new Unclear(question, ways);
}

/** For what is not worth a question. */
export function unlessUnclear<Given>(run: () => Given): Given | undefined {
  try {
    return run();
  } catch (error) {
    if (error instanceof Unclear) return undefined;
    throw error;
  }
}

export const choice = (title: string, tool: string, args: Json): Choice => ({
  title,
  tool,
  arguments: Object.fromEntries(Object.entries(args).filter(([, value]) => value !== undefined)),
});

/** The outcome of `run`, or the question that it stopped at, whose buttons end in `always`. */
export function orAskBack<Given>(
  self: () => Tool,
  args: Json,
  run: () => Given,
  always: Ways['options'] = [],
) {
  try {
    return run();
  } catch (error) {
    if (!(error instanceof Unclear)) throw error;
    const [{ message: question, ways }, tool] = [error, self()];
    const { answer, view } = reply({ parts: [], says: question, notes: [], pages: ways.pages });
    const unfinished = 'choose the name that is meant, or the same again if none is';
    return {
      result: { question },
      summary: question,
      answer,
      view,
      proposed: true as const,
      choices: (ways.options ?? [])
        .slice(0, MOST_BUTTONS - always.length)
        .concat(always)
        .map(([title, changed]) => choice(title, tool.name, { ...args, ...changed })),
      next: ways.retry ? narrowed(tool, ways.retry).map((call) => ({ ...call, unfinished })) : [],
    };
  }
}
