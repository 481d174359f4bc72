// What a form 1099 needs to know of a payee.
import { z } from 'zod';
import { clearable } from '../registry/fields.ts';
import { flag, type Remark } from '../registry/remark.ts';
import { boolean, optional, string } from '../registry/shapes.ts';
import type { Books } from '../store/books.ts';

declare module '../registry/remark.ts' {
  interface Codes {
    'tax-ids-differ': undefined;
  }
}

export const PAYEE_ENTITIES = {
  individual: 'Individual or sole proprietor',
  partnership: 'Partnership',
  c_corporation: 'C corporation',
  s_corporation: 'S corporation',
  exempt: 'Tax-exempt or government',
} as const;
const ENTITIES = Object.keys(PAYEE_ENTITIES) as (keyof typeof PAYEE_ENTITIES)[];

/** `goods` also stands for telephone, freight and storage, which get no form either. */
const PROVIDES = ['legal', 'medical', 'goods', 'other'] as const;

/** Null is that nobody has said. */
export interface Details {
  address: string | null;
  entity: (typeof ENTITIES)[number] | null;
  provides: (typeof PROVIDES)[number] | null;
  w9_on_file: number | null;
  /** Whether PayPal, Venmo and the like paid them as for goods and services. */
  paid_by_network: number | null;
  /** The last four digits, a dot, and what only the app can open. */
  sealed_tax_id: string | null;
}
export type DetailedPayee = Details & { id: number; name: string; merged_into: number | null };

export const DETAIL_FIELDS = optional({
  address: clearable,
  entity: z.enum([...ENTITIES, '']),
  provides: z.enum([...PROVIDES, '']),
  w9_on_file: z.boolean(),
  paid_by_network: z
    .union([z.boolean(), z.literal('')])
    .describe('PayPal or Venmo paid them as for goods and services'),
  sealed_tax_id: z
    .string()
    .regex(/^(\d{4}\.[\w.-]{40,400})?$/, 'must be as the app seals it')
    .describe('what the app puts in place of tax_id'),
});
export const DETAIL_NAMES = Object.keys(DETAIL_FIELDS) as (keyof Details)[];

export const DETAILS = {
  w9_on_file: boolean,
  ...optional({
    address: string,
    entity: z.enum(ENTITIES),
    provides: z.enum(PROVIDES),
    paid_by_network: boolean,
    tax_id_last4: string,
  }),
};

export const lastFourOf = ({ sealed_tax_id }: Details) => sealed_tax_id?.slice(0, 4);

export const detailsOf = (payee: Details) => ({
  w9_on_file: payee.w9_on_file === 1,
  address: payee.address ?? undefined,
  entity: payee.entity ?? undefined,
  provides: payee.provides ?? undefined,
  paid_by_network: payee.paid_by_network === null ? undefined : payee.paid_by_network === 1,
  tax_id_last4: lastFourOf(payee),
});

export const detailedPayee = (books: Books, id: number) =>
  books.get<DetailedPayee>('SELECT * FROM payee WHERE id = ?', id)!;

/** Each payee's id, with the payee that it is now: a merge leaves the old one on its locked rows. */
export function presentPayees(books: Books): Map<number, DetailedPayee> {
  const all = new Map(books.all<DetailedPayee>('SELECT * FROM payee').map((one) => [one.id, one]));
  return new Map([...all].map(([id, payee]) => [id, all.get(payee.merged_into ?? 0) ?? payee]));
}

/** The payee that stays takes whatever was said only of the other. */
export function mergeDetails(books: Books, fromId: number, intoId: number): Remark[] {
  const [from, into] = [detailedPayee(books, fromId), detailedPayee(books, intoId)];
  const lacking = DETAIL_NAMES.filter((name) => into[name] === null && from[name] !== null);
  books.update('payee', intoId, {
    ...Object.fromEntries(lacking.map((name) => [name, from[name]])),
    merged_into: into.merged_into === null ? undefined : null,
  });
  books.run('UPDATE payee SET merged_into = @intoId WHERE @fromId IN (id, merged_into)', { fromId, intoId });
  const [lost, kept] = [lastFourOf(from), lastFourOf(into)];
  return lost && kept && lost !== kept
    ? [
        flag(
          'tax-ids-differ',
          `The two had different tax IDs, ending ${lost} and ${kept}, so they may be two parties. The one ending ${kept} was kept.`,
        ),
      ]
    : [];
}
