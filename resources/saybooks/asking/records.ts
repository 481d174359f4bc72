// The records that a name may mean, however loosely it is typed.
import { distance } from 'fastest-levenshtein';
import { isPrintedIn } from '../coding/payee-names.ts';
import { tradeInWords } from '../coding/trade-words.ts';
import { companyOf } from '../invoices/company.ts';
import { type Account, allAccounts, takesStatements } from '../ledger/accounts.ts';
import { subtypeOf } from '../ledger/subtypes.ts';
import { abbreviates, folded } from '../registry/names.ts';
import { categoriesOf } from '../review/categories.ts';
import { chartOf } from '../review/chart-headings.ts';
import type { Txn } from '../review/rows.ts';
import { vendorIn } from '../review/vendors.ts';
import { containing } from '../spending/transactions.ts';
import type { Books } from '../store/books.ts';
import { idOf, numberIn } from '../store/ids.ts';

export type Named = {
  name: string;
  used: boolean;
  /** It says how the money went, as "Zelle" does, so it narrows the other names and adds no rows to them. */
  narrows?: true;
} & (
  | { kind: 'category' | 'account'; account: Account }
  | { kind: 'payee'; customer: boolean }
  | { kind: 'check' | 'row'; ids: number[] }
  | { kind: 'words' }
);

/** One way to read a name: a record, all the accounts of a kind, or with no records the whole books. */
export interface Meaning {
  records: Named[];
  /** For a word such as "income", which names a side of the books. */
  side?: 'income' | 'expense';
}

/** What a name fits, best first. `best` holds those that fit equally well. */
export interface Fit {
  typed: string;
  best: Meaning[];
  others: Meaning[];
  /** The name is the record's own, or whole words of it. */
  exact: boolean;
  /** Some of its words fit nothing. */
  partial: boolean;
}

export const EVERYTHING = 'everything';

/** Words that say nothing of which record is meant. A name of these alone is the whole books. */
const GENERIC = new Set(
  `the a my our all any of in on at to from for and ${EVERYTHING} total overall business company money
   account category vendor payee supplier customer client transaction row payment charge purchase bill invoice
   spend spending spent cost expense income profit net gross balance`.split(/\s+/),
);

const singular = (word: string) =>
  word.length > 3 ? word.replace(/ies$/, 'y').replace(/(?<=x)es$|(?<!s)s$/, '') : word;
const wordsOf = (name: string) => folded(name).split(' ').filter(Boolean).map(singular);
const telling = (words: string[]) => words.filter((word) => !GENERIC.has(word));

const sorted = (word: string) => word.split('').sort().join('');
const isTypo = (typed: string, word: string) =>
  typed.length > 3 &&
  typed[0] === word[0] &&
  distance(typed, word) <= (word.length > 7 || sorted(typed) === sorted(word) ? 2 : 1);
const begins = (typed: string, word: string) => typed.length > 2 && word.startsWith(typed);

const checkNumberOf = (row: Txn) =>
  Number(row.check_number ?? /^Check (\d+)$/.exec(vendorIn(row.description))?.[1]);

const KINDS: [name: RegExp, fits: (account: Account) => boolean][] = [
  [/^(credit )?card$/, ({ kind }) => kind === 'card'],
  [/^bank$/, ({ kind }) => kind === 'bank'],
  [/^cash$/, (account) => subtypeOf(account) === 'cash'],
  [/^loan$/, (account) => subtypeOf(account) === 'long_term_debt'],
  [/^(unreviewed|uncategori[sz]ed)$/, ({ role }) => role === 'uncategorised'],
];
const SIDES = { income: 'income', revenue: 'income', deposit: 'income', expense: 'expense' } as const;

export type Records = ReturnType<typeof recordsOf>;

export function recordsOf(books: Books) {
  const accounts = allAccounts(books).map((account): Named => ({
    kind: takesStatements(account) ? 'account' : 'category',
    name: account.name,
    account,
    used:
      takesStatements(account) ||
      Boolean(books.get('SELECT 1 FROM posting WHERE account_id = ?', account.id)),
  }));
  // A row with no payee goes by its label, such as "Monthly service fee".
  const payees = books
    .all<{ name: string; customer: number }>(
      `SELECT name, max(customer) AS customer FROM (SELECT name, 1 AS customer FROM customer
         UNION ALL SELECT DISTINCT vendor, 0 FROM txn
         UNION ALL SELECT name, 0 FROM payee WHERE id IN (SELECT payee_id FROM posting WHERE payee_id IS NOT NULL))
       WHERE name <> '' GROUP BY name`,
    )
    .map(({ name, customer }): Named => ({ kind: 'payee', name, customer: customer === 1, used: true }));
  const labels = new Set(
    books
      .all<{ vendor: string }>(
        "SELECT DISTINCT vendor FROM txn WHERE payee_id IS NULL OR status IN ('transfer', 'fee')",
      )
      .map(({ vendor }) => vendor),
  );
  const all = [...accounts, ...payees].map((record) => ({ record, own: wordsOf(record.name) }));
  const alone = (record: Named): Meaning => ({ records: [record] });
  const where = (test: (own: string[], record: Named) => boolean) =>
    all.filter(({ own, record }) => test(own, record)).map(({ record }) => alone(record));
  const isLabel = (record: Named) => record.kind === 'payee' && labels.has(record.name);
  /** Nobody means the books' own account of opening balances by the start of its name. */
  const isOwnMade = (record: Named) => 'account' in record && record.account.role === 'opening';
  const aboutOf = (record: Named) =>
    record.kind === 'category' ? record.account.about.split(/[,;]/).map(wordsOf) : [];

  function byNumber(typed: string): Meaning[] {
    const row = numberIn('txn', typed);
    if (row) return [alone({ kind: 'row', name: idOf('txn', row), ids: [row], used: true })];
    const [, digits] = /^\D*?0*(\d+)\D*$/.exec(typed) ?? [];
    if (!digits) return [];
    const ids = books
      .all<Txn>('SELECT * FROM txn WHERE instr(check_number, @digits) OR instr(description, @digits)', {
        digits,
      })
      .filter((one) => checkNumberOf(one) === Number(digits))
      .map(({ id }) => id);
    if (ids.length > 0) return [alone({ kind: 'check', name: digits, ids, used: true })];
    return where(
      (_, one) =>
        'account' in one &&
        [one.account.last4, one.account.code].some((own) => own && Number(own) === Number(digits)),
    );
  }

  function everyCheck(): Meaning[] {
    const ids = books
      .all<Txn>("SELECT * FROM txn WHERE check_number IS NOT NULL OR description GLOB '*[0-9]*'")
      .filter((one) => checkNumberOf(one) > 0)
      .map(({ id }) => id);
    return [alone({ kind: 'row', name: 'Checks', ids, used: true })];
  }

  function ofKind(words: string[]): Meaning[] {
    const fits = KINDS.find(([name]) => name.test(words.join(' ')))?.[1];
    const records = accounts.filter((one) => 'account' in one && fits?.(one.account));
    const used = records.filter((one) => one.used);
    return records.length > 0 ? [{ records: used.length > 0 ? used : records }] : [];
  }

  function inRows(typed: string): Meaning[] {
    const found =
      typed.length > 2 &&
      books.get(
        "SELECT 1 FROM txn WHERE description LIKE @text ESCAPE '\\' OR note LIKE @text ESCAPE '\\' OR memo LIKE @text ESCAPE '\\'",
        { text: containing(typed) },
      );
    return found ? [alone({ kind: 'words', name: typed, used: true })] : [];
  }

  /** The ways in which a name may fit, surest first. The first `SURE` take it whole, with nothing guessed. */
  const SURE = 8;
  /** The last ones take only a word of it. */
  const PARTIAL = 2;
  function ways(typed: string): (() => Meaning[])[] {
    const [given, words] = [wordsOf(typed), telling(wordsOf(typed))];
    const [, payee] = /^payee (.+)/.exec(typed) ?? [];
    const isWhole = (own: string[]) =>
      own.join('') === given.join('') || (words.length > 0 && own.join('') === words.join(''));
    const has = (own: string[], like = (a: string, b: string) => a === b) =>
      words.length > 0 && words.every((word) => own.some((one) => like(word, one)));
    const side = Object.entries(SIDES).find(
      ([word]) => given.includes(word) && words.every((one) => one === word),
    )?.[1];
    const isAmong = (word = '') =>
      word.length > 3 && words.some((one) => one === word || (word.length > 5 && isTypo(one, word)));
    const isAll = words.length === 0 || folded(typed) === folded(companyOf(books)?.name ?? '');
    const isChecks = /^(by )?che(ck|que)$/.test(words.join(' ')) && !given.includes('account');
    return [
      () => where((_, one) => one.kind === 'payee' && one.name === payee),
      () => byNumber(typed),
      () => where((own, one) => one.kind !== 'payee' && one.used && isWhole(own)),
      () => (side ? [{ records: [], side }] : isChecks ? everyCheck() : ofKind(words)),
      () => where((own, one) => isWhole(own) && one.kind !== 'payee'),
      () =>
        isAll
          ? where((own) => own.join() === given.join())
              .concat({ records: [] })
              .slice(0, 1)
          : where((own, one) => isWhole(own) && !isLabel(one)),
      // What a bank prints for a transfer or a fee often repeats an account's name, which is what is meant.
      () =>
        where(
          (own, one) => has(own) && !isLabel(one) && (one.kind !== 'payee' || telling(own)[0] === words[0]),
        ),
      () => where(isWhole),
      () =>
        where((_, one) =>
          aboutOf(one).some((phrase) => words.length > 0 && telling(phrase).join() === words.join()),
        ),
      () => where((own, one) => has(own) && !isLabel(one)),
      () =>
        where(
          (own, one) =>
            !isLabel(one) &&
            !isOwnMade(one) &&
            (has(own, begins) || abbreviates(one.name, typed) || abbreviates(typed, one.name)),
        ),
      () =>
        where(
          (own, one) =>
            !isLabel(one) &&
            (has(own, (a, b) => a === b || isTypo(a, b)) || isTypo(words.join(''), own.join(''))),
        ),
      () =>
        where(
          (own, one) =>
            one.kind === 'payee' &&
            telling(own).length > 0 &&
            telling(own).every((word) => words.includes(word)),
        ),
      () => where((own) => telling(own).length > 0 && telling(own).every((word) => words.includes(word))),
      () => where((own, one) => one.kind === 'category' && has([...own, ...aboutOf(one).flat()])),
      () => inRows(typed),
      () => where((own) => has(own)),
      // Stray words round a name: a payee's first word, or else any word of an account's.
      () =>
        where(
          (own, one) => one.kind === 'payee' && !isLabel(one) && own.length > 0 && isAmong(telling(own)[0]),
        ),
      () => where((own, one) => one.kind !== 'payee' && telling(own).some(isAmong)),
    ];
  }

  /** The words are a payee's name and more, just as the bank prints them on every one of its rows. */
  function isAsPrinted(typed: string, [only, second]: Meaning[]): boolean {
    const payee = only?.records[0];
    if (second || payee?.kind !== 'payee' || !isPrintedIn(payee.name, typed)) return false;
    const rows = books.all<Pick<Txn, 'description'>>(
      'SELECT description FROM txn WHERE vendor = ?',
      payee.name,
    );
    return rows.length > 0 && rows.every(({ description }) => isPrintedIn(typed, description));
  }

  /** With `only`, a meaning is one record that passes it. */
  function fit(typed: string, { sure, only }: { sure?: true; only?: (record: Named) => boolean } = {}): Fit {
    const every = ways(typed);
    const found = every
      .slice(0, sure && SURE)
      .map((way) => (only ? way().flatMap(({ records }) => records.filter(only).map(alone)) : way()));
    const first = found.findIndex((meanings) => meanings.length > 0);
    const best = found[first] ?? [];
    const key = ({ records }: Meaning) => records.map(({ kind, name }) => `${kind} ${name}`).join();
    const others = new Map(
      found
        .slice(0, every.length - PARTIAL - 2)
        .flat()
        .map((meaning) => [key(meaning), meaning]),
    );
    for (const meaning of best) others.delete(key(meaning));
    return {
      typed,
      best,
      others: [...others.values()],
      exact: first >= 0 && (first < SURE || isAsPrinted(typed, best)),
      partial: first >= every.length - PARTIAL,
    };
  }

  /** A fit for each name of a list. A name may itself hold a comma or an "and", so the longest run that is one wins. Initials such as A/R are not parted. */
  function fitAll(typed: string): Fit[] {
    const pieces = typed.split(/(\s*(?!(?<=\b\w)[/&]\w\b)[,;+/&]\s*(?:and\s+)?|\s+(?:and|or)\s+)/i);
    const fits: Fit[] = [];
    for (let at = 0; at < pieces.length; at += 2) {
      const start = at;
      const run = (end: number) =>
        pieces
          .slice(start, end + 1)
          .join('')
          .trim();
      let end = Math.min(pieces.length - 1, at + 6);
      while (end > at && fit(run(end), { sure: true }).best.length === 0) end -= 2;
      if (run(end)) fits.push(fit(run(end)));
      at = end;
    }
    return fits;
  }

  /** The expense that suits a word of a trade, as Rent does "landlord". */
  function ofTrade(typed: string): Named[] {
    const trade = tradeInWords(typed);
    const [fitting] = trade ? chartOf(categoriesOf(books), []).forTrade(trade) : [];
    return accounts.filter((one) => 'account' in one && String(one.account.id) === fitting?.key);
  }

  /** Names to offer for one that fits nothing, nearest first. */
  function nearest(typed: string): Named[] {
    const words = telling(wordsOf(typed));
    const far = (own: string[]) =>
      Math.min(
        ...words.flatMap((word) => own.map((one) => distance(word, one) / Math.max(word.length, one.length))),
      );
    const spelledAlike = all
      .filter(({ record }) => !isLabel(record))
      .map(({ record, own }) => ({ record, far: far([...own, ...aboutOf(record).flat()]) }))
      .filter((one) => one.far < 0.45)
      .sort((a, b) => a.far - b.far)
      .map(({ record }) => record);
    return [...new Set([...ofTrade(typed), ...spelledAlike])];
  }

  /** The words that name a record and no other. */
  function spelled({ kind, name }: Pick<Named, 'kind' | 'name'>): string {
    if (kind === 'check') return `check ${name}`;
    const [meant, second] = kind === 'payee' ? fit(name, { sure: true }).best : [];
    return kind !== 'payee' || (!second && meant?.records[0]?.kind === kind) ? name : `payee ${name}`;
  }

  /** The same text for two records that have the very same rows. */
  function rowsKey(record: Named): string {
    const rows =
      'account' in record
        ? books.all(
            'SELECT DISTINCT txn_id AS id FROM posting WHERE account_id = ? ORDER BY 1',
            record.account.id,
          )
        : books.all('SELECT id FROM txn WHERE vendor = ? ORDER BY 1', record.name);
    return rows.length > 0 && !('customer' in record && record.customer)
      ? JSON.stringify(rows)
      : `${record.kind} ${record.name}`;
  }

  return { accounts, payees: payees.filter((one) => !isLabel(one)), fit, fitAll, nearest, spelled, rowsKey };
}
