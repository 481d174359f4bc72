import { z } from 'zod';
import { ACCOUNT_TYPES, bankAccounts } from '../ledger/accounts.ts';
import { balances, unreviewedCount } from '../ledger/balances.ts';
import { fitting } from '../registry/paging.ts';
import { forPerson, int, objects, string, strings } from '../registry/shapes.ts';
import { defineTool } from '../registry/tool.ts';
import { money } from '../registry/wording.ts';
import { subscriptionsOn } from '../spending/subscriptions.ts';
import { categoriesOf } from './categories.ts';
import { CADENCES } from './rows.ts';

const MEANINGS = {
  purchase: 'spending',
  recurring: 'spending that repeats',
  fee: 'a fee, or interest charged',
  refund: 'money given back',
  income: 'money earned',
  transfer: 'not spending; its category is the other account',
  ignored: 'set aside',
};

export const vocabulary = defineTool({
  name: 'purch_vocabulary',
  title: 'Read the accounts and categories',
  when: 'the balance of an account',
  module: 'purchases',
  kind: 'read',
  description: 'Bank and card accounts with their balances, the categories, and known vendors.',
  input: {},
  output: {
    accounts: objects({ name: string, balance: string }),
    categories: objects({ name: string, ...forPerson({ type: z.enum(ACCOUNT_TYPES) }), about: string }),
    statuses: z.record(string, string),
    cadences: z.array(z.enum(CADENCES)).readonly(),
    vendor_count: int,
    vendors: objects({ name: string, category: string.optional(), aliases: strings.optional() }),
    subscriptions: strings,
    unreviewed: int,
  },
  run(books, _args, call) {
    const categories = categoriesOf(books);
    const held = balances(books, {});
    const accounts = bankAccounts(books).map(({ id, name, currency }) => ({
      name,
      balance: money(held.find(({ account_id }) => account_id === id)?.amount ?? 0, currency),
    }));
    const chart = categories.offered.filter(({ account, elsewhere }) => !account.kind && !elsewhere);
    const aliases = Map.groupBy(
      books.all<{ printed: string; vendor: string }>('SELECT * FROM alias'),
      ({ vendor }) => vendor,
    );
    const vendors = books
      .all<{ name: string; category_id: number; elsewhere: string | null }>(
        'SELECT * FROM vendor ORDER BY id DESC',
      )
      .map(({ name, category_id, elsewhere }) => ({
        name,
        category: categories.stored(category_id, elsewhere)?.name,
        aliases: aliases.get(name)?.map(({ printed }) => printed),
      }));
    const subscriptions = subscriptionsOn(books).filter(({ status }) => status === 'active');
    return {
      result: {
        accounts: fitting(call, accounts, 600),
        categories: fitting(
          call,
          chart.map(({ name, account: { type, about } }) => ({
            name,
            ...(call.actor === 'person' && { type }),
            about,
          })),
          3400,
        ),
        statuses: MEANINGS,
        cadences: CADENCES,
        vendor_count: vendors.length,
        vendors: fitting(call, vendors, 900),
        subscriptions: fitting(
          call,
          subscriptions.map(({ vendor }) => vendor),
          300,
        ),
        unreviewed: unreviewedCount(books),
      },
      summary: 'Read the accounts, categories and known vendors.',
    };
  },
});
