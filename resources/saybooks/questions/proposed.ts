// The payee and category that an answer suggests for its row.
import { once } from '../coding/history.ts';
import { merchantIn } from '../coding/merchants.ts';
import { payeeKey } from '../coding/payee-names.ts';
import { allPayees } from '../payees/payees.ts';
import { folded } from '../registry/names.ts';
import { categoriesOf } from '../review/categories.ts';
import { learningFrom, seen } from '../review/learned.ts';
import { txnById } from '../review/rows.ts';
import type { Books } from '../store/books.ts';
import type { Question } from './open.ts';
import type { Said } from './said.ts';

const LONGEST_NAME = 120;
/** Words with capitals, after one that says whom the money went to or came from, or as an answer's first clause. */
const NAMED =
  /(?:\b(?:[Tt]o|[Ff]rom|[Pp]aid|[Pp]ay|[Aa]t|is|was|[Tt]hat['’]?s) +|^(?=\S+ \p{Lu}))(\p{Lu}[\p{L}'’-]+(?: (?:& )?\p{Lu}[\p{L}'’-]*){0,4})/u;

export function answerProposer(books: Books) {
  const categories = categoriesOf(books);
  const learning = learningFrom(books, categories);
  const payees = allPayees(books);
  const byKey = new Map(payees.map((payee) => [payeeKey(payee.name), payee]));
  const spelled = once(() =>
    payees
      .map(({ name }) => ({ name, words: ` ${folded(name)} ` }))
      .sort((a, b) => b.words.length - a.words.length),
  );

  function nameIn({ who, text }: Said): string | undefined {
    const words = ` ${folded(text)} `;
    // A payee's name of one word may be any word, so the client must have written it as a name.
    const known = spelled(0).find(
      (one) => words.includes(one.words) && (one.name.includes(' ') || text.includes(one.name)),
    );
    const printed = NAMED.exec(text.replace(/^Paid /, 'paid '))?.[1];
    const isCategory = categories.offered.some(({ name }) => folded(name) === folded(printed ?? ''));
    return who.replace(/\s+/g, ' ') || known?.name || (isCategory ? undefined : printed);
  }

  return ({ id, amount, payee_id, vendor }: Question, said: Said) => {
    const typed = payee_id === null ? nameIn(said)?.slice(0, LONGEST_NAME).toWellFormed().trim() : vendor;
    const payee = typed ? byKey.get(payeeKey(typed)) : undefined;
    const merchant = typed ? merchantIn(typed) : undefined;
    const name = payee?.name ?? (merchant?.isWhole ? merchant.name : typed);
    const row = { ...txnById(books, id), amount, ...(name && { vendor: name, payee_id: payee?.id ?? 0 }) };
    const inWords = learning.inWords(row, said.text);
    const usual = learning.suggest(seen(row));
    const byPayee = name && !usual.isHunch && !usual.parts && usual.category;
    const [first, ...others] = new Set(
      [...inWords.found, ...(byPayee ? [byPayee] : [])].map((one) => one.name),
    );
    return {
      payee: name ?? null,
      category: first ?? null,
      others: others.slice(0, 2),
      source: inWords.found.length > 0 ? inWords.why : byPayee ? usual.source : '',
    };
  };
}
