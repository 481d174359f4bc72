import { accountById, type BankAccount } from '../ledger/accounts.ts';
import { daysApart } from '../ledger/dates.ts';
import { fileText, text } from '../registry/fields.ts';
import { refuse } from '../registry/refusal.ts';
import { int, string } from '../registry/shapes.ts';
import { defineTool } from '../registry/tool.ts';
import { counted } from '../registry/wording.ts';
import { categoriesOf } from '../review/categories.ts';
import { type Txn } from '../review/rows.ts';
import type { Books } from '../store/books.ts';
import { claim } from '../store/changes.ts';
import { idOf } from '../store/ids.ts';
import { givenStatement } from './given.ts';
import { IMPORTED, importOutcome, STATEMENT_DETAILS, storeStatement } from './import.ts';
import { asOwed } from './loan-statements.ts';
import { handOver } from './merge-rows.ts';
import { anyWords, judgeBy, likeFirst } from './overlap/facts.ts';
import { pairUp } from './overlap/pairing.ts';
import { type Incoming, NEAR_DAYS, sightingsOf } from './overlap/sightings.ts';
import { regroup } from './regroup.ts';
import { addRows, listedIds, listRows, type NewRow, removeStatement, requireStatement } from './stored.ts';
import { inCurrency, isAnothers } from './which-account.ts';

/** Rows that only this statement lists. */
const ownRows = (books: Books, id: number) =>
  books.all<Txn>(
    `SELECT txn.* FROM listing JOIN txn ON txn.id = txn_id WHERE statement_id = @id AND entered_on IS NULL
     AND NOT EXISTS (SELECT 1 FROM listing WHERE txn_id = txn.id AND statement_id <> @id)`,
    { id },
  );

/** A row whose amount or date was put right matches nothing, but is still the same vendor's. */
function carryCorrected(books: Books, oldId: number, newId: number): void {
  const categories = categoriesOf(books);
  const fresh = Map.groupBy(ownRows(books, newId), ({ description }) => description);
  for (const old of ownRows(books, oldId)) {
    const rivals = fresh.get(old.description) ?? [];
    const [heir] = rivals
      .filter(({ amount }) => (old.split ? amount === old.amount : amount * old.amount > 0))
      .sort((a, b) => daysApart(a.date, old.date) - daysApart(b.date, old.date));
    if (!heir) continue;
    rivals.splice(rivals.indexOf(heir), 1);
    handOver(books, categories, old, heir.id, true);
  }
}

/** The person has said that the two are one statement, so a row of one amount and day is one row in any words. */
function keptRows(
  books: Books,
  account: BankAccount,
  oldId: number,
  incoming: Incoming,
): Map<number, number> {
  const files = sightingsOf(books, account.id, incoming);
  const [old, fresh] = [oldId, incoming.statementId].map(
    (id) => files.find((file) => file.id === id)!.sightings,
  );
  const { mayBeOne, facts } = judgeBy(() => undefined);
  const pairs = pairUp(fresh!, old!, [...facts, ...likeFirst(NEAR_DAYS, mayBeOne), ...anyWords(0, mayBeOne)]);
  const stored = new Map(pairs.map(([seen, { txnId }]) => [seen, txnId!]));
  return new Map(fresh!.flatMap((seen, index) => (stored.has(seen) ? [[index, stored.get(seen)!]] : [])));
}

function replaceRows(
  books: Books,
  account: BankAccount,
  oldId: number,
  incoming: Incoming & { rows: NewRow[] },
) {
  const { statementId, rows } = incoming;
  const kept = keptRows(books, account, oldId, incoming);
  const added = addRows(
    books,
    account,
    rows.filter((_row, index) => !kept.has(index)),
  ).values();
  listRows(
    books,
    statementId,
    rows,
    rows.map((_row, index) => kept.get(index) ?? added.next().value!),
  );
  books.run(
    'UPDATE listing SET pinned = 1 WHERE statement_id = ? AND txn_id IN (SELECT txn_id FROM listing WHERE statement_id = ? AND pinned)',
    statementId,
    oldId,
  );
  claim(books, 'statements of', account.id);
  carryCorrected(books, oldId, statementId);
  const removed = removeStatement(books, oldId);
  return { removed, regrouped: { ...regroup(books, account), ids: listedIds(books, statementId) } };
}

export const replaceSource = defineTool({
  name: 'purch_replace_source',
  title: 'Replace a statement',
  module: 'statements',
  kind: 'destroy',
  description:
    'Put a corrected statement in the place of an imported one. Rows on both keep their categories.',
  input: { source_id: text, text: fileText.describe('The whole new statement') },
  unlisted: { ...STATEMENT_DETAILS, account: text.optional(), reason: text.optional() },
  output: { ...IMPORTED, replaced: string, rows_removed: int },
  run(books, args, call) {
    const old = requireStatement(books, args.source_id);
    const account = accountById(books, old.account_id) as BankAccount;
    const { given, flags } = asOwed(
      givenStatement(args, call, () => account.currency),
      account,
      args,
    );
    if (isAnothers(books, account, given)) {
      refuse(
        'wrong-account',
        `The new statement is of ${given.account ?? `a ${given.kind} account`}, and ${args.source_id} is of ${account.name}. Import it by itself.`,
        { field: 'text' },
      );
    }
    if (given.periodEnd < old.period_start || old.period_end < given.periodStart) {
      refuse(
        'invalid',
        `The new statement (${given.periodStart} to ${given.periodEnd}) is not for the period of ${args.source_id} (${old.period_start} to ${old.period_end}).`,
        { field: 'text' },
      );
    }
    const placed = { account: inCurrency(account, given.currency), isNew: false, flags };
    let removed = 0;
    const stored = storeStatement(books, given, placed, args, call, {
      id: old.id,
      list(statementId) {
        const replaced = replaceRows(books, account, old.id, { statementId, rows: given.rows });
        removed = replaced.removed;
        return replaced.regrouped;
      },
    });
    const outcome = importOutcome(books, stored, call);
    const added = stored.rows.filter(({ isNew }) => isNew).length;
    return {
      ...outcome,
      result: {
        ...outcome.result,
        replaced: idOf('statement', old.id),
        rows_removed: removed,
        note: 'Replaced. Tell the person.',
      },
      summary: `Replaced ${old.name}: ${counted(stored.rows.length - added, 'row')} kept, ${added} added and ${removed} removed.`,
    };
  },
});
