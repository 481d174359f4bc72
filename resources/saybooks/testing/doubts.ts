import type { space } from './space.ts';

type Space = ReturnType<typeof space>;

export const doubtsOf = ({ call }: Space) => call('purch_doubts').items;

/** Gives the first open doubt this answer. */
export const settle = (books: Space, answer: string, more = {}) =>
  books.call('purch_settle_doubt', { id: doubtsOf(books)[0]!.id, answer, ...more });

/** What stands between the accounts and their balances, up to a day. */
export const untied = ({ call }: Space, through: string) =>
  call('gl_close_checklist', { through }).accounts.flatMap(({ issues }) => issues);

export const balanceOn = ({ call }: Space, as_of: string) =>
  call('purch_accounts', { as_of }).items[0]!.balance;
