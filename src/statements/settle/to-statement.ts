import { checked } from '../check.ts';
import type { Row, Statement } from '../statement.ts';
import { unitOf } from '../values/figure.ts';
import { isoOf } from '../values/printed-date.ts';
import type { Reconciled } from './reconcile.ts';
import { balanceOf } from './running.ts';

type Head = Pick<Statement, 'account' | 'kind' | 'currency' | 'periodStart' | 'periodEnd'>;

export function toStatement(
  { postings, opening, closing, polarity, closes, chain }: Reconciled,
  head: Head,
): Statement {
  const unit = unitOf(head.currency);
  const minor = (value: number) => Math.sign(value) * Math.round(Math.abs(value) / unit) || 0;
  const dates = new Map<number, string>();
  // Where the ends hold and most steps do, a balance that is out of step is a misprint.
  const sifts = closes && (chain.held > chain.broken || !chain.held);
  let running = opening ?? 0;
  const rows = postings.flatMap(({ kept, day, value, description, balance, entry }): Row[] => {
    if (!kept) return [];
    if (!dates.has(day)) dates.set(day, isoOf(day));
    const row: Row = { date: dates.get(day)!, amount: minor(value), description, ...entry.extras };
    running += value;
    if (balance && (!sifts || balanceOf(balance, polarity) === running))
      row.balance = minor(balanceOf(balance, polarity));
    return [row];
  });
  const end = (value: number | null) => (value === null ? null : minor(value));
  const kind = head.kind ?? (closes || chain.held ? (polarity === 1 ? 'bank' : 'card') : null);
  return checked({ ...head, kind, opening: end(opening), closing: end(closing), check: 'unchecked', rows });
}
