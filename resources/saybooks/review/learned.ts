// The learner, joined to these books: their coded rows, their chart and what was remembered.
import { takeApart } from '../coding/descriptor.ts';
import { type Coded, once, type Seen, wordingOf } from '../coding/history.ts';
import type { Known } from '../coding/knowledge.ts';
import { learnerOf, type Verdict } from '../coding/learner.ts';
import type { Trade } from '../coding/trades.ts';
import { categoriesInWords } from '../questions/category-in-words.ts';
import { allTold } from '../questions/said.ts';
import { shortened, sum } from '../registry/wording.ts';
import type { Books } from '../store/books.ts';
import { type Categories, type Category, isTransfer } from './categories.ts';
import { answerOf, chartOf } from './chart-headings.ts';
import { leadingPart, type Part, partsOf } from './coding.ts';
import { kindsElsewhere } from './other-clients.ts';
import { instead, type Suggestion } from './prefill.ts';
import { txnById } from './rows.ts';
import { codedRows, type Waiting } from './waiting.ts';

const isSplit = (answer: string) => /^\d+\+/.test(answer);

export const seen = (row: Waiting): Waiting & Seen => ({ ...row, wording: wordingOf(row.description) });

export type Learned = Suggestion & Pick<Verdict, 'basis'>;

export type Learning = ReturnType<typeof learningFrom>;

export function learningFrom(
  books: Books,
  categories: Categories,
  kinds?: Record<string, string>,
  coded = codedRows(books),
) {
  const chart = chartOf(categories, coded);
  const partsIn = once((id: number) => partsOf(books, categories, txnById(books, id)));
  /** For a split, the category of its largest part. */
  const categoryOf = once((answer: string): Category => {
    if (!isSplit(answer))
      return answer[0] === '@' ? categories.away(answer.slice(1)) : categories.stored(Number(answer))!;
    const { id } = coded.find((row) => row.answer === answer)!;
    return leadingPart(partsIn(id), txnById(books, id)).category;
  });
  const sales = [{ key: answerOf(categories.forRole('sales')), suits: 1, fit: 1 }];
  const { judge, nearest } = learnerOf({
    coded,
    fitsOf: (trade, isOut) => (isOut ? chart.forTrade(trade) : trade === 'processor' ? sales : []),
    lent: once((answer: string) => {
      const category = categoryOf(answer);
      const { type, role } = category.account;
      return (type === 'income' || type === 'expense') && role !== 'undeposited'
        ? answerOf(category)
        : undefined;
    }),
    elsewhere: kindsElsewhere(kinds),
  });

  const vendors = new Map(
    books
      .all<{ name: string; category_id: number; elsewhere: string | null; exceptions: number }>(
        'SELECT * FROM vendor',
      )
      .map((vendor) => [vendor.name.toLowerCase(), vendor]),
  );
  const hasRows = new Set(vendors.size > 0 ? coded.map(({ vendor }) => vendor) : []);
  const memories = new Map<Coded[] | string, Category | undefined>();
  /** "From now on" holds for rows that go the same way, until two more of them have been coded otherwise. */
  function remembered(row: Waiting, own: Coded[]): Category | undefined {
    const key = own.length > 0 ? own : `${row.amount < 0}${row.vendor}`;
    if (memories.has(key)) return memories.get(key);
    const vendor = row.payee_id === null ? undefined : vendors.get(row.vendor.toLowerCase());
    const category = vendor && categories.stored(vendor.category_id, vendor.elsewhere);
    const others = category ? own.filter(({ answer }) => answer !== answerOf(category)).length : 0;
    const holds = hasRows.has(row.vendor)
      ? others < own.length && others - (vendor?.exceptions ?? 0) < 2
      : row.amount < 0 === (category?.account.type !== 'income');
    return memories.set(key, holds ? category : undefined).get(key);
  }

  /** The parts of the split that is most like this row, in proportion. */
  function splitLike(row: Waiting, rows: Coded[]): Part[] | undefined {
    const same = rows.find(({ amount }) => amount === row.amount);
    const like = same ?? (rows.length > 1 ? rows[0] : undefined);
    if (!like || partsIn(like.id).some(({ category }) => category.account.role === 'undeposited'))
      return undefined;
    const [first, ...rest] = partsIn(like.id).map(({ category, amount }) => ({
      category,
      amount: Math.round((amount * row.amount) / like.amount),
    }));
    return [{ ...first!, amount: row.amount - sum(rest, ({ amount }) => amount) }, ...rest].filter(
      ({ amount }) => amount,
    );
  }

  const isRefund = (row: Waiting) =>
    categories.stored(row.account_id)?.account.kind === 'card' ||
    /\b(refund|return|reversal)/i.test(row.description) ||
    takeApart(row.description).way === 'card';

  const made = new Map<Verdict, { account: number; found: Learned }>();
  function suggest(row: Waiting & Seen, given?: Known): Learned {
    const verdict = judge(row, given);
    const earlier = made.get(verdict);
    if (earlier?.account === row.account_id) return earlier.found;
    const found = suggestion(row, verdict, given);
    if (!isSplit(verdict.answers[0] ?? '')) made.set(verdict, { account: row.account_id, found });
    return found;
  }

  function suggestion(row: Waiting & Seen, verdict: Verdict, given?: Known): Learned {
    const { answers, own, basis } = verdict;
    if (row.amount > 0 && basis !== 'own' && row.payee_id !== null && isRefund(row)) {
      const bought = suggest({ ...row, amount: -row.amount });
      if (bought.category?.account.type === 'expense' && bought.basis !== 'habit') {
        const confidence = bought.confidence === 'guess' ? 'guess' : 'likely';
        const source = confidence === 'guess' ? 'A guess: a refund' : 'A refund, coded as its purchases are';
        return { ...bought, parts: undefined, always: false, confidence, source };
      }
    }

    const memory = remembered(row, own);
    const [first = ''] = answers;
    const filed = basis !== 'own' && !given && row.file_category && chart.named(row.file_category);
    const isException =
      basis === 'own' &&
      own.some((one) => one.amount === row.amount && one.answer === first) &&
      isSplit(first);
    const stated = memory && !isException ? answerOf(memory) : filed && row.amount < 0 ? filed : undefined;
    const ranked = [...new Set([...(stated ? [stated] : []), ...answers].map(categoryOf))].filter(
      ({ account }) => account.id !== row.account_id,
    );
    const isProposed =
      (stated ?? (basis !== 'nothing' && first)) && ranked[0] === categoryOf(stated ?? first);
    const found: Learned = {
      category: isProposed ? ranked[0] : undefined,
      others: isProposed ? ranked.slice(1, 3) : ranked,
      source: verdict.reason,
      confidence: verdict.confidence,
      // What is accepted for a new payee is remembered, as it would be if it had been typed.
      always: own.length === 0 && row.payee_id !== null && basis !== 'habit',
      isMixed: verdict.isOdd || own.slice(0, 8).some(({ answer }) => answer !== own[0]!.answer),
      isHunch: basis === 'habit' && !stated,
      basis,
    };
    if (!isProposed) return { ...found, basis: 'nothing', source: '', confidence: 'guess', always: false };
    if (stated && !memory)
      return { ...found, basis: 'trade', source: 'The file’s own category', confidence: 'likely' };
    if (stated) {
      const isEarned = stated === first && basis === 'own' && verdict.confidence !== 'guess';
      const source = isEarned && own.length > 2 ? verdict.reason : 'Remembered';
      return {
        ...found,
        basis: 'own',
        source,
        confidence: isEarned ? verdict.confidence : 'likely',
        always: true,
        isRemembered: true,
      };
    }
    if (!isSplit(first)) return found;
    // The shares of a split change more often than its accounts, as a loan's interest does.
    const splits = own.filter(({ answer }) => answer === first);
    const parts = splitLike(row, splits);
    const repeats = (one: Coded) =>
      String(partsIn(one.id).map(({ amount }) => amount)) === String(parts?.map(({ amount }) => amount));
    const isSame = splits.length > 1 && splits.slice(0, 2).every(repeats);
    if (!parts) return { ...found, source: 'A guess: most of an earlier split', confidence: 'guess' };
    return {
      ...found,
      parts,
      confidence: found.confidence === 'sure' && !isSame ? 'likely' : found.confidence,
    };
  }

  /** What would be proposed if the payee were of this kind. */
  const suggestAs = (row: Waiting, trade: Trade) => suggest(seen(row), { trade, by: 'name', trust: 1 });

  const told = allTold(books);
  const toldOf = Map.groupBy(told, ({ payee_id }) => payee_id);
  /** The client's latest words on a row of this payee that went the same way. */
  const saidOf = ({ payee_id, amount }: Waiting) =>
    payee_id === null ? undefined : toldOf.get(payee_id)?.find((one) => one.amount < 0 === amount < 0)?.text;
  function inWords(row: Waiting, said: string) {
    const ofTrade = (trade: Trade) => {
      // A stranger of that trade, so that this payee's own rows do not answer for the words.
      const { basis, category } = suggestAs(
        { ...row, amount: -Math.abs(row.amount), vendor: '?', payee_id: 0 },
        trade,
      );
      return basis === 'trade' ? category : undefined;
    };
    return categoriesInWords(said, row, { categories, told, ofTrade });
  }
  const meanings = new Map<string, Category[]>();

  /** Until a payee has coded rows, what the client said of it comes first. */
  function suggestOrTold(row: Waiting & Seen): Learned {
    const found = suggest(row);
    const said = found.basis === 'own' ? undefined : saidOf(row);
    if (!said) return found;
    const key = `${row.amount < 0}${said}`;
    const [category, ...others] = meanings.get(key) ?? meanings.set(key, inWords(row, said).found).get(key)!;
    if (!category) return found;
    const source = `A guess: the client said “${shortened(said, 60)}”`;
    const rest = instead({ ...found, others: [...others, ...found.others] }, category);
    return {
      category,
      source,
      confidence: 'guess',
      others: [...new Set(rest)],
      always: false,
      basis: 'trade',
    };
  }

  return {
    suggest: suggestOrTold,
    suggestAs,
    saidOf,
    inWords,
    /** A few coded payees that are like this one, as a model is shown them. */
    examples: (row: Waiting) =>
      [...new Set(nearest(seen(row)))]
        .map(({ rows: [last] }) => ({ vendor: last!.vendor, category: categoryOf(last!.answer) }))
        .filter(({ category }) => !isTransfer(category))
        .slice(0, 3),
  };
}
