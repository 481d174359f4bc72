import { z } from 'zod';
import { withoutCardNumbers } from '../registry/card-numbers.ts';
import { currency, text } from '../registry/fields.ts';
import { string } from '../registry/shapes.ts';
import { defineTool } from '../registry/tool.ts';
import { idOf } from '../store/ids.ts';
import { accountsLabelled, knownAccount } from './which-account.ts';

export const findAccount = defineTool({
  name: 'purch_find_account',
  title: 'Find a statement’s account',
  module: 'statements',
  kind: 'read',
  personOnly: 'call',
  description: 'For the person only: the account that a statement with this label belongs to, or null.',
  input: { label: text, kind: z.enum(['bank', 'card', 'other']).optional(), currency: currency.optional() },
  output: { account_id: string.nullable(), label: string },
  run(books, args) {
    const label = withoutCardNumbers(args.label);
    const code = args.currency ?? accountsLabelled(books, label)[0]?.currency;
    const account = code
      ? knownAccount(books, label, { kind: args.kind ?? null, currency: code })
      : undefined;
    return {
      result: { account_id: account ? idOf('account', account.id) : null, label },
      summary: account ? `${label} is ${account.name}.` : `No account goes by ${label}.`,
    };
  },
});
