// Which tools a message most likely means, by its words. A small model chooses badly among many, and leans to the first.
import type { NextCall } from '../../contract/meta.ts';
import { holdsSign, onlyAsks, unhedged } from '../rules/held-back.ts';
import { succeeded, type Seen } from '../rules/rule.ts';
import { choicesIn, fileArguments, toPlainSchema, type PlainSchema } from '../tools/plain-schema.ts';
import { saves, type Tool } from '../tools/toolbox.ts';
import { standsIn, stems } from '../words.ts';

/** A description also says what a tool is not for, so its words count for less than a label's. */
const DESCRIPTION_WEIGHT = 0.3;

/** Words that people use of any task, and that a label holds by the way. */
const LOOSE = new Set(
  stems(
    'put take make give show see read list say back last own still before set add check tell today from record work',
  ),
);
const LOOSE_WEIGHT = 0.4;

/** A word that stands in both a tool's name and its label is what the tool is about. */
const SUBJECT_WEIGHT = 1.4;

const vocabularies = new WeakMap<Tool['plain'], Map<string, number>>();

function vocabularyOf({ plain, name, title, when = '', cues = [], description }: Tool): Map<string, number> {
  const weighted = (text: string, weight: number) => stems(text).map((stem) => [stem, weight] as const);
  const known = vocabularies.get(plain);
  if (known) return known;
  const label = stems(when);
  const vocabulary = new Map([
    ...weighted([description, ...choicesIn(plain)].join(' '), when ? DESCRIPTION_WEIGHT : 1),
    ...weighted([name, title, when, ...cues].join(' '), 1),
    ...weighted(name, SUBJECT_WEIGHT).filter(([stem]) => label.includes(stem)),
  ]);
  vocabularies.set(plain, vocabulary);
  return vocabulary;
}

export interface Shortlist {
  likely: Tool[];
  rest: Tool[];
}

/** In words: how far a tool may trail the best, and the least that says anything. */
const MARGIN = 0.6;
const MOST_LIKELY = 4;

/** The likeliest first. A word counts for less the more tools share it. Where no word tells, none is likely. */
export function shortlist(tools: Tool[], said: string, bonus: (tool: Tool) => number = () => 0): Shortlist {
  const words = [...new Set(stems(said))].map((stem) => {
    const uses = tools.reduce((sum, tool) => sum + (vocabularyOf(tool).get(stem) ?? 0), 0);
    return { stem, worth: (LOOSE.has(stem) ? LOOSE_WEIGHT : 1) / Math.sqrt(Math.max(1, uses)) };
  });
  const scoreOf = (tool: Tool) =>
    words.reduce((sum, { stem, worth }) => sum + worth * (vocabularyOf(tool).get(stem) ?? 0), bonus(tool));
  const scored = tools.map((tool) => ({ tool, score: scoreOf(tool) })).sort((a, b) => b.score - a.score);
  const best = scored[0]?.score ?? 0;
  const near = scored.filter(({ score }) => score > best - MARGIN).length;
  const count = best < MARGIN ? 0 : Math.min(near, MOST_LIKELY);
  const ranked = scored.map(({ tool }) => tool);
  return { likely: ranked.slice(0, count), rest: ranked.slice(count) };
}

/** Any write that has been made accounts for these. */
const OF_ANY_WRITE = new Set(stems('change update edit save'));

/** Whether the message has a word of this tool's own label that none of the `used` tools accounts for. */
export const isAlsoMeant = (tool: Tool, used: Tool[], said: string): boolean =>
  stems(said).some(
    (stem) =>
      !LOOSE.has(stem) &&
      !OF_ANY_WRITE.has(stem) &&
      (vocabularyOf(tool).get(stem) ?? 0) >= 1 &&
      used.every((other) => (vocabularyOf(other).get(stem) ?? 0) < 1),
  );

/** Whether the last write left the way open for this tool, should the person ask. */
export function isExpected(
  { shownAs }: Tool,
  { earlier }: Seen,
  narrowed: Record<string, NextCall>,
): boolean {
  const last = earlier.findLast((attempt) => attempt.write && succeeded(attempt));
  return Boolean(last?.trace.next?.includes(shownAs) && narrowed[shownAs]?.when);
}

/** A price or a count. Among capitals, a number is more likely part of an address, and before "days" a term. */
const FIGURE = /\p{Sc} ?\d|\d (?!day)\p{Ll}|(?:\b(?!net)\p{Ll}+|@) \d[\d,.]*(?![\d,.%-]| \p{Lu}| day)/u;

const ADDRESS = /\b\d+[a-z]? (?:\p{Lu}[\p{L}.]* )+\p{L}+\.?[,\n]/u;

const needsFigure = ({ properties = {}, required = [], items }: PlainSchema): boolean =>
  required.some((name) => ['number', 'integer'].includes(properties[name]?.type ?? '')) ||
  [...Object.values(properties), ...(items ? [items] : [])].some(needsFigure);

/** A question seldom wants a write, and an order with a figure or an address mostly wants a write that takes one. */
function fitOfForm(said: string, tool: Tool, isNarrowed: boolean): number {
  if (!saves(tool)) return 0;
  if (onlyAsks(said)) return -0.6;
  if (ADDRESS.test(said)) return tool.plain.properties?.address ? 1 : 0;
  // Of two such writes, the one whose server has listed something to work on comes first.
  return FIGURE.test(said) && needsFigure(tool.plain) ? (isNarrowed ? 0.8 : 0.7) : 0;
}

/** For a turn's first call. What the conversation leads to counts beside the words. */
export function firstShortlist(seen: Seen, tools: Tool[], narrowed: Record<string, NextCall>): Shortlist {
  const { said, waiting } = seen;
  const asked = unhedged(said);
  const isOrder = !onlyAsks(said) && !holdsSign(said);
  function bonus(tool: Tool): number {
    if (waiting.length > 0 && fileArguments(tool.plain).length > 0)
      return tool.write ? 3 : onlyAsks(said) ? 3.5 : isOrder ? 1.5 : 2.8;
    const { schema } = narrowed[tool.shownAs] ?? {};
    const spelled = schema && !said.includes('?') && choicesIn(toPlainSchema(schema)).some(standsIn(asked));
    // Thanks or a "not yet" beside a request take nothing from it.
    const isAsked =
      isOrder || (!onlyAsks(said) && stems(asked).some((stem) => (vocabularyOf(tool).get(stem) ?? 0) >= 1));
    const led = isExpected(tool, seen, narrowed) ? (isAsked ? 0.8 : 0.3) : 0;
    return (spelled ? 1.5 : 0) + led + fitOfForm(said, tool, Boolean(schema));
  }
  return shortlist(tools, asked, bonus);
}
