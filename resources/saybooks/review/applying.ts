// Saving lines that were agreed to.
import type { Remark } from '../registry/remark.ts';
import type { Books } from '../store/books.ts';
import type { Categories } from './categories.ts';
import { canRemember, codeRow, remember, statusFor } from './coding.ts';
import { applyMatch } from './matches.ts';
import { saysRecurring } from './plain-rows.ts';
import type { Line } from './proposal.ts';
import type { Waiting } from './waiting.ts';

function applyLine(books: Books, categories: Categories, line: Line): Remark[] {
  const { row, category, source: by, recurring, parts, match, alone } = line;
  if (!category) return [];
  if (match) return applyMatch(books, categories, row, match);
  if (parts) return codeRow(books, categories, row.id, parts, { by });
  const usual = statusFor({ category, amount: row.amount });
  const repeats = () =>
    recurring ??
    (usual === 'recurring' || saysRecurring(row) || recursAlready(books, row, category.account.id));
  const status =
    usual === 'purchase' || usual === 'recurring' ? (repeats() ? 'recurring' : 'purchase') : undefined;
  return codeRow(books, categories, row.id, category, { by, status, alone });
}

/** Whether the vendor's latest row in this currency and category was reviewed as recurring. */
function recursAlready(books: Books, { vendor, currency }: Waiting, categoryId: number): boolean {
  const sql =
    "SELECT status = 'recurring' FROM txn WHERE vendor = ? AND currency = ? AND category_id = ? ORDER BY date DESC LIMIT 1";
  return books.number(sql, vendor, currency, categoryId) === 1;
}

/** A row with no payee, such as a check, says nothing of the next one. */
export const holdsInFuture = ({ row, category, always, parts, match }: Line) =>
  always && row.payee_id !== null && !parts && !match && category !== undefined && canRemember(category);

/** The lines of each payee whose rows here go one way and yet to several categories. A row that is coded alone is left out. */
export const divided = (lines: Line[]) =>
  [
    ...Map.groupBy(
      lines.filter(({ alone }) => !alone),
      ({ row }) => `${row.amount < 0}${row.vendor}`,
    ).values(),
  ]
    .filter((own) => own.some(({ category }) => category?.name !== own[0]!.category?.name))
    .flat();

/** Returns sentences that need the person's eye. */
export function applyLines(books: Books, categories: Categories, lines: Line[]): Remark[] {
  const flags = lines.flatMap((line) => applyLine(books, categories, line));
  // Accepting what was remembered is no new word on it.
  const lasting = lines.filter((line) => holdsInFuture(line) && !line.isRemembered);
  const atOdds = new Set(divided(lasting));
  const agreed = lasting.filter((line) => !atOdds.has(line));
  for (const { row, category } of new Map(agreed.map((line) => [line.row.vendor, line])).values())
    remember(books, row, category!);
  return flags;
}
