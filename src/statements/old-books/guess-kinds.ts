// The kind of each account. A stated type is a fact. Without one, its name, its number and its use each give votes.
import { best, commonest, count, sum } from '../counting.ts';
import { anyOf, fold } from '../vocabulary/fold.ts';
import { clueIn } from './name-clues.ts';
import { type Kind, KINDS, type OldAccount, type OldBooks, standsOnDebit, TYPE_OF } from './old-books.ts';

export interface Verdict {
  kind: Kind;
  /** Absent where the file states the type. It is firm if the votes for no other type come near. */
  guess?: { why: string; isFirm: boolean } | undefined;
}

type Vote = [kind: Kind, weight: number, why: string];

const WEIGHTS = { term: 5, role: 4, number: 4, word: 2, parent: 3, hub: 3, habit: 1.5, side: 1 };
const FIRM_LEAD = 2;
/** In cents. Equipment that costs less is seldom kept as an asset. */
const LEAST_ASSET = 100_000;

/** What the main line of each type of transaction posts to, and on which side: 1 for a debit, 0 for its first line. */
const MAIN_LINES: [type: RegExp, side: number, kinds: Kind[], others?: Kind][] = [
  [anyOf('credit card (?:charge|expense)'), -1, ['credit_card']],
  [anyOf('check, cheque, paycheck'), -1, ['bank']],
  [anyOf('^deposit'), 1, ['bank']],
  [anyOf('^expense, spend money'), -1, ['bank', 'credit_card']],
  [anyOf('^transfer'), -1, ['bank', 'credit_card'], 'bank'],
  [anyOf('^bill$, payable invoice'), -1, ['payable']],
  [anyOf('invoice'), 1, ['receivable'], 'income'],
  [anyOf('sales receipt'), 1, ['bank', 'clearing'], 'income'],
];

/** By first digit, in the numbering that most American charts follow. */
const USUAL_NUMBERING: (Kind | undefined)[] = [
  undefined,
  'current_asset',
  'current_liability',
  'equity',
  'income',
  'cost_of_goods',
  'expense',
  'expense',
];

interface Use {
  debits: number;
  credits: number;
  balance: number;
  /** The most that it ever held on the debit side. */
  peak: number;
  largest: number;
  /** The accounts that it has shared an entry with. */
  partners: Set<number>;
  roles: Map<Kind[] | Kind, string>;
}

function usesOf({ accounts, journals, trialBalances }: OldBooks): Use[] {
  const uses = accounts.map((): Use => ({
    debits: 0,
    credits: 0,
    balance: 0,
    peak: 0,
    largest: 0,
    partners: new Set(),
    roles: new Map(),
  }));
  const known = new Map<string, (typeof MAIN_LINES)[number] | undefined>();
  for (const { type, lines } of journals.flatMap(({ entries }) => entries)) {
    if (!known.has(type))
      known.set(
        type,
        MAIN_LINES.find(([pattern]) => pattern.test(fold(type))),
      );
    const [, side = 0, kinds, others] = known.get(type) ?? [];
    const main = kinds && best(lines, ({ amount }) => amount * side)!;
    if (main) uses[main.account]!.roles.set(kinds, type);
    if (others) uses[best(lines, ({ amount }) => -amount * side)!.account]!.roles.set(others, type);
    for (const { account, amount } of lines) {
      const use = uses[account]!;
      use[amount > 0 ? 'debits' : 'credits']++;
      use.balance += amount;
      use.peak = Math.max(use.peak, use.balance);
      use.largest = Math.max(use.largest, amount);
      use.partners.add(lines[account === lines[0]!.account ? lines.length - 1 : 0]!.account);
    }
  }
  for (const { account, amount } of trialBalances.at(-1)?.lines ?? []) uses[account]!.balance = amount;
  return uses;
}

function byName({ path }: OldAccount, { balance, largest }: Use): Vote[] {
  return path.flatMap((name, depth): Vote[] => {
    const clue = clueIn(name);
    if (!clue) return [];
    const isOwn = depth === path.length - 1;
    const weight = clue.isTerm ? WEIGHTS[isOwn ? 'term' : 'parent'] : WEIGHTS.word;
    // Of the kinds that a word can name, the balance says which: consulting is bought or sold.
    const fits = (one: Kind) =>
      standsOnDebit(one) === balance > 0 &&
      (one !== 'fixed_asset' || clue.isTerm || (largest || balance) >= LEAST_ASSET);
    const kind = clue.kinds.find(fits) ?? clue.kinds[0]!;
    const likely = balance === 0 ? clue.kinds[0]! : kind;
    const why = isOwn ? 'its name' : 'its parent’s name';
    return clue.kinds.map((one) => [one, one === likely ? weight : weight / 4, why]);
  });
}

function byUse({ debits, credits, balance, peak, partners, roles }: Use, isBusiest: boolean): Vote[] {
  // A card is never in funds, and nor is a bank account whose opening balance is missing, but that is the busiest.
  const holder: Kind = peak > 0 || isBusiest ? 'bank' : 'credit_card';
  const votes = [...roles].flatMap(([kinds, type]) =>
    [kinds]
      .flat()
      .map((kind, rank): Vote => [
        kind,
        !Array.isArray(kinds) || (kinds.includes('credit_card') && kinds.length > 1 && kind !== holder)
          ? WEIGHTS.word
          : WEIGHTS.role - rank / 4,
        `its place in each “${type}”`,
      ]),
  );
  // Money passes through an account in both directions, and to many others.
  if (debits > 0 && credits > 0 && (isBusiest || partners.size > 3))
    votes.push([holder, isBusiest ? WEIGHTS.hub : WEIGHTS.habit, 'the money that passes through it']);
  const [debit, credit] = [balance > 0 || credits === 0, 'its credit balance'];
  const isHabit = Math.max(debits, credits) > 2 && Math.min(debits, credits) * 5 <= Math.max(debits, credits);
  votes.push([
    debit && balance >= 0 ? 'expense' : 'income',
    isHabit ? WEIGHTS.habit : WEIGHTS.side,
    balance >= 0 ? 'its debit balance' : credit,
  ]);
  return votes;
}

const typeScore = (votes: Vote[], type: string) =>
  sum(votes, ([kind, weight]) => (TYPE_OF[kind] === type ? weight : 0));

function verdictOf(votes: Vote[]): Required<Verdict> & { guess: object } {
  const [type, rival] = [...new Set(Object.values(TYPE_OF))].sort(
    (a, b) => typeScore(votes, b) - typeScore(votes, a),
  );
  const own = votes.filter(([kind]) => TYPE_OF[kind] === type);
  const plain = KINDS.find((kind) => TYPE_OF[kind] === type)!;
  // A number or a side speaks for the type. It gives way to whatever names a kind within it.
  const score = (kind: Kind) =>
    sum(own, ([voted, weight, why]) =>
      voted !== kind ? 0 : kind === plain && !why.includes('name') ? 0.1 : weight,
    );
  const reasons = new Intl.ListFormat('en').format(new Set(own.map(([, , why]) => why)));
  return {
    kind: best(own, ([kind]) => score(kind))![0],
    guess: { why: `By ${reasons}.`, isFirm: typeScore(votes, type!) - typeScore(votes, rival!) >= FIRM_LEAD },
  };
}

const rangeOf = ({ code }: OldAccount) => (code && /^\d{3}/.test(code) ? code[0]! : '');

/** Returns the votes of an account's number: as the surest accounts near it are, or by the usual numbering if they follow that. */
function numbering(accounts: OldAccount[], sure: (Kind | undefined)[]): (account: OldAccount) => Vote[] {
  const known = accounts.flatMap((account, at) =>
    rangeOf(account) && sure[at] ? [{ account, kind: sure[at] }] : [],
  );
  const usual = (account: OldAccount) =>
    account.code!.length > 3 ? USUAL_NUMBERING[Number(rangeOf(account))] : undefined;
  const isUsual =
    4 * count(known, ({ account, kind }) => usual(account) && TYPE_OF[usual(account)!] !== TYPE_OF[kind]) <=
    known.length;
  return (account) => {
    if (!rangeOf(account)) return [];
    const type = commonest(
      known.flatMap((one) =>
        one.account !== account && rangeOf(one.account) === rangeOf(account) ? TYPE_OF[one.kind] : [],
      ),
    );
    const kind = (isUsual ? usual(account) : undefined) ?? KINDS.find((one) => TYPE_OF[one] === type);
    return kind ? [[kind, WEIGHTS.number, 'its number']] : [];
  };
}

/** Among the kinds that a stated type allows, only a term of the trade outranks the usual one. */
function stated({ kinds, path }: OldAccount): Kind {
  const clue = clueIn(path.at(-1) ?? '');
  return (clue?.isTerm && clue.kinds.find((kind) => kinds.includes(kind))) || kinds[0]!;
}

export function guessKinds(old: OldBooks): Verdict[] {
  const { accounts } = old;
  if (accounts.every(({ kinds }) => kinds.length > 0))
    return accounts.map((account) => ({ kind: stated(account) }));
  const uses = usesOf(old);
  const busiest = best(uses, ({ debits, credits }) => debits + credits);
  const votes = accounts.map((account, at) => [
    ...byName(account, uses[at]!),
    ...byUse(uses[at]!, uses[at] === busiest),
  ]);
  const byNumber = numbering(
    accounts,
    accounts.map((account, at) => {
      if (account.kinds.length > 0) return stated(account);
      const { kind, guess } = verdictOf(votes[at]!);
      return guess.isFirm ? kind : undefined;
    }),
  );
  return accounts.map((account, at) =>
    account.kinds.length > 0 ? { kind: stated(account) } : verdictOf([...votes[at]!, ...byNumber(account)]),
  );
}
