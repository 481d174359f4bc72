// Sales tax on an invoice's lines.
import { z } from 'zod';
import { flag, type Remark } from '../registry/remark.ts';
import { counted, sum } from '../registry/wording.ts';
import type { Books } from '../store/books.ts';
import type { Company } from './company.ts';
import { type Invoice, invoicesWhere, linesOf, share } from './invoice.ts';

declare module '../registry/remark.ts' {
  interface Codes {
    'drafts-retaxed': undefined;
  }
}

const RANGE = 'must be from 0 to 10000';

/** In hundredths of a percent, to two decimals: 8.875% is 887.5. */
export const taxRate = z
  .number()
  .min(0, RANGE)
  .max(10_000, RANGE)
  .refine((rate) => Number(rate.toFixed(2)) === rate, 'must have at most two decimals')
  // 8.25 is far likelier to be a percentage than a twelfth of one.
  .refine((rate) => Number.isInteger(rate) || rate > 30, 'must be the percentage times 100: 8.25% is 825');

export const percent = (rate: number) => `${Math.round(rate * 100) / 10_000}%`;

export const taxOn = (amount: number, rate: number) => share(amount, Math.round(rate * 100), 1_000_000);

export const usualRate = (company: Company | undefined) =>
  company?.tax_registered ? (company.tax_rate_bp ?? 0) : 0;

/** An invoice's columns, with the lines that had the business's old rate at its new one. Other rates were chosen, and stay. */
export function retaxed(invoice: Invoice, from: number, to: number) {
  const lines = linesOf(invoice).map((line) =>
    line.tax_rate_bp === from ? { ...line, tax_rate_bp: to, tax: taxOn(line.amount, to) } : line,
  );
  return { lines: JSON.stringify(lines), tax_total: sum(lines, ({ tax }) => tax) };
}

export function retaxDrafts(books: Books, from: number, to: number): Remark[] {
  const drafts = invoicesWhere(books, "state = 'draft'").filter(
    (draft) => from !== to && linesOf(draft).some(({ tax_rate_bp }) => tax_rate_bp === from),
  );
  for (const draft of drafts) books.update('invoice', draft.id, retaxed(draft, from, to));
  const charge = `${counted(drafts.length, 'draft now charges', 'drafts now charge')} ${to > 0 ? percent(to) : 'no'} tax.`;
  return drafts.length > 0 ? [flag('drafts-retaxed', charge)] : [];
}
