// Whether two rows of opposite amounts read as the two sides of one move. Equal amounts alone are chance.
import { takeApart } from '../coding/descriptor.ts';
import { type Account, takesStatements } from '../ledger/accounts.ts';
import { folded } from '../registry/names.ts';
import { plainly } from './plain-rows.ts';
import type { BareRow, Txn } from './rows.ts';
import { TRANSFER_DAYS } from './transfers.ts';

/** A row that is coded as a transfer has its `category_id`. */
export type MaybeSide = BareRow & Partial<Pick<Txn, 'category_id'>>;

const MOVES = /\b(transfer|xfer|tfr|trf|e?payments?|pymt|pmt|e?pay|autopay|payout)\b/;
const BANKED = /\b(deposit|withdrawal|credit|debit)\b/;
const TO_SOMEONE = new Set<string | null>(['person', 'card', 'check', 'cash']);

/** What one side says of the other account. The two sides must come to `ENOUGH`. */
const SAYS = { someoneElse: -9, nothing: 0, aMove: 1, thatAccount: 2 };
const ENOUGH = 2;

const nameWords = ({ name, institution }: Account) =>
  folded(`${name} ${institution ?? ''}`)
    .split(' ')
    .filter((word) => word.length > 3);

function wordsOf(row: BareRow, own: Account) {
  const [plain, { way, payee }] = [folded(row.description), takeApart(row.description)];
  const isPlain = plainly(row, own)?.role === 'transit';
  const isRepayment = own.type === 'liability' && row.amount > 0 && MOVES.test(plain) && payee === null;
  return {
    plain,
    payee,
    isPlain: isPlain || isRepayment,
    moves: isPlain || (MOVES.test(plain) && !TO_SOMEONE.has(way) && !/\bfees?\b/.test(plain)),
    isBare: payee === null && BANKED.test(plain) && !TO_SOMEONE.has(way),
  };
}

export function transferReader(accountOf: (id: number) => Account) {
  const read = new Map<BareRow, ReturnType<typeof wordsOf>>();
  const words = (row: BareRow) =>
    read.get(row) ?? read.set(row, wordsOf(row, accountOf(row.account_id))).get(row)!;

  function says(row: MaybeSide, other: Account): number {
    const [own, coded] = [
      accountOf(row.account_id),
      row.category_id ? accountOf(row.category_id) : undefined,
    ];
    if (coded && takesStatements(coded)) return coded.id === other.id ? SAYS.thatAccount : SAYS.someoneElse;
    const { plain, payee, isPlain, moves, isBare } = words(row);
    if (!moves && !coded) return isBare ? SAYS.nothing : SAYS.someoneElse;
    if (other.last4 && plain.includes(other.last4)) return SAYS.thatAccount;
    const [namesBank, digits] = /^(?:Savings|Checking)(?: (\d{4}))?$/.exec(payee ?? '') ?? [];
    if (namesBank && (other.type === 'liability' || (digits && other.last4 && digits !== own.last4)))
      return SAYS.someoneElse;
    const printed = plain.split(' ');
    if (nameWords(other).some((word) => printed.includes(word) && !nameWords(own).includes(word)))
      return SAYS.thatAccount;
    // What is plainly a move and says no transfer is a payment of a card.
    const paysCard = isPlain && own.type === 'asset' && !/transfer|xfer|tfr|trf/.test(plain);
    if (paysCard && other.type === 'asset') return SAYS.someoneElse;
    return isPlain || coded || payee === null ? SAYS.aMove : SAYS.someoneElse;
  }

  return {
    /** Whether its words leave room for a transfer, though they may name a payee that the books do not know. */
    mayMove: (row: MaybeSide) => Boolean(row.category_id) || words(row).moves || words(row).isBare,
    evidence: (row: MaybeSide, other: MaybeSide) =>
      says(row, accountOf(other.account_id)) + says(other, accountOf(row.account_id)),
  };
}

const dayNumber = ({ date }: BareRow) => Date.parse(date) / 86_400_000;

/** Each row is in one pair at most: the best evidence first, and then the nearest dates. */
export function likelyPairs<Row extends MaybeSide>(
  rows: Row[],
  accountOf: (id: number) => Account,
  isApart: (out: Row, into: Row) => boolean,
): { out: Row; into: Row; sure: boolean }[] {
  const { mayMove, evidence } = transferReader(accountOf);
  const arriving = Map.groupBy(
    rows.filter(({ amount }) => amount > 0),
    ({ amount }) => amount,
  );
  const leaving = Map.groupBy(
    rows.filter(({ amount }) => arriving.has(-amount)),
    ({ amount }) => -amount,
  );
  return [...leaving].flatMap(([amount, all]) => {
    const byDay = Map.groupBy(arriving.get(amount)!.filter(mayMove), dayNumber);
    const outs = new Map((byDay.size > 0 ? all.filter(mayMove) : []).map((out) => [out, dayNumber(out)]));
    const pairs = [];
    for (const least of [ENOUGH + 1, ENOUGH])
      for (let gap = 0; gap <= TRANSFER_DAYS; gap++)
        for (const [out, day] of outs)
          for (const others of [byDay.get(day + gap) ?? [], byDay.get(day - gap) ?? []]) {
            const at = others.findIndex(
              (into) =>
                into.account_id !== out.account_id &&
                into.currency === out.currency &&
                evidence(out, into) >= least &&
                !isApart(out, into),
            );
            if (at < 0) continue;
            pairs.push({ out, into: others.splice(at, 1)[0]!, sure: least > ENOUGH && gap <= 5 });
            outs.delete(out);
            break;
          }
    return pairs;
  });
}
