// From tokenized lines to a draft: blocks, their columns, their entries, and the sections that those fall into.
import { count, runsOf, sum } from '../counting.ts';
import { type Draft, type Entry, type Line, type Section, type Table, textOf } from '../draft.ts';
import { currencyIn } from '../values/currency.ts';
import { dayUnder, parseDate, type PrintedDate } from '../values/printed-date.ts';
import { isDateRole, isMoneyRole } from '../vocabulary/columns.ts';
import { fold } from '../vocabulary/fold.ts';
import { isAsideHeading, sideOfHeading } from '../vocabulary/wording.ts';
import type { Block } from './blocks.ts';
import type { Columns } from './columns.ts';
import { entryOf, gather } from './entries.ts';
import { headingOn, newBalancesIn, type Parted } from './parted.ts';
import type { Gathered } from './traits.ts';

const bare = (heading: string) => fold(heading).replace(/ ?(continued|cont d|cont)$/, '');

/** Whether the later of two dates lies well before the earlier, under every order of day and month. */
function startsOver(before: PrintedDate | null | undefined, after: PrintedDate | undefined): boolean {
  if (!before || !after) return false;
  const steps = (['dmy', 'mdy'] as const).flatMap((order) => {
    const [a, b] = [dayUnder(before, order), dayUnder(after, order)];
    return a && b ? [((b.month - a.month) * 31 + b.day - a.day + 372) % 372] : [];
  });
  return steps.length > 0 && steps.every((step) => step > 186 && step < 362);
}

/** The lines that head or foot several pages alike. */
function furnitureOf(lines: readonly Line[]): Set<number> {
  const margins = runsOf(lines, (a, b) => a.page !== b.page).flatMap((page) =>
    page.filter((_, index) => index < 4 || index >= page.length - 3),
  );
  const plain = margins.filter((line) => !line.tokens.some((token) => token.firm) && !headingOn(line));
  const alike = Map.groupBy(
    plain,
    ({ y, size, tokens }) => `${Math.round(y / size)} ${tokens[0]!.date?.text} ${fold(textOf(tokens))}`,
  );
  return new Set(
    [...alike.values()]
      .filter((group) => group.some((line) => line.page !== group[0]!.page))
      .flatMap((group) => group.map((line) => line.at)),
  );
}

/** A box whose only date is the day on which a payment is due. */
function isPaymentBox({ header }: Block): boolean {
  const dates = header.filter((cell) => isDateRole(cell.role));
  return dates.length > 0 && dates.every((cell) => /\b(due|statement)\b/i.test(textOf(cell.words)));
}

/** The heading of a block: a line just above its header, or a label in it such as "Payments and credits". */
function headingOf({ above, header }: Block): string | undefined {
  const lines = above.slice(0, above.findIndex((line) => line.tokens[0]!.date) >>> 0);
  const title = lines.map((line, index) =>
    index && line.tokens.some((token) => token.firm) ? undefined : headingOn(line),
  );
  const labels = header.map((cell) => textOf(cell.words)).filter((text) => sideOfHeading(text, null));
  const label = labels.length === 1 && header.some((cell) => cell.role === 'amount') ? labels[0] : undefined;
  return label ?? title.find((text) => text && !/^total/i.test(text));
}

/** A recogniser may lose a date's slashes. They go back where the date above has them, if the digits are all there. */
function withSeparators({ badDate, description }: Entry, above: PrintedDate): Partial<Entry> {
  const digits = badDate!.match(/\d/g)!;
  const fits =
    above.separator &&
    !/\p{L}/u.test(badDate!) &&
    digits.length === above.text.replace(/\D/g, '').length &&
    badDate!.length < above.text.length;
  const date = fits ? parseDate(above.text.replace(/\d/g, () => digits.shift()!)) : undefined;
  return date ? { date, badDate: undefined, description: description.replace(badDate!, '').trim() } : {};
}

/** An undated line is likely a row where dated rows go on after it, or where it follows on from such lines. */
function carryDates(entries: Entry[], gathered: readonly Gathered[], date: PrintedDate | null): void {
  const lastDated = entries.findLastIndex((entry) => entry.date);
  const usual =
    count(gathered.slice(0, lastDated), (found) => !found.date && !found.detached) > 0 ||
    gathered.some((found) => found.date && !found.main.date);
  let run = true;
  for (const [index, entry] of entries.entries()) {
    const { detached, main } = gathered[index]!;
    const newPage = main.line.page !== gathered[index - 1]?.main.line.page;
    if (entry.badDate && date) Object.assign(entry, withSeparators(entry, date));
    if (entry.date) [date, run] = [entry.date, true];
    else {
      run &&= !detached || (newPage && usual);
      const likely = date && run && !main.doubtful && (index < lastDated || usual || entry.badDate);
      entry.undated = likely ? 'likely' : 'unlikely';
      // Interest and fees printed after the rows belong to the end of the period.
      entry.date = likely || index < lastDated || run ? date : null;
    }
  }
}

export function draftLayout(
  lines: readonly Line[],
  blocks: readonly Block[],
  columnsOf: (block: Block) => Columns,
): Draft {
  const tables: Table[] = [];
  const unread: string[] = [];
  const used = new Set<number>();
  const furniture = furnitureOf(lines);
  const closings = newBalancesIn(lines);
  // Dated figures above the first header are a summary's, unless they outnumber those under headers.
  const datedIn = (block: Block) =>
    count(
      block.lines,
      ({ tokens }) => tokens.some((token) => token.date) && tokens.some((token) => token.firm),
    );
  const headed =
    sum(blocks.slice(1), (block) => (isAsideHeading(headingOf(block) ?? '') ? 0 : datedIn(block))) * 3 >
    datedIn(blocks[0]!);
  let section: Section | undefined;
  let date: PrintedDate | null = null;

  let begun: Parted[] = [];

  for (const found of blocks) {
    const block = { ...found, lines: found.lines.filter((line) => !furniture.has(line.at)) };
    const header = block.header.map((cell) => cell.role).join();
    const columns = columnsOf(block);
    const {
      gathered,
      unread: skipped,
      waiting,
    } = gather(block, columns, header === section?.header ? begun : [], closings);
    begun = waiting;
    const firstDate = gathered.find((found) => found.date)?.date?.date;
    if (!gathered.length || (!firstDate && !(date && block.header.some((cell) => isDateRole(cell.role)))))
      continue;

    const sectionUnder = (heading: string): Section => ({
      heading,
      header,
      aside: isAsideHeading(heading) || (headed && !header) || isPaymentBox(block),
    });
    const heading = headingOf(block);
    const same = section?.header === header && !startsOver(date, firstDate);
    const goesOn =
      heading === undefined
        ? !block.above.length || block.lines[0]!.page !== tables.at(-1)?.entries.at(-1)?.extras.place?.page
        : bare(heading) === bare(section?.heading ?? '');
    if (!section || !same || !goesOn) section = sectionUnder(heading ?? '');

    const entries = gathered.map((found) => {
      if (found.heading !== undefined && bare(found.heading) !== bare(section!.heading))
        section = sectionUnder(found.heading);
      return entryOf(found, block, columns, section!);
    });
    carryDates(entries, gathered, date);
    date = entries.findLast((entry) => entry.date)?.date ?? date;
    for (const [index, entry] of entries.entries())
      if (entry.undated !== 'unlikely' && !entry.section.aside)
        for (const { line, kind } of gathered[index]!.lines) if (kind !== 'summary') used.add(line.at);
    tables.push({ columns: columns.labels, entries });
    if (!section.aside) unread.push(...skipped.map((line) => `"${textOf(line.tokens)}"`));
  }

  const labels = blocks.flatMap((block) => block.header.filter((cell) => isMoneyRole(cell.role)));
  const prose = lines.filter((line) => !used.has(line.at));
  const currency = currencyIn(tables.length ? labels.map((cell) => textOf(cell.words)).join(' ') : '');
  return { tables, prose, unread, questions: [], notes: [], currency };
}
