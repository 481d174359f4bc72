// The rules that stand between the model's answer and the person.
import type { Warning } from '../../../contract/events.ts';
import { CLAIM_NOTICE, claimWarning, unbackedClaim } from '../../rules/before-ending/claimed-not-done.ts';
import { defuse } from '../../rules/shown-to-model/defuse.ts';
import {
  figureNotice,
  figureWarning,
  unbackedFigures,
  type Source,
} from '../../rules/before-ending/figures.ts';
import {
  mislabelledFigures,
  mislabelNotice,
  mislabelWarning,
} from '../../rules/before-ending/mislabelled.ts';
import {
  PLAIN_ANSWER_NOTICE,
  REWORDED_NOTICE,
  reworded,
  toolsNamed,
} from '../../rules/before-ending/plain-answer.ts';
import { giveNotice, markSlipped, seenIn, showNotice, type Turn } from '../turn-state.ts';

const SPEAKS_OF_CENTS = /\b(cents|minor units?)\b/i;

function* figureSources({ transcript, toolbox, files }: Turn): Iterable<Source> {
  const inCents = new Set([
    ...toolbox.instructions.filter(({ text }) => SPEAKS_OF_CENTS.test(text)).map(({ source }) => source),
    ...toolbox.tools
      .filter((tool) => SPEAKS_OF_CENTS.test(tool.description + JSON.stringify(tool.schema)))
      .map(({ server }) => server),
  ]);
  for (const entry of transcript.entries.toReversed()) {
    if (entry.type === 'call' && entry.status !== 'blocked')
      yield { text: entry.result ?? '', integers: inCents.has(entry.server) ? 'minor' : 'either' };
  }
  // The person's messages as the model got them, with each attachment's summary and what was changed by hand.
  for (const { role, content } of transcript.messages)
    if (role === 'user' && !/^\[hostel: [^\n]*\]$/.test(content)) yield { text: content, integers: 'major' };
  for (const file of files) yield { text: file.content(), integers: 'major' };
}

/** A result that gives no labels may have the same amount under any name. */
function mislabelled({ transcript }: Turn, answer: string) {
  const attempts = transcript.attempts();
  const others = attempts.flatMap(({ result, trace }): Source[] =>
    result && !trace.figures ? [{ text: result, integers: 'minor' }] : [],
  );
  return mislabelledFigures(
    answer,
    attempts.flatMap(({ trace }) => trace.figures ?? []),
  ).filter(({ written }) => unbackedFigures(written, others).length > 0);
}

/** The answer as the person gets it, or nothing when the model is sent back. `sentBack` holds the rules that have had their turn. */
export function judgeAnswer(
  turn: Turn,
  answer: string,
  sentBack: Set<string>,
): { text: string; warnings: Warning[] } | undefined {
  const seen = seenIn(turn);
  const { off } = turn.services;
  const claim = off.has('claimed-not-done') ? undefined : unbackedClaim(answer, seen);
  const named = off.has('plain-answer') ? [] : toolsNamed(answer, seen);
  const back = [claim && CLAIM_NOTICE, named.length > 0 && PLAIN_ANSWER_NOTICE].find(
    (notice) => notice && !sentBack.has(notice.rule),
  );
  turn.transcript.tell({ role: 'assistant', content: defuse(answer) });
  if (back) {
    sentBack.add(back.rule);
    giveNotice(turn, back);
    if (claim) markSlipped(turn);
    return undefined;
  }

  const text = off.has('plain-answer') ? answer : reworded(answer, named);
  if (text !== answer) showNotice(turn, REWORDED_NOTICE);
  const figures = off.has('figures') ? [] : unbackedFigures(text, figureSources(turn));
  if (figures.length) giveNotice(turn, figureNotice(figures));
  const misnamed = off.has('figures') ? [] : mislabelled(turn, text);
  if (misnamed.length) giveNotice(turn, mislabelNotice(misnamed));
  return {
    text,
    warnings: [
      ...(claim ? [claimWarning(claim)] : []),
      ...figures.map(figureWarning),
      ...misnamed.map(mislabelWarning),
    ],
  };
}
