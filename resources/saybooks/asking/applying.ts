// Writing a change, exactly as its card has it.
import { givePayee } from '../payees/payees.ts';
import type { Remark } from '../registry/remark.ts';
import type { Call } from '../registry/tool.ts';
import { shortened } from '../registry/wording.ts';
import { categoriesOf } from '../review/categories.ts';
import { codeRow, remember } from '../review/coding.ts';
import { SOURCES } from '../review/proposal.ts';
import type { Txn } from '../review/rows.ts';
import { addRule } from '../review/rule-tools.ts';
import type { Books } from '../store/books.ts';
import { homeCurrency } from '../store/settings.ts';
import type { Edits } from './edits.ts';
import { inside } from './inside.ts';
import { shareOf } from './splits.ts';
import { inCents } from './subject.ts';

function addRules(books: Books, call: Call, { rules }: Edits): void {
  for (const { vendor, match, step } of rules) {
    const given = step.parts ?? [{ category: step.category! }];
    const rest = given.find((one) => !one.amount && !one.percent) ?? given.at(-1)!;
    const label = shortened(`${vendor ?? match} is ${given.map(({ category }) => category).join(', ')}`, 120);
    // The person's new word replaces their plain rule for the same rows.
    books.run(
      `UPDATE rule SET ended = 'Replaced by a later rule' WHERE ended IS NULL AND (label = @label OR (vendor IS @vendor AND match IS @match
         AND coalesce(from_date, to_date, min_amount, max_amount, direction, account_id) IS NULL))`,
      { label, vendor: vendor ?? null, match: match ?? null },
    );
    const parts = given
      .filter((one) => one !== rest)
      .map((one) => ({
        category: one.category,
        ...(one.amount && !shareOf(one)
          ? { amount: inCents(one.amount, homeCurrency(books)) }
          : { percent: shareOf(one) ?? 100 / given.length }),
      }));
    inside(books, call, addRule, { label, category: rest.category, vendor, match, parts });
    const row = books.get<Txn>('SELECT * FROM txn WHERE vendor = ? ORDER BY date DESC', vendor ?? null);
    if (row && step.category) remember(books, row, categoriesOf(books).require(step.category));
  }
}

/** Returns what needs the person's eye. */
export function applyEdits(books: Books, call: Call, made: Edits): Remark[] {
  const categories = categoriesOf(books);
  const flags = made.edits.flatMap(({ row, step, parts }) => {
    if (step.payee !== undefined) givePayee(books, [row.id], step.payee);
    if (step.note !== undefined) books.update('txn', row.id, { note: step.note });
    const alone = !step.rules && step.rows.length === 1;
    return parts ? codeRow(books, categories, row.id, parts, { by: SOURCES.person, alone }) : [];
  });
  addRules(books, call, made);
  return flags.slice(0, 20);
}
