// The dates that a document prints outside its rows, and which of them bound its period.
import { type Line, textOf } from '../draft.ts';
import type { PrintedDate } from '../values/printed-date.ts';
import { anyOf, fold, onlyOf } from '../vocabulary/fold.ts';
import { type Anchor, captionOf } from './anchors.ts';

export interface Range {
  start: PrintedDate;
  end: PrintedDate;
  /** It is called the statement's period. */
  labelled: boolean;
}

export interface Mentions {
  /** The likeliest first. */
  ranges: Range[];
  /** Dates called the statement's or its closing date. */
  ends: PrintedDate[];
  all: PrintedDate[];
  years: number[];
}

const BETWEEN = onlyOf(
  'to, through, thru, until, till, and, au, bis, zum, al, a, ate, hasta, t m, tot, en, met, til, do, по, 至',
);
const PERIOD = anyOf(
  '(?:statement|billing) (?:period|cycle), ^period[eo]?, for the period, opening closing date, \\w*zeitraum',
);
const START = anyOf(
  '(?:start|opening|beginning|from) date$, period start$, date from$, ^from$, ^von$, date de debut$',
);
const END = anyOf(
  `(?:statement|closing|end|ending|to) date$, (?:statement|period) (?:end|ending|ended)$, date to$, ^to$, ^bis$, as (?:at|of)$,
  date (?:de fin|du releve)$, abrechnungsdatum$, auszugsdatum$, fecha de corte$`,
);

export function mentionsIn(prose: readonly Line[], anchors: readonly Anchor[]): Mentions {
  const ranges: Range[] = [];
  const [starts, ends, all]: [PrintedDate[], PrintedDate[], PrintedDate[]] = [[], [], []];
  const years: number[] = [];
  for (const [index, { tokens }] of prose.entries()) {
    let previous = -1;
    for (const [position, token] of tokens.entries()) {
      if (/^\(?20\d\d[.,)]?$/.test(token.text)) years.push(Number(token.text.replace(/\D/g, '')));
      if (!token.date) continue;
      const between = textOf(tokens.slice(previous + 1, position));
      const label = fold(between) || fold(textOf(captionOf(prose, index, token)));
      if (previous >= 0 && (/^[-–—~～]$/.test(between) || BETWEEN.test(fold(between)))) {
        const labelled = PERIOD.test(fold(textOf(tokens.slice(0, previous))));
        ranges.push({ start: tokens[previous]!.date!, end: token.date, labelled });
      } else if (!/previous|last|next|due/.test(label)) {
        if (START.test(label)) starts.push(token.date);
        if (END.test(label)) ends.push(token.date);
      }
      all.push(token.date);
      previous = position;
    }
  }
  const dateOf = (kind: Anchor['kind']) =>
    anchors.find((anchor) => anchor.kind === kind && anchor.date)?.date;
  const [start, end] = [starts[0] ?? dateOf('opening'), dateOf('closing') ?? ends[0]];
  if (start && end) ranges.push({ start, end, labelled: false });
  return {
    ranges: ranges.toSorted((a, b) => Number(b.labelled) - Number(a.labelled)).slice(0, 20),
    ends: end ? [end, ...ends] : ends,
    all,
    years,
  };
}
