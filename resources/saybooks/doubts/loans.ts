// A loan's payment that is coded otherwise than the lender, or its terms, part it.
import { isLockedRow } from '../ledger/lock.ts';
import { paidIn } from '../loans/lender.ts';
import { loanSplits, partsOfSplit, type Split, splitWords } from '../loans/splits.ts';
import { categoriesOf } from '../review/categories.ts';
import { codeRow } from '../review/coding.ts';
import { postedOn } from '../review/rows.ts';
import { keepApart } from '../review/unmatched.ts';
import type { Books } from '../store/books.ts';
import { idOf } from '../store/ids.ts';
import { DIFFERENT, type Doubt, doubtId, type DoubtKind, rowSide } from './doubt.ts';

/** The terms are only an estimate, so a split that the person made stands against them. */
const differs = (books: Books, { row, payment, isPrinted }: Split) =>
  row.status !== 'unreviewed' &&
  row.repaid !== payment.principal &&
  (isPrinted || !(row.split || isLockedRow(books, row.id)));

function doubtOf(books: Books, split: Split): Doubt {
  const { loan, row, payment, isPrinted } = split;
  const words = splitWords(split);
  return {
    id: doubtId('loan', idOf('txn', row.id), isPrinted ? payment.principal : 'terms'),
    kind: 'loan',
    why: `This row looks like a payment of ${loan.name}, but is not coded as ${isPrinted ? 'the lender parts' : 'its terms part'} it into principal and interest.`,
    from: postedOn(row),
    to: postedOn(row),
    sides: [
      rowSide(books, row),
      {
        id: null,
        date: payment.date,
        words,
        amount: -paidIn(payment),
        currency: row.currency,
        where: loan.name,
      },
    ],
    answers: [
      {
        value: 'same',
        label: words,
        settle() {
          const categories = categoriesOf(books);
          return codeRow(books, categories, row.id, partsOfSplit(books, categories, split), { by: words });
        },
      },
      // A row that is no payment at all leaves the lender's payment to another.
      row.repaid === 0
        ? { ...DIFFERENT, settle: () => keepApart(books, row.id, [`loan ${loan.id}`]) }
        : DIFFERENT,
    ],
  };
}

export const unsplitLoanPayments: DoubtKind = (books) =>
  loanSplits(books)
    .filter((split) => differs(books, split))
    .map((split) => doubtOf(books, split));
