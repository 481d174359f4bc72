// Our trial balance beside theirs. Ours is read from the ledger, as any report is.
import { z } from 'zod';
import { balances } from '../ledger/balances.ts';
import { chartOrder } from '../ledger/chart-order.ts';
import { positionOn } from '../ledger/position.ts';
import { boolean, type Filled, int, objects, string } from '../registry/shapes.ts';
import { counted, money } from '../registry/wording.ts';
import type { Books } from '../store/books.ts';
import { broughtForward } from './beginning.ts';
import { allMoves, historyDays, type Theirs, theirsFrom } from './moves.ts';

export const PROOF = {
  /** With no trial balance of theirs, it is set against the sums of their journal. */
  against: z.enum(['trial-balance', 'journal']),
  day: string,
  currency: string,
  agrees: boolean,
  /** A debit is positive. `brought_forward` is the part of ours that was taken from their balances, and so proves nothing. */
  lines: objects({ account: string, theirs: int, ours: int, difference: int, brought_forward: int }),
};
export type Proof = Filled<typeof PROOF>;

type Held = [accountId: number, name: string, amount: number];

function beside(books: Books, theirs: Held[], ours: Held[]): Pick<Proof, 'agrees' | 'lines'> {
  const forward = new Map(broughtForward(books).map(({ account_id, amount }) => [account_id, amount]));
  const lines = new Map(chartOrder(books).map(({ id, name }) => [id, { account: name, theirs: 0, ours: 0 }]));
  for (const [side, held] of [
    ['theirs', theirs],
    ['ours', ours],
  ] as const)
    for (const [id, account, amount] of held) {
      if (!lines.has(id)) lines.set(id, { account, theirs: 0, ours: 0 });
      lines.get(id)![side] += amount;
    }
  const shown = [...lines]
    .filter(([, line]) => line.theirs !== 0 || line.ours !== 0)
    .map(([id, line]) => ({
      ...line,
      difference: line.ours - line.theirs,
      brought_forward: forward.get(id) ?? 0,
    }));
  return { agrees: shown.every(({ difference }) => difference === 0), lines: shown };
}

/** One for each trial balance that has moved in, the latest first. */
export function proofsOf(books: Books): Proof[] {
  const moves = allMoves(books);
  const currency = moves[0]?.currency ?? '';
  const ofStated = ({ day, basis, lines }: Theirs): Proof => {
    const ours = positionOn(books, day, basis).heldIn(currency);
    const held = ours.map(({ account, debit }): Held => [account.id, account.name, debit]);
    return { against: 'trial-balance', day, currency, ...beside(books, lines, held) };
  };
  const stated = theirsFrom(moves, 'trial-balance').toReversed().map(ofStated);
  const history = historyDays(books);
  if (!history || stated.some(({ day }) => day >= history.from)) return stated;

  const begun = broughtForward(books).map(({ account_id, amount }): Held => [account_id, '', amount]);
  const theirs = [...begun, ...theirsFrom(moves, 'journal').flatMap(({ lines }) => lines)];
  const ours = balances(books, { to: history.to }).flatMap((one): Held[] =>
    one.currency === currency ? [[one.account_id, '', one.amount]] : [],
  );
  return [{ against: 'journal', day: history.to, currency, ...beside(books, theirs, ours) }, ...stated];
}

export function proofWords({ against, day, currency, lines }: Proof): string {
  const theirs =
    against === 'journal' ? `the sums of their journal to ${day}` : `their trial balance of ${day}`;
  const off = lines
    .filter(({ difference }) => difference !== 0)
    .sort((a, b) => Math.abs(b.difference) - Math.abs(a.difference));
  if (off.length === 0) return `The books agree with ${theirs}, to the cent.`;
  const some = off
    .slice(0, 3)
    .map(({ account, difference }) => `${account} by ${money(Math.abs(difference), currency)}`);
  return `The books differ from ${theirs} on ${counted(off.length, 'account')}: ${some.join('; ')}${off.length > 3 ? '; …' : '.'}`;
}
