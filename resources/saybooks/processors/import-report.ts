// A processor's report posts each day's takings through its clearing account. A line that an earlier report had is not posted again.
import { z } from 'zod';
import { netOf, type Part, type ProcessorReport } from '../../../src/statements/processors/report.ts';
import { heldIn } from '../closing/clearing.ts';
import { currencyOfFile, postFromFile } from '../documents/entries.ts';
import { PAYROLL } from '../documents/expected.ts';
import { givenDocument, keepDocument } from '../documents/given.ts';
import { mapped } from '../documents/mapping.ts';
import { OLD_DAYS, pastOldBooks } from '../documents/old-days.ts';
import { pairExpected } from '../documents/pairing.ts';
import type { Account } from '../ledger/accounts.ts';
import { addDays } from '../ledger/dates.ts';
import { currency as currencyField, dateOrder, fileText, name } from '../registry/fields.ts';
import { folded } from '../registry/names.ts';
import { refuse } from '../registry/refusal.ts';
import { flag, type Remark } from '../registry/remark.ts';
import { int, string } from '../registry/shapes.ts';
import { defineTool } from '../registry/tool.ts';
import { counted, money, moneyByCurrency } from '../registry/wording.ts';
import type { Books } from '../store/books.ts';
import { relyOn } from '../store/changes.ts';
import { idOf } from '../store/ids.ts';
import { sha256 } from '../store/originals.ts';
import { setSetting, setting } from '../store/settings.ts';
import { accountOfPart, clearingFor } from './accounts.ts';
import { chargedOn, type Line, storedTwins } from './twins.ts';

declare module '../registry/remark.ts' {
  interface Codes {
    'opening-differs': undefined;
    'new-processor': undefined;
    unexplained: undefined;
  }
}

const UNNAMED = 'Card processor';

/** The name that the person gives a processor holds for its later reports. */
function processorOf(books: Books, { processor, layout }: ProcessorReport, told: string | undefined): string {
  if (folded(told ?? processor ?? '') === folded(PAYROLL))
    refuse('taken', `A processor cannot be named ${PAYROLL}.`, { field: 'processor' });
  const key = `processor ${processor ?? sha256(layout)}` as const;
  if (told) setSetting(books, key, told);
  return setting(books, key) ?? processor ?? UNNAMED;
}

/** A report that does not name its processor, or one after such a report, may repeat lines under another name. */
function refuseUnderOtherName(books: Books, lines: Line[]): void {
  const twins = [...storedTwins(books, lines).values()];
  if (twins.length * 2 > lines.length)
    refuse(
      'new-processor',
      `Most of its lines have the days and amounts of lines from ${twins[0]!.processor}. Say on its card which processor it is from.`,
      { field: 'processor', mend: 'person' },
    );
}

/** Stores the lines that are new, and returns them. A known one may since have been paid out. */
function storeLines(books: Books, document_id: number, processor: string, lines: Line[]) {
  const fresh: Line[] = [];
  const payouts = new Set<string>();
  const twins = storedTwins(books, lines, processor);
  for (const line of lines) {
    const { key, date, currency, payout, paid } = line;
    const paidOut = { payout: payout?.key, payout_date: payout?.date, reference: payout?.reference };
    const known = twins.get(line);
    if (known) relyOn(books, 'document', known.document_id);
    if (known && (known.payout || !payout)) continue;
    payouts.add(payout?.key ?? date);
    if (known) books.update('report_line', known.id, paidOut);
    else {
      const [net, charged] = [netOf(line), chargedOn(line)];
      books.insert('report_line', {
        document_id,
        processor,
        key,
        date,
        currency,
        charged,
        net,
        paid,
        ...paidOut,
      });
      fresh.push(line);
    }
  }
  return { fresh, payouts };
}

/** An entry for each day. What is unexplained has one of its own, with the report's words, for the person to change. */
function postLines(books: Books, id: number, processor: string, clearing: Account, lines: Line[]): void {
  const accounts = new Map<Part, number>();
  const accountOf = (part: Part) =>
    accounts.get(part) ?? accounts.set(part, accountOfPart(books, part).id).get(part)!;
  for (const own of Map.groupBy(lines, (line) =>
    line.parts.unexplained ? line : `${line.date} ${line.currency}`,
  ).values()) {
    const [{ date, currency, parts, words }] = own as [Line];
    const legs = own.flatMap((line) => [
      { account_id: clearing.id, amount: netOf(line) },
      ...(Object.entries(line.parts) as [Part, number][]).map(([part, amount]) => ({
        account_id: accountOf(part),
        amount: -amount,
      })),
    ]);
    postFromFile(
      books,
      id,
      date,
      parts.unexplained ? `${processor}: ${words}` : `${processor} takings`,
      currency,
      legs,
    );
  }
}

/** Only the first report can show that the books lack what the processor held before it. */
function openingFlags(
  books: Books,
  clearing: Account,
  { openings, lines: [first] }: ProcessorReport,
): Remark[] {
  const held = heldIn(books, clearing, addDays(first!.date, -1));
  return openings.flatMap(({ amount, ...opening }) => {
    const currency = currencyOfFile(books, opening.currency);
    if (amount === 0 || held.some((one) => one.currency === currency)) return [];
    return flag(
      'opening-differs',
      `The report begins with ${money(amount, currency)}, which the books lack. Add the report before it, or give ${clearing.name} that opening balance.`,
    );
  });
}

export const importReport = defineTool({
  name: 'purch_import_processor_report',
  title: "Import a processor's report",
  module: 'takings',
  kind: 'write',
  description:
    'Import the report of a card processor or a till, with gross, fee and net. It posts sales, tax, tips and fees, and pairs each payout with its bank deposit.',
  input: { text: fileText.describe('The whole report') },
  unlisted: {
    processor: name.optional(),
    only_known: z.boolean().optional(),
    old_days: OLD_DAYS.optional(),
    currency: currencyField.optional(),
    date_order: dateOrder.optional(),
  },
  output: { id: string, processor: string, account: string, lines_in: int, lines_skipped: int, paired: int },
  run(books, args, call) {
    const given = givenDocument(call, 'processor', args.text, {
      currency: args.currency,
      dateOrder: args.date_order,
    });
    const { id, files } = keepDocument(books, given);
    const processor = processorOf(books, given.data, args.processor);
    if (args.only_known && !mapped(books, 'clearing', processor))
      refuse(
        'new-processor',
        `It is the first report from ${given.data.processor ?? 'this processor'}, so it waits for your word.`,
        { mend: 'person' },
      );
    const isNew = !mapped(books, 'clearing', processor);
    const clearing = clearingFor(books, processor);
    const opening = openingFlags(books, clearing, given.data);
    const lines = given.data.lines.map((line) => ({
      ...line,
      currency: currencyOfFile(books, line.currency),
    }));
    if (isNew && !args.processor) refuseUnderOtherName(books, lines);
    const { fresh, payouts } = storeLines(books, id, processor, pastOldBooks(books, lines, args.old_days));
    if (payouts.size === 0)
      refuse('already-done', `Every line of this report from ${processor} is in the books already.`, {
        field: 'text',
      });
    postLines(books, id, processor, clearing, fresh);
    const { paired, flags } = pairExpected(books, ({ key }) => payouts.has(key));

    const total = (part: Part, sign = 1) => moneyByCurrency(fresh, ({ parts }) => sign * (parts[part] ?? 0));
    const unexplained = fresh.filter(({ parts }) => parts.unexplained).length;
    const skipped = lines.length - fresh.length;
    return {
      result: {
        id: idOf('document', id),
        processor,
        account: clearing.name,
        lines_in: fresh.length,
        lines_skipped: skipped,
        paired,
      },
      summary: [
        `Imported ${counted(fresh.length, 'line')} from ${processor}, ${lines[0]!.date} to ${lines.at(-1)!.date}${fresh[0] ? `: sales ${total('sales')}, fees ${total('fees', -1)}` : ''}.`,
        skipped > 0 && `${counted(skipped, 'line was', 'lines were')} there already.`,
        paired > 0 && `Paired ${counted(paired, 'payout')} with the bank’s rows.`,
      ]
        .filter(Boolean)
        .join(' '),
      subject: idOf('document', id),
      flags: [
        ...flags,
        ...opening,
        ...(unexplained > 0
          ? [
              flag(
                'unexplained',
                `The report does not explain ${counted(unexplained, 'line')}. Each is an entry to Ask client, under Journal entries.`,
              ),
            ]
          : []),
      ],
      files,
    };
  },
});
