// How each kind of file but the statement is handed to the books. Kinds go in this order.
import type { Attachment, FileKind } from '../../contract/attachment.ts';
import { type Done, NotDone, type TypedBooks } from '../../contract/books.ts';
import type { Json } from '../../contract/meta.ts';
import type { Answers } from '../../statements/kinds/answers.ts';

export interface Taking {
  /** Every call carries the files. */
  books: TypedBooks;
  /** The argument `text` of a tool that takes the file. */
  text: string;
  cards: Attachment[];
  /** The person pressed the card's button, and `details` is what its form gave. */
  confirmed: boolean;
  details: Json;
  /** The person said that the drop is this client's, and wants no questions. */
  vouched: boolean;
  /** Queues files that came inside this one, as a drop on the same client. */
  bring: (files: { name: string; path: string }[]) => Promise<unknown>;
}

export interface Taker {
  /** A sentence says why the file waits. */
  take(taking: Taking): Promise<Done | NotDone | string> | string;
  /** The client that a file names, from its reader's data. The books still check that it is theirs. */
  whose?(data: unknown): string | null;
  /** All waiting files of the kinds that share this entry go in one call. */
  together?: true;
  /** It goes after the drop's statements, since it is about their rows. */
  last?: true;
}

/** A client's first file of a kind needs the person's word, which is no fault of the file's. */
async function unlessAsking(attempt: Promise<Done | NotDone>) {
  const answer = await attempt;
  const faults = 'faults' in answer ? answer.faults : [];
  return faults.find(({ code }) => code === 'new-processor' || code === 'new-lines')?.text ?? answer;
}

export const TAKERS: Partial<Record<FileKind, Taker>> = {
  'old-books': {
    together: true,
    take: ({ books, text, details, confirmed, vouched }) =>
      confirmed || vouched
        ? books.attempt('gl_move_in', { ...details, text })
        : 'It waits for you to see what it would make.',
  },
  // These go by the accounts, the payees and the currency that the drop's statements bring.
  loan: {
    last: true,
    take: ({ books, text, details }) => books.attempt('gl_import_loan_statement', { ...details, text }),
  },
  register: {
    last: true,
    take: ({ books, text, details }) => books.attempt('purch_import_register', { ...details, text }),
  },
  bill: {
    last: true,
    take: ({ books, text, details, confirmed, vouched }) =>
      confirmed || vouched
        ? books.attempt('purch_import_bill', { ...details, text })
        : 'It waits for you to check it, and give it a category.',
  },
  processor: {
    last: true,
    take: ({ books, text, details, confirmed, vouched }) =>
      unlessAsking(
        books.attempt('purch_import_processor_report', {
          ...details,
          text,
          only_known: !confirmed && !vouched,
        }),
      ),
  },
  payroll: {
    last: true,
    take: ({ books, text, details, confirmed, vouched }) =>
      unlessAsking(
        books.attempt('gl_import_payroll', {
          ...details,
          text,
          accept: confirmed || vouched ? 'named' : 'mapped',
        }),
      ),
  },
  receipt: {
    last: true,
    take: ({ books, text, details, confirmed, vouched }) =>
      confirmed || vouched
        ? books.attempt('purch_add_receipt', { ...details, text })
        : 'It waits for you to keep it.',
  },
  answers: {
    last: true,
    whose: (data) => (data as Answers).client,
    async take({ books, text, bring }) {
      const kept = await books.attempt('gl_import_answers', { text });
      if (!(kept instanceof NotDone) && kept.result.statements.length > 0)
        await bring(kept.result.statements);
      return kept;
    },
  },
};
