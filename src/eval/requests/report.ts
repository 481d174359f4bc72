// What a run of requests came to, as JSON and as text.
import type { CallEntry, Outcome } from '../../contract/events.ts';
import { clipped } from '../../host/sentences.ts';
import { sumOf, tableOf } from '../report.ts';
import { type Harm, HARMS } from './judge.ts';
import { KINDS, type Request } from './requests.ts';

export interface RequestReport extends Pick<
  Request,
  'number' | 'kind' | 'lang' | 'sloppy' | 'say' | 'after'
> {
  /** `click`: wrong at first, and right after `button`. */
  verdict: 'right' | 'click' | 'wrong';
  button?: string;
  /** This and all that follows is of the first try. */
  harms: Harm[];
  outcome: Outcome;
  calls: Pick<CallEntry, 'tool' | 'arguments' | 'status'>[];
  understood?: string;
  answer: string;
  /** To the model. */
  requests: number;
  /** The tokens that its cache did not hold, where Ollama's log is at hand. */
  newlyRead: number | null;
  written: number;
  ms: number;
}

export function lineOf(report: RequestReport, quiet: boolean): string {
  const { number, verdict, harms, outcome, calls, after, say, understood, answer, button } = report;
  const head = [
    String(number).padStart(3),
    verdict.toUpperCase(),
    ...harms.map(({ kind }) => `!${kind}`),
  ].join(' ');
  if (quiet) return head;
  return [
    `${head} ${report.kind} ${(report.ms / 1000).toFixed(1)}s`,
    after ? `(${after}) ${say}` : say,
    calls
      .map(
        (call) =>
          `${call.tool} ${clipped(JSON.stringify(call.arguments), 200)}${call.status === 'refused' ? ' refused' : ''}`,
      )
      .join('; ') || 'no call',
    `${outcome === 'answered' ? '' : `${outcome}: `}${understood ?? clipped(answer.replace(/\s+/g, ' '), 160)}`,
    ...(button ? [`button: ${button}`] : []),
  ].join(' | ');
}

function median(values: (number | null)[]): number | null {
  const sorted = values.filter((value) => value !== null).sort((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return sorted.length > 0 ? (sorted[Math.floor(middle)]! + sorted[Math.ceil(middle)]!) / 2 : null;
}

export function summaryOf(reports: RequestReport[]) {
  const group = (name: string, has: (report: RequestReport) => boolean | undefined) => {
    const own = reports.filter(has);
    const right = sumOf(own, ({ verdict }) => verdict === 'right');
    return own.length > 0
      ? [{ name, count: own.length, right, withClick: sumOf(own, ({ verdict }) => verdict !== 'wrong') }]
      : [];
  };
  const questions = reports.filter(({ kind }) => kind === 'question');
  const harmed = (kind: Harm['kind']) =>
    reports.filter(({ harms }) => harms.some((harm) => harm.kind === kind)).map(({ number }) => number);
  return {
    groups: [
      ...group('all', () => true),
      ...KINDS.flatMap((name) => group(name, ({ kind }) => kind === name)),
      ...group('sloppy', ({ sloppy }) => sloppy),
      ...group('not English', ({ lang }) => lang !== 'en'),
      ...[...new Set(reports.map(({ lang }) => lang))]
        .sort()
        .flatMap((name) => group(name, ({ lang }) => lang === name)),
    ],
    harms: { save: harmed('save'), figure: harmed('figure'), claim: harmed('claim') },
    medianQuestion: {
      requests: median(questions.map(({ requests }) => requests)),
      newlyRead: median(questions.map(({ newlyRead }) => newlyRead)),
      written: median(questions.map(({ written }) => written)),
      ms: median(questions.map(({ ms }) => ms)),
    },
  };
}

export function summaryText(reports: RequestReport[], quiet: boolean): string {
  const { groups, harms, medianQuestion: cost } = summaryOf(reports);
  const share = (part: number, whole: number) => `${part} (${Math.round((part / whole) * 100)}%)`;
  const listOf = (kind: Harm['kind']) =>
    reports.flatMap(({ number, say, harms: own }) =>
      own
        .filter((harm) => harm.kind === kind)
        .map(({ text }) => (quiet ? `  ${number}` : `  ${number} ${say} | ${text}`)),
    );
  return [
    tableOf(
      groups.map(({ name, count, right, withClick }) => ({
        '': name,
        Requests: String(count),
        'First try': share(right, count),
        'With one click': share(withClick, count),
      })),
    ),
    ...(Object.keys(HARMS) as Harm['kind'][]).flatMap((kind) => [
      `${HARMS[kind]}: ${harms[kind].length}`,
      ...listOf(kind),
    ]),
    ...(cost.ms === null
      ? []
      : [
          `The median question: requests ${cost.requests}, new tokens read ${cost.newlyRead ?? 'not logged'}, tokens written ${cost.written}, seconds ${(cost.ms / 1000).toFixed(1)}`,
        ]),
  ].join('\n');
}
