// What stands open on one receivable or payable account, and what each part of it was for.
import { sum } from '../registry/wording.ts';

export interface Share {
  account_id: number;
  /** A debit is positive. */
  amount: number;
  payee_id: number | null;
  note: string | null;
}

export interface OpenItem {
  entry_id: number | null;
  party: number | null;
  /** What is left of its posting to the account. */
  amount: number;
  /** The cash basis has counted it, because money moved. */
  counted: boolean;
  /** What the cash basis posts when it is settled. They add up to the opposite of `amount`. */
  shares: Share[];
}

/** Takes `amount` out of the shares, from each in proportion, and returns what was taken. */
export function take(shares: Share[], amount: number): Share[] {
  if (amount === 0) return [];
  const whole = BigInt(sum(shares, (share) => share.amount));
  let [passed, taken] = [0, 0];
  return shares.map((share) => {
    passed += share.amount;
    const part = Number((BigInt(amount) * BigInt(passed)) / whole) - taken;
    taken += part;
    share.amount -= part;
    return { ...share, amount: part };
  });
}

/**
 * Sets an item against those open the other way: the entry that it reverses or pays, then its payee's, then one of its
 * amount, then the oldest that is no other payee's. What is left of it stays open. Returns what the cash basis posts for the meeting, which
 * is nothing where neither side was money.
 */
export function settle(
  open: OpenItem[],
  item: OpenItem,
  reverses: number | null,
  onMeeting?: (other: OpenItem, amount: number) => void,
): Share[] {
  const closeness = (other: OpenItem) =>
    4 * Number(reverses !== null && other.entry_id === reverses) +
    2 * Number(item.party !== null && other.party === item.party) +
    Number(other.amount === -item.amount);
  const posted: Share[] = [];
  const meets = (other: OpenItem) =>
    other.amount * item.amount < 0 && (closeness(other) > 0 || item.party === null || other.party === null);
  while (open.some(meets)) {
    const other = open.filter(meets).reduce((best, one) => (closeness(one) > closeness(best) ? one : best));
    const met = Math.sign(item.amount) * Math.min(Math.abs(item.amount), Math.abs(other.amount));
    const shares = [...take(other.shares, met), ...take(item.shares, -met)];
    if (item.counted || other.counted) posted.push(...shares);
    onMeeting?.(other, met);
    item.amount -= met;
    other.amount += met;
    if (other.amount === 0) open.splice(open.indexOf(other), 1);
  }
  if (item.amount !== 0) open.push(item);
  return posted;
}
