// An export's row that the reconciled statement of its day does not have.
import { bankAccounts } from '../ledger/accounts.ts';
import { postedOn } from '../review/rows.ts';
import { dropRow } from '../statements/join-rows.ts';
import { leftOver, unlistedId } from '../statements/left-over.ts';
import { idOf } from '../store/ids.ts';
import { type Doubt, type DoubtKind, rowSide, statementSide } from './doubt.ts';

export const unlistedRows: DoubtKind = (books, _answered, earlier) => {
  const inDoubt = new Set(earlier.flatMap(({ sides }) => sides.map(({ id }) => id)));
  return bankAccounts(books).flatMap((account) =>
    leftOver(books, account.id)
      .filter(({ row }) => !inDoubt.has(idOf('txn', row.id)))
      .map(({ row, statement }): Doubt => ({
        id: unlistedId(row),
        kind: 'unlisted',
        why: `${statement.name} adds up without this row. It may be a hold that fell away, or be on a later statement.`,
        from: postedOn(row),
        to: postedOn(row),
        sides: [rowSide(books, row), statementSide(books, statement)],
        answers: [
          {
            value: 'remove',
            label: 'It never happened: remove it',
            settle: () => dropRow(books, account, row),
          },
          { value: 'different', label: 'These are different: it is real, and outstanding' },
        ],
      })),
  );
};
