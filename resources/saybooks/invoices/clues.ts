// What a row's words say of who paid, and for what.
import { takeApart } from '../coding/descriptor.ts';
import { folded } from '../registry/names.ts';
import type { Books } from '../store/books.ts';

export interface Clues {
  /** The customers whose names it prints. */
  customers: number[];
  /** The printed numbers of the invoices that it plainly quotes. */
  invoices: string[];
  /** Whether this number or reference is among its words, which a short one can be by chance. */
  holds: (reference: string) => boolean;
  /** Who the money came through, or went to. A bare deposit or check names nobody. */
  party: 'nobody' | 'processor' | 'stranger';
  saysRefund: boolean;
  saysReturned: boolean;
}

const LEGAL_FORM = /^(the|and|inc|llc|llp|ltd|limited|corp|corporation|co|company|plc|pty|gmbh)$/;
const PROCESSOR =
  /\b(stripe|paypal|square|intuit|gocardless|sumup|zettle|payout|merchant|merch|bankcard|settlement)\b/;
const RETURNED = /\b(return|returned|rtn|nsf|unpaid|bounced|dishonou?red|charge ?back|reversal|reversed)\b/;

const nameWords = (name: string) =>
  folded(name)
    .split(' ')
    .filter((word) => !LEGAL_FORM.test(word));

/** Banks cut names short. */
const begins = (word: string, printed: string) =>
  printed === word || (printed.length > 2 && word.startsWith(printed));

function customerFinder(books: Books) {
  const starts = books
    .all<{ id: number; name: string }>('SELECT id, name FROM customer')
    .map(({ id, name }) => ({ id, own: nameWords(name), whole: folded(name).replaceAll(' ', '') }))
    .flatMap((one) =>
      [...new Set([one.own[0], one.own.join(''), one.whole])].map((start) => ({ ...one, start })),
    );
  const byStart = Map.groupBy(starts, ({ start }) => start);
  return (words: string[], payee: string | null): number[] => {
    const scored = words.flatMap((word) =>
      (byStart.get(word) ?? []).flatMap(({ id, own }) => {
        const found =
          word !== own[0] ? own : own.filter((one) => words.some((printed) => begins(one, printed)));
        // One word of a longer name counts only where the row names nothing else: "Harbor", but not "Harbor Freight".
        const isEnough =
          found.length >= Math.min(2, own.length) || nameWords(payee ?? '').join() === found.join();
        return isEnough ? [{ id, score: found.length + Number(found.length === own.length) }] : [];
      }),
    );
    const best = Math.max(...scored.map(({ score }) => score));
    return [...new Set(scored.filter(({ score }) => score === best).map(({ id }) => id))];
  };
}

/** Letters and figures apart, and no leading zeros: "INV0042" and "inv-42" are both "inv 42". */
const spelled = (text: string) =>
  ` ${folded(text)
    .replace(/(?<=\d)(?=\p{L})|(?<=\p{L})(?=\d)/gu, ' ')
    .replace(/\b0+(?=\d)/g, '')
    .replace(/\binv(oices?)?( no| number)?\b/g, 'inv')} `;

export function clueReader(books: Books): (description: string) => Clues {
  const customersIn = customerFinder(books);
  const issued = books
    .all<{ number: string; customer_id: number }>(
      "SELECT number, customer_id FROM invoice WHERE state = 'issued'",
    )
    .map((invoice) => ({ ...invoice, phrase: spelled(invoice.number) }));
  const byFigures = Map.groupBy(issued, ({ phrase }) => /(\d+)\D*$/.exec(phrase)?.[1]);

  const spellings = new Map<string, string>();
  const spelling = (reference: string) =>
    spellings.get(reference) ?? spellings.set(reference, spelled(reference)).get(reference)!;

  return (description) => {
    const [plain, text] = [folded(description), spelled(description)];
    const { payee } = takeApart(description);
    const customers = customersIn(plain.split(' '), payee);
    const listed = [...text.matchAll(/ inv((?: (?:and )?\d+)+)/g)].flatMap(([, run]) => run!.split(' '));
    const invoices = [...new Set(text.match(/\d+/g))].flatMap((figures) =>
      (byFigures.get(figures) ?? []).filter(({ phrase, customer_id }) => {
        const isTheirs = customers.includes(customer_id);
        // A customer may quote a number of their own.
        if (customers.length > 0 && !isTheirs) return false;
        if (text.includes(phrase) && (/\p{L}/u.test(phrase) || (isTheirs && figures.length > 2))) return true;
        return listed.includes(figures) && (listed[0] === figures || figures.length > 2);
      }),
    );
    return {
      customers,
      invoices: invoices.map(({ number }) => number),
      holds: (reference) => spelling(reference).trim().length > 2 && text.includes(spelling(reference)),
      party: PROCESSOR.test(plain) ? 'processor' : payee === null ? 'nobody' : 'stranger',
      saysRefund: /\b(refund|overpayment)\b/.test(plain),
      saysReturned: RETURNED.test(plain),
    };
  };
}
