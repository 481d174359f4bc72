import { z } from 'zod';

const words = z.string();
const maybe = words.optional();

const Invoice = z.object({
  id: words,
  number: words.nullable(),
  status: z.enum(['draft', 'issued', 'paid', 'void']),
  customer_id: words,
  customer: words,
  currency: words,
  issued_on: words.nullable(),
  due_on: words.nullable(),
  total: z.int(),
  open: z.int(),
});
export type Invoice = z.infer<typeof Invoice>;

export const Invoices = z.object({ count: z.int(), items: z.array(Invoice) });

export const Draft = z.object({
  due_in_days: z.int(),
  lines: z.array(
    z.object({ description: words, qty: z.number(), rate: z.int(), tax_rate_bp: z.int(), ref: maybe }),
  ),
});
export type Draft = z.infer<typeof Draft>;

export const Owed = z.object({
  as_of: words,
  by_currency: z.array(
    z.object({ currency: words, open: z.int(), by_age: z.array(z.object({ age: words, open: z.int() })) }),
  ),
});

export const Customers = z.object({ items: z.array(z.object({ id: words, name: words })) });

/** Empty until the business's details are set. */
export const Company = z.object({
  name: maybe,
  address: maybe,
  country: maybe,
  currency: maybe,
  tax_id: maybe,
  tax_rate_bp: z.int().optional(),
  payment_instructions: maybe,
});
export type Company = z.infer<typeof Company>;
