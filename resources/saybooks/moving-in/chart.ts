// Gives each of their accounts a place in the chart: one that the books have, or a new one.
import { matchAccounts } from '../../../src/statements/old-books/combine.ts';
import { guessKinds, type Verdict } from '../../../src/statements/old-books/guess-kinds.ts';
import {
  fullName,
  type Kind,
  type OldAccount,
  type OldBooks,
  TYPE_OF,
} from '../../../src/statements/old-books/old-books.ts';
import { type Account, accountById, accountNamed, allAccounts, type Role } from '../ledger/accounts.ts';
import { addAccount, changeAccount, DEEPEST } from '../ledger/add-account.ts';
import { chartOrder, pathOf } from '../ledger/chart-order.ts';
import { removeFromChart, whatKeeps } from '../ledger/remove-account.ts';
import { groupOf, subtypeOf } from '../ledger/subtypes.ts';
import { withoutCardNumbers } from '../registry/card-numbers.ts';
import { folded } from '../registry/names.ts';
import { shortened } from '../registry/wording.ts';
import { lastFour } from '../statements/labels.ts';
import type { Books } from '../store/books.ts';
import { columnsFor, kindOf, mayBecome, setKind } from './kinds.ts';
import { bankTwins } from './same-bank.ts';

/** The person's word on one of their accounts. */
export interface Choice {
  kind?: Kind | undefined;
  /** Null for a new account. */
  same?: Account | null | undefined;
}

export interface Placement {
  theirs: string;
  account: Account;
  isNew: boolean;
}

/** Other programs' names for the accounts that the books post to themselves. */
const ROLES: [Role, RegExp][] = [
  ['opening', /^opening bal\w*( equity)?$/],
  ['receivable', /^(accounts receivable|a r|(trade )?debtors)\b/],
  ['undeposited', /^(undeposited funds|payments to deposit)$/],
  ['tax', /^(sales tax|vat|gst)( payable)?$/],
  ['fees', /^bank (service )?(charges|fees)\b/],
  ['interest', /^interest (expense|paid)$/],
  ['interest-earned', /^interest (income|received)$/],
];
const CONTRA = /\b(accum\w*|allowances?|discounts?|refunds?|returns|draws?|drawings|distributions?)\b/;

const isUnused = (books: Books, account: Account) => !account.former_name && !whatKeeps(books, account);

/** Each account of ours that one of theirs is. */
function knownAccounts(
  books: Books,
  old: OldBooks,
  verdicts: Verdict[],
  choices: Choice[],
): (Account | undefined)[] {
  const banks = bankTwins(books, old, verdicts);
  const told = old.accounts.map((_account, at) =>
    choices[at]?.same === undefined ? banks[at] : choices[at].same,
  );
  const chart = chartOrder(books).filter(({ id }) => !told.some((one) => one?.id === id));
  const labels = old.accounts.map((account, at) => ({ ...account, at, type: TYPE_OF[verdicts[at]!.kind] }));
  const found = matchAccounts(
    labels.filter(({ at }) => told[at] === undefined),
    chart.map((account) => ({
      account,
      code: account.code || null,
      path: (account.former_name ?? pathOf(account)).split(':'),
    })),
    (label, { account, path }) =>
      (account.former_name !== null ||
        label.path.length === 0 ||
        folded(path.join()) === folded(label.path.join()) ||
        (account.code === label.code && label.code !== null && account.type === label.type)) &&
      (account.type === label.type ||
        account.guess !== null ||
        verdicts[label.at]!.guess !== undefined ||
        (!account.role && isUnused(books, account))),
  );
  const known = told.map((one) => (one === undefined ? found.shift()?.account : (one ?? undefined)));
  for (const [role, name] of ROLES) {
    const ours = chart.find((account) => account.role === role);
    if (!ours || known.some((one) => one?.id === ours.id) || !isUnused(books, ours)) continue;
    const theirs = labels.find(
      ({ at, path, type }) =>
        !known[at] && told[at] === undefined && type === ours.type && name.test(folded(path.join())),
    );
    if (theirs) known[theirs.at] = ours;
  }
  return known;
}

/** Names are unique here, so one that stands under two parents says which. */
function freeName(books: Books, { path, code }: OldAccount, isShared: boolean, own?: Account): string {
  const [leaf = `Account ${code}`, parent] = path
    .toReversed()
    .map((name) => shortened(withoutCardNumbers(name), 55 + 55 / path.length));
  const isFree = (name: string) => (accountNamed(books, name)?.id ?? own?.id) === own?.id;
  const wanted = [
    ...(isShared && parent ? [] : [leaf]),
    ...[parent, code].flatMap((mark) => (mark ? `${leaf} (${mark})` : [])),
  ];
  let name = wanted.find(isFree) ?? leaf;
  for (let number = 2; !isFree(name); number++) name = `${leaf} (${number})`;
  return name;
}

/** Starter categories that their chart does not have would only compete with its own in Review. */
function removeStarters(books: Books, known: (Account | undefined)[]): number {
  const starters = books
    .all<Account>(
      `SELECT * FROM account WHERE role IS NULL AND id NOT IN (SELECT row_id FROM change WHERE subject = 'account' AND op = 'insert')
         AND id NOT IN (SELECT category_id FROM vendor WHERE category_id UNION SELECT category_id FROM rule)`,
    )
    .filter(
      (account) => !account.kind && isUnused(books, account) && !known.some((one) => one?.id === account.id),
    );
  for (const account of starters) removeFromChart(books, account);
  return starters.length;
}

/** Parents that only their children's names show are made too. A child of another part of the report stands alone. */
function putUnderParents(books: Books, old: OldBooks, placed: Placement[], fresh: Set<number>): void {
  const byPath = new Map(
    allAccounts(books).map((account) => [(account.former_name ?? account.name).toLowerCase(), account]),
  );
  const group = (account: Account) => groupOf(subtypeOf(account));
  for (const [at, { path }] of old.accounts.entries()) {
    let child = accountById(books, placed[at]!.account.id);
    if (!fresh.has(child.id) || path.length > DEEPEST) continue;
    for (let depth = path.length - 1; depth > 0 && !child.parent_id; depth--) {
      const above = { path: path.slice(0, depth), code: null, kinds: [] };
      const former_name = fullName(above);
      const parent =
        byPath.get(former_name.toLowerCase()) ??
        addAccount(books, {
          name: freeName(books, above, false),
          type: child.type,
          subtype: subtypeOf(child),
          contra: 0,
          former_name,
        });
      byPath.set(former_name.toLowerCase(), parent);
      if (group(parent) !== group(child) || parent.id === child.id) break;
      changeAccount(books, child, { parent_id: parent.id });
      child = accountById(books, parent.id);
    }
  }
}

/** In the order of their accounts. `choices` are in that order too. */
export function placeAccounts(books: Books, old: OldBooks & { currency: string }, choices: Choice[]) {
  const verdicts = guessKinds(old).map((verdict, at): Verdict =>
    choices[at]?.kind ? { kind: choices[at].kind } : verdict,
  );
  const known = knownAccounts(books, old, verdicts, choices);
  const removed = old.hasChart ? removeStarters(books, known) : 0;
  const leaves = Map.groupBy(old.accounts, ({ path }) => path.at(-1)?.toLowerCase());
  const fresh = new Set<number>();

  function place(theirs: OldAccount, { kind, guess }: Verdict, ours: Account | undefined): Account {
    const isCodeFree =
      theirs.code && !books.get('SELECT 1 FROM account WHERE code = ? COLLATE NOCASE', theirs.code);
    const marks = {
      former_name: fullName(theirs),
      code: ours?.code || !isCodeFree ? undefined : theirs.code,
    };
    const guessed = { guess: guess?.why ?? null, guess_is_firm: Number(guess?.isFirm ?? false) };
    if (ours && !isUnused(books, ours)) {
      // A chart that comes after the journal settles what was guessed.
      if (ours.guess && !guess && mayBecome(ours, kind)) setKind(books, ours, kind);
      return changeAccount(books, accountById(books, ours.id), {
        ...marks,
        former_name: ours.former_name ?? marks.former_name,
      });
    }
    const name =
      theirs.path.length === 0 && ours
        ? ours.name
        : freeName(books, theirs, leaves.get(theirs.path.at(-1)?.toLowerCase())!.length > 1, ours);
    // What the books know of a name outranks a guess, unless that is firm and about an account that they can spare.
    const keepsKind =
      ours &&
      (ours.role !== null ||
        ours.kind !== null ||
        kind === kindOf(ours) ||
        (guess && !guess.isFirm) ||
        (guess && kind !== 'bank' && TYPE_OF[kind] === ours.type));
    const columns = keepsKind
      ? {}
      : {
          ...columnsFor(kind, old.currency),
          ...guessed,
          contra: Number(TYPE_OF[kind] !== 'expense' && CONTRA.test(folded(name))),
        };
    const details = {
      ...marks,
      ...columns,
      name,
      ...(theirs.about && { about: shortened(theirs.about, 200) }),
    };
    const last4 = kind === 'bank' || kind === 'credit_card' ? lastFour(name) : undefined;
    const account = ours
      ? changeAccount(books, ours, details)
      : addAccount(books, { type: TYPE_OF[kind], ...details, last4 });
    fresh.add(account.id);
    return account;
  }

  // Those that the books have go first, so that a new one does not take a name that they are about to give up or keep.
  const placed: Placement[] = [];
  for (const isNew of [false, true])
    for (const [at, theirs] of old.accounts.entries())
      if (!known[at] === isNew)
        placed[at] = { theirs: fullName(theirs), account: place(theirs, verdicts[at]!, known[at]), isNew };
  putUnderParents(books, old, placed, fresh);
  return { placed, removed };
}
