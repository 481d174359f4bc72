// The boxes of forms 1099-NEC and 1099-MISC, and from what amount each is due.

/** What an account's payments are for. */
export const PAYMENTS = {
  services: 'Services',
  legal: 'Attorneys’ fees',
  rent: 'Rent',
  royalties: 'Royalties',
  other_income: 'Other income',
  medical: 'Medical services',
  attorney_proceeds: 'Gross proceeds to an attorney',
} as const;
export type Payment = keyof typeof PAYMENTS;

export interface Box {
  form: '1099-NEC' | '1099-MISC';
  box: string;
  /** A form is due for at least this much, in cents. */
  limit: number;
}

/** The last year whose rules are known here. */
export const LAST_KNOWN_YEAR = 2026;

export const usualLimit = (year: number) => (year < 2026 ? 60_000 : 200_000);

export function boxOf(payment: Payment, year: number): Box {
  const limit = usualLimit(year);
  const misc = (box: string, own = limit): Box => ({ form: '1099-MISC', box, limit: own });
  const nec: Box = { form: '1099-NEC', box: year < 2026 ? '1' : '1a', limit };
  return {
    services: nec,
    legal: nec,
    rent: misc('1'),
    royalties: misc('2', 1000),
    other_income: misc('3'),
    medical: misc('6'),
    attorney_proceeds: misc('10', 60_000),
  }[payment];
}

/** Even a corporation gets a form for these. */
export const reachesCorporations = (payment: Payment) =>
  ['legal', 'medical', 'attorney_proceeds'].includes(payment);
