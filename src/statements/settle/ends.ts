// Which of the stated balances may open and close an account.
import type { Figure } from '../values/figure.ts';
import type { PrintedDate } from '../values/printed-date.ts';
import type { Anchor } from './anchors.ts';
import type { Posting } from './postings.ts';

export interface Ends {
  /** Called opening and closing balances, or carried in and out. If they do not fit, that is a mismatch. */
  openings: Figure[];
  closings: Figure[];
  /** Balances that their date or place puts at one end. They stand in where there is nothing better. */
  likelyOpening?: Figure;
  likelyClosing?: Figure;
  /** Other balances and totals, which count only if they fit. */
  possibleOpenings: Figure[];
  possibleClosings: Figure[];
}

const MOST = 8;
/** Rows that only go back in time are listed newest first if they span more days than this, or carry balances. */
const CHANCE_DAYS = 10;

function distinct(anchors: readonly Anchor[]): Figure[] {
  return [
    ...new Map(anchors.toReversed().map(({ figure }) => [`${figure.mark}${figure.size}`, figure])).values(),
  ]
    .reverse()
    .slice(0, MOST);
}

/** `own` are the anchors in the account's part of the document; a summary of several accounts lies outside it. */
export function endsOf(
  postings: readonly Posting[],
  own: readonly Anchor[],
  all: readonly Anchor[],
  dayOf: (date: PrintedDate) => number,
): Ends {
  const rows = postings.filter((posting) => posting.kept);
  const [top, bottom] = [rows[0], rows.at(-1)];
  const of = (anchors: readonly Anchor[], kind: Anchor['kind']) =>
    anchors.filter((anchor) => anchor.kind === kind);
  const above = (anchor: Anchor) => top && anchor.at < top.entry.at;
  const below = (anchor: Anchor) => bottom && anchor.at > bottom.entry.at;
  const newestFirst =
    top &&
    bottom &&
    top.day > bottom.day + (top.balance && bottom.balance ? 0 : CHANCE_DAYS) &&
    rows.every((row, index) => !index || row.day <= rows[index - 1]!.day);
  const [before, after] = newestFirst ? [below, above] : [above, below];

  const firstDay = rows.reduce((least, row) => Math.min(least, row.day), Infinity);
  const lastDay = rows.reduce((most, row) => Math.max(most, row.day), -Infinity);
  const loose = of(own, 'balance');
  const dated = loose
    .filter((anchor) => anchor.date)
    .map((anchor) => ({ anchor, day: dayOf(anchor.date!) }))
    .sort((a, b) => a.day - b.day);
  const last =
    dated.find(({ day }) => day >= lastDay && (day > firstDay || dated.length === 1)) && dated.at(-1);
  const first = dated.findLast(
    ({ day, anchor }) =>
      day < firstDay ||
      (day === firstDay &&
        ((day < (last?.day ?? day) && (above(anchor) || below(anchor))) || before(anchor)) &&
        anchor !== last?.anchor &&
        anchor === dated[0]!.anchor),
  );

  // Some banks open and close each day. Only the balances outside all the rows are the statement's.
  const closesEarly = ({ date }: Anchor) =>
    date &&
    dayOf(date) >= firstDay &&
    dayOf(date) < lastDay &&
    rows.findLast(({ day }) => day === lastDay)?.balance;
  const outermost = (anchors: Anchor[], outside: typeof before) =>
    anchors.length > MOST && anchors.some(outside) ? anchors.filter(outside) : anchors;
  const named = {
    openings: outermost(of(own, 'opening'), before),
    closings: outermost(
      of(own, 'closing').filter((anchor) => !closesEarly(anchor)),
      after,
    ),
  };
  const openings = named.openings.length ? named.openings : of(own, 'carried').filter(before);
  // Above the newest row, a balance that is brought forward is from the day before it.
  const carriedOut = newestFirst && top.balance ? [] : of(own, 'carried').filter(after);
  const closings = named.closings.length ? named.closings : carriedOut;
  const elsewhere = own.length < all.length ? all : [];
  return {
    openings: distinct(openings),
    closings: distinct(closings),
    likelyOpening: first?.anchor.figure,
    likelyClosing: (last?.anchor ?? loose.find(after) ?? loose.find((anchor) => !anchor.date))?.figure,
    possibleOpenings: distinct([
      ...of(elsewhere, 'opening'),
      ...(openings.length
        ? []
        : [...(first ? [first.anchor] : []), ...loose.filter((anchor) => !anchor.date && before(anchor))]),
    ]),
    possibleClosings: distinct([
      ...of(elsewhere, 'closing'),
      ...(closings.length
        ? []
        : [
            ...(last ? [last.anchor] : []),
            ...loose.toReversed(),
            ...(openings.length ? of(own, 'total').filter(after).reverse() : []),
          ]),
    ]),
  };
}
