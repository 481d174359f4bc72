// A journal entry, a payment or a bill that may have been typed a second time.
import { voidBill } from '../bills/void.ts';
import { paymentById } from '../invoices/applications.ts';
import { cancel } from '../invoices/post-payment.ts';
import { cancelEntry } from '../ledger/entries.ts';
import type { Entry } from '../ledger/postings.ts';
import type { Books } from '../store/books.ts';
import { idOf } from '../store/ids.ts';
import { type Doubt, doubtId, type DoubtKind } from './doubt.ts';
import { TYPED, typedSide } from './typed.ts';

/** `mark` is what tells two apart, where both have one. `is_spare`: nothing rests on it that shows it to be real. */
type Typed = Entry & { own_id: number; alike: string; mark: string | null; is_spare: number };

const LINES = `(SELECT group_concat(line) FROM (SELECT account_id || ' ' || amount || currency || coalesce(payee_id, '') AS line
  FROM posting WHERE entry_id = entry.id ORDER BY line))`;

const SORTS: { what: string; sql: string; remove: (books: Books, one: Typed, reason: string) => unknown }[] =
  [
    {
      what: 'journal entries have the same day and lines',
      // Two monthly series of one amount, such as two machines' depreciation, are told apart by their memos.
      sql: `SELECT entry.*, id AS own_id, date || ${LINES} AS alike, 1 AS is_spare,
        iif(repeats_id OR EXISTS (SELECT 1 FROM entry later WHERE later.repeats_id = entry.id), memo, NULL) AS mark
      FROM entry WHERE kind = 'manual' AND ${TYPED}`,
      remove: cancelEntry,
    },
    {
      what: 'payments have the same customer, amount and day',
      sql: `SELECT entry.*, payment.id AS own_id, concat_ws(' ', customer_id, amount, currency, received_on) AS alike, reference AS mark,
        txn_id IS NULL AND (SELECT total(amount) FROM application WHERE payment_id = payment.id) = 0 AS is_spare
      FROM payment CROSS JOIN entry ON subject = format('P-%04d', payment.id) AND entry.kind = 'payment'
      WHERE payment.kind = 'payment' AND void_reason IS NULL AND NOT from_row
        AND NOT EXISTS (SELECT 1 FROM payment back WHERE back.gives_back_id = payment.id AND back.void_reason IS NULL)`,
      remove: (books, { own_id }, reason) => cancel(books, paymentById(books, own_id), reason),
    },
    {
      what: 'bills have the same vendor, day and lines',
      sql: `SELECT entry.*, bill.id AS own_id, bill.date || ${LINES} AS alike, number AS mark,
        bill.id NOT IN (SELECT bill_id FROM bill_payment) AS is_spare
      FROM bill JOIN entry ON entry.id = entry_id WHERE void_reason IS NULL AND entry.move_id IS NULL`,
      remove: (books, { own_id }, reason) => voidBill(books, own_id, reason),
    },
  ];

export const typedTwice: DoubtKind = (books) =>
  SORTS.flatMap(({ what, sql, remove }) =>
    [...Map.groupBy(books.all<Typed>(sql), ({ alike }) => alike).values()].flatMap((alike) => {
      const [first, ...others] = alike.sort((a, b) => a.is_spare - b.is_spare || a.id - b.id) as [Typed];
      return (others as Typed[])
        .filter(({ is_spare, mark }) => is_spare && (!mark || !first.mark || mark === first.mark))
        .map((spare): Doubt => {
          const sides = [first, spare].map((one) => typedSide(books, one));
          return {
            id: doubtId('duplicate', idOf('entry', first.id), idOf('entry', spare.id)),
            kind: 'duplicate',
            why: `These two ${what}.`,
            from: spare.date,
            to: spare.date,
            sides,
            answers: [
              {
                value: 'same',
                label: `They are one: void ${sides[1]!.id}`,
                settle: () => void remove(books, spare, `It repeats ${sides[0]!.id}`),
              },
            ],
          };
        });
    }),
  );
