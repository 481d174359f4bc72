// Why a reading won, in sentences.
import { plural } from '../counting.ts';
import type { AccountKind } from '../statement.ts';
import type { Facts } from './direction.ts';
import type { Reconciled } from './reconcile.ts';

const NAMES = { bank: 'a bank account', card: 'a card', loan: 'a loan', other: 'another kind of account' };

export function kindReason(facts: Facts, kind: AccountKind | null): string {
  if (!kind) return 'The file does not say what kind of account it is.';
  const ground = facts.byColumn
    ? 'a column names a card on its rows'
    : facts.kind
      ? 'its labels say so'
      : 'a row reads as a payment to one';
  return `It is ${NAMES[kind]}: ${ground}.`;
}

export function balanceReasons({
  chain,
  closes,
  sealed,
  moves = [],
  opening,
  closing,
}: Reconciled): string[] {
  const steps = chain.held + chain.broken;
  const mended = chain.changes
    ? ` It settled the sign or the standing of ${plural(chain.changes, 'line')}.`
    : '';
  const ends = closes
    ? `The rows lead from the opening to the closing balance${sealed ? ', both of them printed' : ''}${moves.length ? `, after ${moves.join(' and ')}` : ''}.`
    : opening === null || closing === null
      ? `No ${opening === null ? 'opening' : 'closing'} balance was found, so the rows cannot be added up against it.`
      : 'No reading that was tried leads from the opening to the closing balance.';
  return [
    ...(steps ? [`The running balance holds at ${chain.held} of ${plural(steps, 'step')}.${mended}`] : []),
    ends,
  ];
}
