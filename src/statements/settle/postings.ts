// From a table's entries to postings: one signed amount each, with what the sign rests on.
import { count, sum } from '../counting.ts';
import type { Entry, Section, Table } from '../draft.ts';
import type { AccountKind, ReadOptions } from '../statement.ts';
import { type Figure, signed } from '../values/figure.ts';
import { isBanksOwn, namesRows, type Side, sideOfHeading } from '../vocabulary/wording.ts';
import type { Anchor } from './anchors.ts';
import { type Choice, choosePlan } from './choose-plan.ts';
import { amountColumn, type Plan } from './plan.ts';
import { excerpt } from './questions.ts';

/**
 * `stated`: a column or a mark gives the direction. `heading`: its section's heading does.
 * `printed`: it is signed, from the holder's side or the bank's. `guessed`: nothing does.
 */
export type Basis = 'stated' | 'heading' | 'printed' | 'guessed';

export interface Posting {
  entry: Entry;
  figure: Figure;
  /** From the holder's side, as far as is known yet. */
  value: number;
  basis: Basis;
  column: number;
  description: string;
  balance?: Figure;
  /** Days since 1970, once the dates are settled. */
  day: number;
  /** Whether it counts as a row. */
  kept: boolean;
  /** Its section only repeats rows that stand elsewhere. */
  repeated?: boolean;
  /** A running balance bears it out. */
  vouched?: boolean;
}

export interface Posted {
  postings: Posting[];
  /** A balance that heads the table with no amount beside it. */
  anchors: Anchor[];
  choice: Choice | undefined;
  unread: string[];
}

type Signing = (entry: Entry, figure: Figure, column: number) => [value: number, basis: Basis];

export const keptTotal = (postings: readonly Posting[]) =>
  sum(postings, (posting) => (posting.kept ? posting.value : 0));

/** Stands in on a row that has only a fee. */
const NO_AMOUNT: Figure = { size: 0, mark: '', places: 2 };
/** A heading signs a section only if at most this share of its figures are marked against the rest. */
const REVERSALS = 0.25;

/** A sum in a summary, or beside the name of a section. As a row, it would hide that its own rows are missing. */
export const standsForRows = ({ undated, section, description }: Entry) =>
  (undated ? section.aside || namesRows(description) : section.aside && namesRows(description)) &&
  !isBanksOwn(description);

const groupKey = new WeakMap<Section, Map<number, object>>();

/** The postings of one column in one section turn together, if they turn. */
export function groupOf({ entry: { section }, column }: Posting): object {
  if (!groupKey.has(section)) groupKey.set(section, new Map());
  const keys = groupKey.get(section)!;
  if (!keys.has(column)) keys.set(column, {});
  return keys.get(column)!;
}

/** Works out from the table as a whole what its marks, and their absence, mean. */
function signingOf(table: Table, { amounts, netted }: Plan, kind: AccountKind | null): Signing {
  const { columns, entries } = table;
  const figuresOf = (list: readonly Entry[], among: readonly number[]) =>
    among.flatMap((column) =>
      list.map((entry) => entry.figures[column]).filter((figure): figure is Figure => Boolean(figure?.size)),
    );
  const likely = entries.filter((entry) => entry.undated !== 'unlikely');
  const marks = new Set(figuresOf(likely, amounts).map((figure) => figure.mark));
  // Where the fees have a minus, so would an amount that went out.
  const feesSigned = netted && entries.some(({ figures }) => figures.some((figure) => figure?.mark === '-'));
  if (table.signed || feesSigned) marks.add('-');
  /** -1 where most are printed negative, so that the odd one out is a reversal. */
  const lean = (figures: Figure[]) =>
    count(figures, ({ mark }) => mark === '-') * 2 > figures.length ? -1 : 1;
  const leans = new Map(amounts.map((column) => [column, lean(figuresOf(entries, [column]))]));
  // Two columns under one direction have been matched to the wrong labels.
  const mislabelled = amounts.length === 2 && columns[amounts[0]!]!.role === columns[amounts[1]!]!.role;
  /** Beside a column of deposits, one with a label such as "Payments" is money out. */
  const directionOf = (column: number) => {
    const [own, other] = [
      column,
      amounts.length === 2 ? amounts.find((each) => each !== column)! : column,
    ].map((at) => columns[at]!.role);
    return own === 'in' || own === 'out' ? own : other === 'in' ? 'out' : other === 'out' ? 'in' : undefined;
  };
  const sides = new Set(entries.map((entry) => entry.side));
  const onlyMarked: Side = marks.has('-')
    ? 0
    : marks.has('dr')
      ? marks.has('cr')
        ? 0
        : 1
      : marks.has('cr') || marks.has('+')
        ? -1
        : 0;
  const headings = new Map(
    Array.from(
      Map.groupBy(entries, (entry) => entry.section),
      ([section, list]) => {
        const figures = figuresOf(list, amounts);
        const negative = count(figures, ({ mark }) => mark === '-') / figures.length;
        const oneWay = amounts.length === 1 && Math.min(negative, 1 - negative) <= REVERSALS;
        return [section, oneWay ? sideOfHeading(section.heading, kind) * lean(figures) : 0];
      },
    ),
  );

  return (entry, figure, column) => {
    const role = directionOf(column);
    const { size, mark } = figure;
    if (role && !mislabelled) {
      const way = role === 'in' ? 1 : -1;
      return [
        mark === 'cr' || mark === 'dr' ? signed(figure) : way * leans.get(column)! * signed(figure),
        'stated',
      ];
    }
    if (mark === 'cr' || mark === 'dr') return [signed(figure), 'stated'];
    if (entry.side && !marks.has('-')) return [size * entry.side, 'stated'];
    const heading = headings.get(entry.section)!;
    if (heading) return [signed(figure) * heading, 'heading'];
    if (onlyMarked) return [mark === '+' ? size : size * onlyMarked, 'stated'];
    if (marks.has('-')) return [signed(figure), 'printed'];
    // A column of marks that names only one direction leaves the other blank.
    if (!entry.type && sides.has(1) !== sides.has(-1)) return [sides.has(1) ? -size : size, 'stated'];
    return [amounts.length > 1 && column === amounts[0] ? -size : signed(figure), 'guessed'];
  };
}

export function postingsOf(table: Table, kind: AccountKind | null, options: ReadOptions): Posted {
  const choice = choosePlan(table, options);
  const posted: Posted = { postings: [], anchors: [], choice, unread: [] };
  if (!choice) return posted;
  const { plan, fees } = choice;
  const signing = signingOf(table, plan, kind);
  const { postings } = posted;
  /** A dated line without an amount, which the next line may bring. */
  let lead: Entry | undefined;

  for (const [index, found] of table.entries.entries()) {
    const column =
      amountColumn(found, plan.amounts) ??
      (!found.undated && fees.on(found, -1) ? plan.amounts[0] : undefined);
    const balance = found.figures[plan.balance ?? -1];
    const last = postings.at(-1);
    if (column === undefined) {
      const elsewhere = found.figures.some(
        (figure, at) => figure?.places && figure.size && at !== plan.balance,
      );
      if (!found.undated && !balance && table.entries[index + 1]?.undated) lead = found;
      else if (!found.undated && elsewhere && !found.section.aside && !found.unbooked)
        posted.unread.push(`"${excerpt(`${found.date?.text} ${found.description}`)}"`);
      else if (balance && !last) posted.anchors.push({ kind: 'carried', figure: balance, at: found.at });
      else if (balance && last && found.undated !== 'unlikely') last.balance ??= balance;
      if (last && found.undated === 'likely' && !lead)
        last.description = `${last.description} ${found.description}`.trim();
      continue;
    }
    const entry = lead ? { ...found, date: lead.date, undated: undefined } : found;
    const figure = entry.figures[column] ?? NO_AMOUNT;
    let [value, basis] = signing(entry, figure, column);
    // Both of a pair of columns are filled where a row nets a fee against a receipt.
    if (basis === 'stated' && plan.amounts.length > 1)
      value = sum(plan.amounts, (each) =>
        entry.figures[each]?.size ? signing(entry, entry.figures[each], each)[0] : 0,
      );
    const description = lead ? `${lead.description} ${entry.description}`.trim() : entry.description;
    const kept =
      entry.undated !== 'unlikely' && !entry.section.aside && !entry.unbooked && !standsForRows(entry);
    postings.push({ entry, figure, value, basis, column, description, balance, day: 0, kept });
    lead = undefined;
  }
  return posted;
}

/** Charges the fees, once it is known which way each amount goes. `postings` are those of `tables`, in order. */
export function withFees(postings: Posting[], tables: readonly Posted[]): Posting[] {
  if (!tables.some(({ choice }) => choice?.fees.why)) return postings;
  const charges = tables.flatMap(({ postings: own, choice }) => own.map(() => choice!.fees.on));
  return postings.map((posting, index) => {
    const fee = charges[index]!(posting.entry, posting.value);
    return fee ? { ...posting, value: posting.value - fee } : posting;
  });
}
