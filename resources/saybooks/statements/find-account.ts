import { z } from 'zod';
import { withoutCardNumbers } from '../registry/card-numbers.ts';
import { currency, text } from '../registry/fields.ts';
import { string } from '../registry/shapes.ts';
import { defineTool } from '../registry/tool.ts';
import type { Books } from '../store/books.ts';
import { idOf } from '../store/ids.ts';
import { accountsLabelled, knownAccount, newAccount } from './which-account.ts';

const kind = z.enum(['bank', 'card', 'other']);

/** What a statement prints of its account. */
export const PRINTED = { label: text, kind: kind.optional(), currency: currency.optional() };

export function printedAccount(books: Books, printed: z.output<z.ZodObject<typeof PRINTED>>) {
  const label = withoutCardNumbers(printed.label);
  const code = printed.currency ?? accountsLabelled(books, label)[0]?.currency;
  return code ? knownAccount(books, label, { kind: printed.kind ?? null, currency: code }) : undefined;
}

export const findAccount = defineTool({
  name: 'purch_find_account',
  title: 'Find a statement’s account',
  module: 'statements',
  kind: 'read',
  personOnly: 'call',
  description:
    'For the person only: the account that a statement with this label belongs to, or null, and the one that an import would open for it.',
  input: PRINTED,
  output: {
    account_id: string.nullable(),
    label: string,
    opening: z.object({ name: string, kind, last4: string.optional() }),
  },
  run(books, args) {
    const label = withoutCardNumbers(args.label);
    const account = printedAccount(books, args);
    return {
      result: {
        account_id: account ? idOf('account', account.id) : null,
        label,
        opening: newAccount(label, args.kind ?? null),
      },
      summary: account ? `${label} is ${account.name}.` : `No account goes by ${label}.`,
    };
  },
});
