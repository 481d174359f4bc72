// What to ask the person about one account, given how far the arithmetic vouches for it.
import { commonest, count, plural, runsOf, sum } from '../counting.ts';
import type { AccountKind, Question } from '../statement.ts';
import { unitOf } from '../values/figure.ts';
import type { Anchor } from './anchors.ts';
import type { Calendar } from './calendar.ts';
import { type Direction, isLoose, sideByWording, signsQuestion } from './direction.ts';
import type { Posting } from './postings.ts';
import { caution, excerpt } from './questions.ts';
import type { Reconciled } from './reconcile.ts';

export interface Context {
  kind: AccountKind | null;
  doubt: Direction['doubt'];
  anchors: readonly Anchor[];
  scanned: boolean;
}

/** Undated rows are strays while they are less than this share of all. More, and the bank dates only a day's first. */
const STRAY_SHARE = 0.2;
/** A section is in order of date if at most this share of its steps go the other way. */
const DISORDER = 0.05;
/** How many days outside its period a row may lie. A card bills purchases from before it. */
const SLACK = { beforeCard: 10, before: 3, after: 3 };

const quoted = ({ entry, description }: Posting) =>
  `"${excerpt(`${entry.undated ? '' : entry.date!.text} ${description}`.trim())}"`;

/** Dated lines that were left out although nothing marks them as other than rows. */
const droppedIn = ({ postings }: Reconciled) =>
  postings.filter(
    ({ kept, repeated, entry, value }) =>
      !kept && !repeated && !entry.undated && !entry.unbooked && !entry.section.aside && value,
  );

/** Lines that the balances hold without may still be another account's, if they look like its rows. */
export function droppedLookLikeRows(found: Reconciled): boolean {
  if (!droppedIn(found).length) return false;
  const rows = found.postings.filter((posting) => posting.kept);
  const headers = new Set(rows.map(({ entry }) => entry.section.header));
  const seen = new Set(rows.map(({ day, figure }) => `${day} ${figure.size}`));
  return droppedIn(found).some(
    ({ entry, balance, day, figure }) =>
      !seen.has(`${day} ${figure.size}`) && (balance || headers.has(entry.section.header)),
  );
}

/** A total printed right under a section which neither its rows, nor all rows so far, come to. */
function brokenTotal(rows: readonly Posting[], anchors: readonly Anchor[]): Posting | undefined {
  const sums = (list: readonly Posting[]) => {
    const [into, out] = [1, -1].map((way) => sum(list, ({ value }) => Math.max(0, value * way))) as [
      number,
      number,
    ];
    return [into, out, Math.abs(into - out)];
  };
  const printed = rows.toSorted((a, b) => a.entry.at - b.entry.at);
  const sections = runsOf(printed, (a, b) => a.entry.section !== b.entry.section);
  const totals = anchors.filter(({ kind }) => kind === 'total');
  return sections
    .find((section, index) => {
      const last = section.at(-1)!.entry.at;
      const below = totals.filter(({ at, figure }) => at > last && at <= last + 2 && figure.size);
      const fitting = below.length ? [...sums(section), ...sums(sections.slice(0, index + 1).flat())] : [];
      const subtotalled = totals.some(({ at }) => at > section[0]!.entry.at && at < last);
      return below.length && !subtotalled && !below.some(({ figure }) => fitting.includes(figure.size));
    })
    ?.at(-1);
}

/** Where dates are padded with zeros to one length, a shorter one has lost a digit. */
function shortDated(rows: readonly Posting[]): Posting | undefined {
  const digits = ({ entry }: Posting) => entry.date?.text.replace(/\D/g, '').length;
  const usual = commonest(rows.map(digits)) ?? 0;
  const padded = count(rows, ({ entry }) => /\b0\d/.test(entry.date?.text ?? '')) > 1;
  return padded ? rows.find((row) => (digits(row) ?? usual) < usual) : undefined;
}

/** Rows listed as they were posted may be this many days out of order. */
const POSTING_LAG = 2;

/** A row without which its section is in order of date. Some cards keep no such order. */
function outOfTurn(rows: readonly Posting[]): Posting | undefined {
  const printed = rows.filter(({ entry }) => !entry.undated).sort((a, b) => a.entry.at - b.entry.at);
  return runsOf(printed, (a, b) => a.entry.section !== b.entry.section).flatMap((section) => {
    const steps = section.slice(1).map(({ day }, index) => day - section[index]!.day);
    const way = sum(steps, Math.sign) < 0 ? -1 : 1;
    const against = count(steps, (step) => step * way < 0);
    if (against > Math.max(1, steps.length * DISORDER) || count(steps, Boolean) < 3) return [];
    const at = steps.findIndex((step) => step * way < -POSTING_LAG);
    // Payments may stand above purchases with no heading between them.
    if (at < 0 || section.slice(0, at + 1).every(({ value }) => value * section[at + 1]!.value < 0))
      return [];
    const isOdd = (index: number) => {
      const [before, after] = [section[index - 1], section[index + 1]];
      return !before || !after || (after.day - before.day) * way >= 0;
    };
    return [at + 1, at].filter(isOdd).map((index) => section[index]!);
  })[0];
}

export function doubtsAbout(found: Reconciled, { kind, doubt, anchors, scanned }: Context): Question[] {
  const sure = doubt === 'sure';
  const rows = found.postings.filter((posting) => posting.kept);
  const vouched = found.closes || (found.chain.held > 0 && !found.chain.broken);
  const questions: Question[] = [];
  const ask = (id: string, about: Posting | undefined, text: (row: string) => string) => {
    if (about) questions.push(caution(id, text(quoted(about))));
  };

  // No balance vouches for a date.
  const undated = rows.filter(({ entry }) => entry.undated === 'likely');
  const dateless =
    rows.find(({ entry }) => entry.badDate) ??
    (scanned && undated.length < rows.length * STRAY_SHARE ? undated[0] : undefined);
  ask(
    'row-date',
    dateless,
    (row) => `The date of ${row} could not be read, so it has that of the row above. Is that right?`,
  );
  if (scanned) {
    const short = shortDated(rows);
    ask(
      'row-date',
      short,
      (row) => `The date of ${row} has fewer digits than the others. Was it read right?`,
    );
    if (!short)
      ask(
        'row-date',
        outOfTurn(rows),
        (row) => `The date of ${row} is out of order. Were the dates there read right?`,
      );
  }
  ask(
    'row-sign',
    found.chain.undecided,
    (row) => `The balances allow ${row} to be money in or out. Is its sign right?`,
  );
  if (droppedLookLikeRows(found))
    ask(
      'left-out',
      droppedIn(found)[0],
      (row) =>
        `The balances hold only without ${plural(droppedIn(found).length, 'dated line')}, from ${row} on. Is it right to leave them out?`,
    );

  if (doubt === 'asked' && rows.some((row) => isLoose(row) && row.value)) questions.push(signsQuestion(rows));

  if (vouched) {
    const first = rows[0];
    // An opening balance worked out from the first row says nothing about that row's sign.
    if (
      found.chain.held &&
      first?.basis === 'guessed' &&
      !first.vouched &&
      !(kind === 'loan' && rows.every(({ value }) => value > 0)) &&
      rows.every(({ column }) => column === first.column) &&
      sideByWording(first, kind) * first.value <= 0 &&
      first.value
    )
      ask(
        'row-sign',
        first,
        (row) => `No balance comes before ${row}, so it may be money in or out. Is its sign right?`,
      );
    // Sums hold as well for a card's debt as for a bank's balance, so only the words can object.
    const agreeing = (way: number) =>
      count(rows.slice(0, 300), (row) => row.vouched && sideByWording(row, kind) * row.value * way > 0);
    const against = kind === null && rows.every(isLoose) && doubt === 'open' ? agreeing(-1) : 0;
    if (against >= 2 && against > agreeing(1) * 2)
      ask(
        'side',
        rows.find((row) => row.vouched && sideByWording(row, kind) * row.value < 0),
        (row) =>
          `The sums hold, but ${row} reads as if it went the other way. If this is a card, flip the signs. Are they right?`,
      );
    if (
      kind === 'card' &&
      doubt !== 'asked' &&
      found.polarity === 1 &&
      found.closing! > 0 &&
      count(rows, ({ value }) => value > 0) * 2 > rows.length
    )
      ask(
        'balance-sign',
        first,
        (row) => `Read so, this card is in credit and most rows are money in. Is the sign of ${row} right?`,
      );
    if (kind === 'bank' && found.polarity === -1 && sure && !rows.some(({ basis }) => basis === 'printed'))
      ask(
        'balance-sign',
        first,
        (row) => `The balance rises when money goes out, as a debt does. Is the sign of ${row} right?`,
      );
    return questions;
  }

  const checked = found.opening !== null && found.closing !== null;
  const loose = count(rows, (row) => isLoose(row) && row.value);
  if (
    loose &&
    (doubt === 'open' ||
      (loose < rows.length &&
        rows.some(({ basis }) => basis === 'guessed') &&
        kind !== 'card' &&
        rows.some(({ basis }) => basis === 'heading')))
  )
    questions.push(signsQuestion(rows));
  if (checked) return questions;

  ask(
    'point',
    rows.find(({ figure }) => figure.pointless),
    (row) => `No decimal point was seen in the amount of ${row}. Is it read right?`,
  );
  const stray = undated.length < rows.length * STRAY_SHARE ? undated[0] : undefined;
  ask('undated', stray, (row) => `${row} has an amount and no date, and was taken as a row. Is it one?`);
  const near = (line: Posting) =>
    rows.some(
      ({ entry }) => entry.section === line.entry.section && Math.abs(entry.at - line.entry.at) === 1,
    );
  const left = found.postings
    .filter(({ kept, value, entry }) => !kept && value && entry.undated)
    .slice(0, 20)
    .find(near);
  ask('undated', left, (row) => `${row} has an amount and no date, and was left out. Is that right?`);
  ask(
    'total',
    brokenTotal(rows, anchors),
    (row) => `The total printed under ${row} is not what the rows come to. Are they complete?`,
  );
  return questions;
}

/** Lines that a person would look for among the rows, and should be told are not there. */
export const isLeftOut = ({ kept, repeated, entry }: Posting) =>
  !kept &&
  !entry.undated &&
  !entry.unbooked &&
  (repeated || /pending|vorgemerkt/i.test(entry.section.heading));

/** In a scan, a date outside the period is more likely misread than real. */
export function strayDate(
  postings: readonly Posting[],
  { start, end }: Calendar,
  kind: AccountKind | null,
): Question[] {
  if (start === null || end === null) return [];
  const stray = postings.find(
    ({ kept, day }) =>
      kept && (day < start - (kind === 'card' ? SLACK.beforeCard : SLACK.before) || day > end + SLACK.after),
  );
  return stray
    ? [
        caution(
          'period',
          `The date of ${quoted(stray)} lies outside the statement's period. Was it read right?`,
        ),
      ]
    : [];
}

export function tooFine(postings: readonly Posting[], currency: string | null): Question[] {
  const fine = postings.find(({ kept, value }) => kept && value % unitOf(currency));
  const text = (row: Posting) =>
    `The amount of ${quoted(row)} has more decimals than ${currency ?? 'most currencies'} can hold. Round it, or give the right currency?`;
  return fine ? [caution('decimals', text(fine), 'Round such amounts')] : [];
}
