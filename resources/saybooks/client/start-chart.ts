// A new client's chart of accounts: that of a trade, or a copy of another client's.
import { z } from 'zod';
import { type Account, accountNamed, allAccounts, takesStatements } from '../ledger/accounts.ts';
import { addAccount, changeAccount } from '../ledger/add-account.ts';
import { removeFromChart } from '../ledger/remove-account.ts';
import { SUBTYPES, subtypeOf, typeOf } from '../ledger/subtypes.ts';
import { clearable, list, name } from '../registry/fields.ts';
import { refuse } from '../registry/refusal.ts';
import { boolean, int, string } from '../registry/shapes.ts';
import { defineTool } from '../registry/tool.ts';
import { counted } from '../registry/wording.ts';
import type { Books } from '../store/books.ts';
import { TAX_LINE_KEYS } from '../tax/lines.ts';
import type { Chosen } from '../tax/mapping.ts';
import { PAYMENT_KEYS } from '../tax/tax-tools.ts';
import { TRADE_CHARTS, TRADES } from './trade-charts.ts';

const Copied = z.strictObject({
  name,
  subtype: z.enum(SUBTYPES),
  about: clearable,
  code: string.optional(),
  contra: boolean,
  role: string.optional().describe('What the books post to it themselves.'),
  parent: string.optional(),
  tax_line: z.enum([...TAX_LINE_KEYS, 'none']).optional(),
  form_1099: z.enum([...PAYMENT_KEYS, 'none']).optional(),
});
type Copied = z.infer<typeof Copied>;

const categoriesIn = (books: Books) => allAccounts(books).filter((account) => !takesStatements(account));

export const chartToCopy = defineTool({
  name: 'gl_chart_to_copy',
  title: 'Read the chart, to copy it',
  module: 'gl',
  kind: 'read',
  personOnly: 'call',
  description:
    'For the person only: the chart as gl_start_chart takes it, with no bank, card or loan accounts and no figures.',
  input: {},
  output: { accounts: z.array(Copied) },
  run(books) {
    const all = categoriesIn(books) as (Account & Chosen)[];
    const accounts = all.map((account) => ({
      name: account.name,
      subtype: subtypeOf(account),
      about: account.about,
      code: account.code ?? undefined,
      contra: account.contra === 1,
      role: account.role ?? undefined,
      parent: all.find(({ id }) => id === account.parent_id)?.name,
      tax_line: account.tax_line ?? undefined,
      form_1099: account.form_1099 ?? undefined,
    }));
    return { result: { accounts }, summary: `Read the chart: ${counted(accounts.length, 'account')}.` };
  },
});

/** An account that the books post to themselves is renamed. One that they have not needed yet is left for them to make. */
function replaceChart(books: Books, copies: Copied[]): void {
  const own = categoriesIn(books);
  for (const account of own) if (!account.role) removeFromChart(books, account);
  const made = new Map<string | undefined, Account>();
  const builtInFirst = copies.toSorted((a, b) => Number(!a.role) - Number(!b.role));
  for (const { role, parent: _parent, contra, ...copy } of builtInFirst) {
    const details = { ...copy, contra: Number(contra) };
    const builtIn = own.find((account) => role && account.role === role);
    if (!role) made.set(copy.name, addAccount(books, { ...details, type: typeOf(copy.subtype) }));
    else if (builtIn) made.set(copy.name, changeAccount(books, builtIn, details));
  }
  for (const copy of copies) {
    const [account, parent] = [made.get(copy.name), made.get(copy.parent)];
    if (account && parent) changeAccount(books, account, { parent_id: parent.id });
  }
}

export const startChart = defineTool({
  name: 'gl_start_chart',
  title: 'Start the chart of accounts',
  module: 'gl',
  kind: 'write',
  personOnly: 'call',
  description:
    "For the person only: add the accounts of a trade, or replace the chart of books that hold nothing yet with another client's.",
  input: { trade: z.enum(TRADES).optional(), accounts: list(Copied, 1, 5000).optional() },
  output: { count: int },
  run(books, { trade, accounts }) {
    if (!trade === !accounts) refuse('invalid', 'Give either trade or accounts.', { field: 'trade' });
    if (accounts && books.get('SELECT 1 FROM posting UNION ALL SELECT 1 FROM rule'))
      refuse('wrong-state', 'These books are in use, so their chart cannot be replaced.', {
        field: 'accounts',
      });
    if (accounts) replaceChart(books, accounts);
    for (const [title, subtype, about] of trade ? TRADE_CHARTS[trade] : [])
      if (!accountNamed(books, title))
        addAccount(books, { name: title, type: typeOf(subtype), subtype, about });
    const count = allAccounts(books).length;
    return { result: { count }, summary: `Started the chart with ${counted(count, 'account')}.` };
  },
});
