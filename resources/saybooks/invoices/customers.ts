import { followCustomer } from '../payees/merge.ts';
import { payeeNamed } from '../payees/payees.ts';
import { cents, clearable, cleared, name, paging, text } from '../registry/fields.ts';
import { folded, named, refuseUnknown } from '../registry/names.ts';
import { pageOf } from '../registry/paging.ts';
import { refuse } from '../registry/refusal.ts';
import { int, paged, string } from '../registry/shapes.ts';
import { defineTool } from '../registry/tool.ts';
import { counted } from '../registry/wording.ts';
import type { Books } from '../store/books.ts';
import { findById, idOf, numberIn } from '../store/ids.ts';

export interface Customer {
  id: number;
  name: string;
  email: string | null;
  address: string | null;
  tax_id: string | null;
  terms: string;
  credit_limit: number;
}

const allCustomers = (books: Books) => books.all<Customer>('SELECT * FROM customer ORDER BY name');

export const customerById = (books: Books, id: number) =>
  books.get<Customer>('SELECT * FROM customer WHERE id = ?', id) as Customer;

/** A customer by id or by name. */
export function requireCustomer(books: Books, typed: string): Customer {
  const all = allCustomers(books);
  const found =
    numberIn('customer', typed) === undefined
      ? named(typed, all, (one) => one.name)
      : findById<Customer>(books, 'customer', typed);
  return (
    found ??
    refuseUnknown(
      'Customer',
      typed,
      all.map((one) => `${one.name} (${idOf('customer', one.id)})`),
    )
  );
}

export const daysOfTerms = ({ terms }: Customer) =>
  terms === 'immediate' ? 0 : Number(terms.slice('net'.length));

const CUSTOMER = {
  id: string,
  customer_id: string,
  name: string,
  email: string.nullable(),
  address: string.nullable(),
  tax_id: string.nullable(),
  terms: string,
  days_to_pay: int,
  credit_limit: int,
};

function shown(customer: Customer) {
  const id = idOf('customer', customer.id);
  return { ...customer, id, customer_id: id, days_to_pay: daysOfTerms(customer) };
}

function refuseTaken(books: Books, wanted: string, own?: Customer): void {
  const taken = allCustomers(books).find((one) => one.id !== own?.id && folded(one.name) === folded(wanted));
  if (taken)
    refuse('taken', `${taken.name} is already a customer, as ${idOf('customer', taken.id)}.`, {
      field: 'name',
    });
}

const terms = text
  .toLowerCase()
  .overwrite((typed) => typed.replace(/[\s_-]/g, ''))
  .regex(/^(immediate|net[1-9]\d{0,2})$/, 'must be immediate, or net and a number of days, such as net30');

const details = { email: clearable.optional(), address: clearable.optional() };

export const createCustomer = defineTool({
  name: 'core_create_customer',
  title: 'Add a customer',
  when: 'add a customer or client',
  module: 'solo',
  kind: 'write',
  description: 'Add a customer.',
  input: {
    name,
    ...details,
    terms: terms.optional().describe('leave out unless they said when to pay: net30, net15, immediate'),
  },
  unlisted: {
    tax_id: clearable.optional(),
    credit_limit: cents.refine((limit) => limit >= 0, 'must not be negative').optional(),
  },
  output: { ...CUSTOMER, note: string },
  run(books, args) {
    refuseTaken(books, args.name);
    const customer = shown(
      customerById(books, books.insert('customer', cleared({ terms: 'net30', ...args }))),
    );
    payeeNamed(books, customer.name);
    const note = `Added the customer ${customer.name}.${customer.address ? '' : ' An invoice will need a billing address.'}`;
    return {
      result: { ...customer, note },
      summary: `Added the customer ${customer.name}.`,
      answer: note,
      subject: customer.id,
    };
  },
});

export const updateCustomer = defineTool({
  name: 'core_update_customer',
  title: 'Change a customer',
  module: 'solo',
  kind: 'write',
  description: "Change a customer's details.",
  input: { customer_id: text, ...details, terms: terms.optional() },
  unlisted: { name: name.optional(), tax_id: clearable.optional() },
  output: CUSTOMER,
  run(books, { customer_id, ...patch }) {
    const before = requireCustomer(books, customer_id);
    if (Object.keys(patch).length === 0)
      refuse('nothing-to-change', 'Nothing to change: give name, email, address, tax_id or terms.');
    if (patch.name) refuseTaken(books, patch.name, before);
    books.update('customer', before.id, cleared(patch));
    if (patch.name) followCustomer(books, before.name, patch.name);
    const customer = shown(customerById(books, before.id));
    return { result: customer, summary: `Changed the customer ${customer.name}.`, subject: customer.id };
  },
});

export const getCustomer = defineTool({
  name: 'core_get_customer',
  title: 'Read a customer',
  module: 'billing',
  kind: 'read',
  description: "A customer's details.",
  input: { customer_id: text },
  output: CUSTOMER,
  run(books, args) {
    const customer = shown(requireCustomer(books, args.customer_id));
    return { result: customer, summary: `Read the customer ${customer.name}.` };
  },
});

export const customers = defineTool({
  name: 'core_customers',
  title: 'List customers',
  module: 'billing',
  kind: 'read',
  description: 'Every customer.',
  input: paging,
  output: paged(CUSTOMER),
  run(books, args, call) {
    const all = allCustomers(books);
    return {
      result: pageOf(call, args, all.map(shown)),
      summary: `Read ${counted(all.length, 'customer')}.`,
    };
  },
});
