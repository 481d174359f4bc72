// Each line on a bank or card account is a row of its own, so an entry with several is shared out among them.
import { best } from '../../../src/statements/counting.ts';

interface Line {
  amount: number;
}

export interface Shared<L extends Line> {
  line: L;
  /** Debits are positive, and with the line they come to nothing. A part that is itself a row's line is a transfer. */
  parts: { line: L; amount: number }[];
}

/** The smaller rows take a line of their own size, or else from those opposite them. The largest takes what is left. */
export function shareOut<L extends Line>(rows: L[], others: L[]): Shared<L>[] {
  const lead: Shared<L> = { line: best(rows, ({ amount }) => Math.abs(amount))!, parts: [] };
  const left = others.map((line) => ({ line, amount: line.amount }));
  const lesser = rows.filter((line) => line !== lead.line).map((line): Shared<L> => ({ line, parts: [] }));
  const inexact = lesser.filter(({ line, parts }) => {
    const at = left.findIndex(({ amount }) => amount === -line.amount);
    return at < 0 || !parts.push(...left.splice(at, 1));
  });
  for (const { line, parts } of inexact) {
    let wanted = -line.amount;
    // Money that goes the other way from the largest row came from that row's account.
    for (const other of line.amount * lead.line.amount > 0 ? left : []) {
      if (other.amount * wanted <= 0) continue;
      const amount = Math.sign(wanted) * Math.min(Math.abs(wanted), Math.abs(other.amount));
      parts.push({ line: other.line, amount });
      other.amount -= amount;
      wanted -= amount;
    }
    if (wanted === 0) continue;
    parts.push({ line: lead.line, amount: wanted });
    lead.parts.push({ line, amount: -wanted });
  }
  lead.parts.push(...left.filter(({ amount }) => amount !== 0));
  return [lead, ...lesser];
}
