// A card processor's report or a till's, as read. Money is minor units, and what the business gains is positive.

/** What a line is made of. They add up to what it leaves with the processor. */
export const PARTS = [
  'sales',
  'discounts',
  'refunds',
  'tax',
  'tips',
  /** Sold, less redeemed. */
  'gift-cards',
  'fees',
  /** Taken at the till, so the processor never held it. */
  'cash',
  'other-tender',
  /** The report does not say what it is, as of a purchase or an adjustment. */
  'unexplained',
] as const;
export type Part = (typeof PARTS)[number];

/** Money that the processor sends to the bank, or takes from it. */
export interface Payout {
  /** The same in every report that has it. */
  key: string;
  date: string;
  /** The processor's id for it. */
  reference?: string;
}

export interface ReportLine {
  /** The same in every report that has it. */
  key: string;
  date: string;
  /** Null where the file does not say. */
  currency: string | null;
  words: string;
  parts: Partial<Record<Part, number>>;
  /** The payout that carries it to the bank. */
  payout?: Payout;
  /** For a line that is itself a payout: what the bank's row will say. */
  paid?: number;
}

export interface ProcessorReport {
  /** Null where its columns do not show whose it is. */
  processor: string | null;
  /** Its headers, by which a processor that the person has named is known again. */
  layout: string;
  lines: ReportLine[];
  /** What the processor held before the first line, where it prints a balance. */
  openings: { currency: string | null; amount: number }[];
}

export const netOf = ({ parts }: Pick<ReportLine, 'parts'>): number =>
  Object.values(parts).reduce((total, amount) => total + amount, 0);
