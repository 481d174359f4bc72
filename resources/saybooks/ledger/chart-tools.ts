import { z } from 'zod';
import { knownLoans } from '../loans/lender.ts';
import { followMerge } from '../moving-in/moves.ts';
import { clearable, name, paging, text } from '../registry/fields.ts';
import { pageOf } from '../registry/paging.ts';
import { refuse } from '../registry/refusal.ts';
import { boolean, forPerson, int, objects, optional, paged, string } from '../registry/shapes.ts';
import { type Caller, defineTool } from '../registry/tool.ts';
import { counted } from '../registry/wording.ts';
import { fiscalStartMonth } from '../reports/scope.ts';
import type { Books } from '../store/books.ts';
import { idOf } from '../store/ids.ts';
import { homeCurrency } from '../store/settings.ts';
import {
  type Account,
  ACCOUNT_TYPES,
  accountNamed,
  allAccounts,
  BANK_KINDS,
  holdsQuestions,
  isProfitAndLoss,
  requireAccount,
  takesStatements,
} from './accounts.ts';
import { addAccount, changeAccount } from './add-account.ts';
import { lockedThrough } from './lock.ts';
import { removeFromChart } from './remove-account.ts';
import { kindWords, SUBTYPES, subtypeOf, titleOf, typeOf } from './subtypes.ts';

const ACCOUNT = {
  id: string,
  name: string,
  type: z.enum(ACCOUNT_TYPES),
  ...optional({ about: string, code: string, kind: z.enum(BANK_KINDS), contra: boolean, parent_id: string }),
  ...forPerson({ subtype: z.enum(SUBTYPES), built_in: boolean, posted_to: boolean }),
};

const isPostedTo = (books: Books, { id }: Account) =>
  books.get('SELECT 1 FROM posting WHERE account_id = ?', id) !== undefined;

/** Returns a function that gives an account as the chart shows it. */
function accountLister(books: Books, { actor }: Caller) {
  return (account: Account) => ({
    id: idOf('account', account.id),
    name: account.name,
    type: account.type,
    about: account.about || undefined,
    code: account.code || undefined,
    kind: account.kind ?? undefined,
    contra: account.contra === 1 || undefined,
    parent_id: account.parent_id ? idOf('account', account.parent_id) : undefined,
    ...(actor === 'person' && {
      subtype: subtypeOf(account),
      built_in: account.role !== null,
      posted_to: isPostedTo(books, account),
    }),
  });
}

export const chart = defineTool({
  name: 'gl_chart',
  title: 'Read the chart of accounts',
  module: 'gl',
  kind: 'read',
  description: 'Every account with its type, and the fiscal year and lock.',
  input: { offset: paging.offset },
  unlisted: { limit: paging.limit },
  output: {
    ...paged(ACCOUNT),
    fiscal_year_start_month: int,
    locked_through: string.nullable(),
    currency: string,
    ...forPerson({
      subtypes: objects({ subtype: z.enum(SUBTYPES), type: z.enum(ACCOUNT_TYPES), title: string }),
    }),
  },
  run(books, args, call) {
    const all = allAccounts(books).map(accountLister(books, call));
    return {
      result: {
        ...pageOf(call, { limit: 1000, ...args }, all, 5000),
        fiscal_year_start_month: fiscalStartMonth(books),
        locked_through: lockedThrough(books),
        currency: homeCurrency(books),
        ...(call.actor === 'person' && {
          subtypes: SUBTYPES.map((subtype) => ({ subtype, type: typeOf(subtype), title: titleOf(subtype) })),
        }),
      },
      summary: `Read the chart: ${counted(all.length, 'account')}.`,
    };
  },
});

const details = {
  about: clearable.max(200, 'must be at most 200 characters').optional(),
  code: clearable.optional(),
  subtype: z.enum(SUBTYPES).optional(),
  contra: z.boolean().optional(),
  parent: clearable.optional(),
};

const columnsOf = (
  books: Books,
  { parent, contra }: { parent?: string | undefined; contra?: boolean | undefined },
) => ({
  contra: contra === undefined ? undefined : Number(contra),
  parent_id: parent === '' ? null : parent === undefined ? undefined : requireAccount(books, parent).id,
});

export const addCategory = defineTool({
  name: 'gl_add_account',
  title: 'Add an account to the chart',
  module: 'gl',
  kind: 'write',
  personOnly: 'call',
  description:
    'For the person only: add a category. about is a few words on what belongs in it. subtype is its kind, and contra says that it stands on the other side.',
  input: { name, type: z.enum(ACCOUNT_TYPES), ...details },
  output: ACCOUNT,
  run(books, { parent, contra, ...args }, call) {
    const account = addAccount(books, { ...args, ...columnsOf(books, { parent, contra }) });
    const result = accountLister(books, call)(account);
    return {
      result,
      summary: `Added ${args.name} to the chart, as ${kindWords(account)}.`,
      subject: result.id,
    };
  },
});

export const updateCategory = defineTool({
  name: 'gl_update_account',
  title: 'Change an account in the chart',
  module: 'gl',
  kind: 'write',
  personOnly: 'call',
  description:
    "For the person only: change an account's name, few words, code, kind or parent; an empty parent leaves it with none. Its type never changes.",
  input: { account: text, name: name.optional(), ...details },
  output: ACCOUNT,
  run(books, { account: typed, ...patch }, call) {
    const account = requireAccount(books, typed);
    if (Object.keys(patch).length === 0)
      refuse('nothing-to-change', 'Nothing to change: give name, about, code, subtype, contra or parent.');
    const { parent, contra, ...plain } = patch;
    const isFixed = account.kind ? account.kind !== 'other' : account.role && !isProfitAndLoss(account.type);
    if (isFixed && (patch.subtype ?? subtypeOf(account)) !== subtypeOf(account))
      refuse(
        'wrong-account',
        `The books rely on what kind of account ${account.name} is, so that cannot change.`,
        { field: 'subtype' },
      );
    const changed = changeAccount(books, account, { ...plain, ...columnsOf(books, { parent, contra }) });
    const result = accountLister(books, call)(changed);
    return { result, summary: `Changed ${result.name} in the chart.`, subject: result.id };
  },
});

/** Points everything that names one account as its category at another, and removes the first. */
export function absorb(books: Books, from: Account, into: Account): void {
  for (const table of ['txn', 'vendor', 'rule', 'rule_part', 'proposal_line'])
    books.run(`UPDATE ${table} SET category_id = ? WHERE category_id = ?`, into.id, from.id);
  books.run('UPDATE rule SET account_id = ? WHERE account_id = ?', into.id, from.id);
  books.run(
    'UPDATE posting SET account_id = ? WHERE account_id = ? AND opening_of IS NULL',
    into.id,
    from.id,
  );
  books.run('DELETE FROM posting WHERE opening_of = ?', from.id);
  removeFromChart(books, from);
}

function merge(books: Books, from: Account, into: Account): void {
  if (from.role)
    refuse(
      'wrong-account',
      `The books post to ${from.name} themselves, so it can be renamed but not merged away.`,
      { field: 'from' },
    );
  if (takesStatements(into) || holdsQuestions(into) || into.role === 'uncategorised')
    refuse('wrong-account', `Nothing can be merged into ${into.name}.`, { field: 'to' });
  if (from.type !== into.type)
    refuse(
      'wrong-account',
      `${from.name} is ${from.type} and ${into.name} is ${into.type}; only accounts of one type can be merged.`,
      { field: 'to' },
    );
  if (books.get('SELECT 1 FROM opening WHERE account_id = ?', from.id))
    refuse(
      'wrong-state',
      `${from.name} has an opening balance. Set it to 0 first, and add it to that of ${into.name}.`,
      { field: 'from' },
    );
  if (books.get('SELECT 1 FROM balance WHERE account_id = ?', from.id))
    refuse(
      'wrong-state',
      `${from.name} has typed balances, which would not hold for the two together. Remove them first.`,
    );
  if (knownLoans(books).includes(from.id))
    refuse(
      'wrong-state',
      `${from.name} has terms or a lender's statements, which would not hold for the two together.`,
      { field: 'from' },
    );
  followMerge(books, from, into);
  absorb(books, from, into);
}

export const renameCategory = defineTool({
  name: 'purch_rename_category',
  title: 'Rename or merge a category',
  module: 'statements',
  kind: 'write',
  description:
    'Rename a category when the person asks. If the new name exists, the two are merged: rows, splits, rules and vendors.',
  input: { from: text, to: name, reason: text.optional() },
  output: { id: string, from: string, to: string, merged: boolean },
  run(books, args, call) {
    const from = requireAccount(books, args.from);
    if (takesStatements(from))
      refuse(
        'wrong-account',
        `${from.name} is a bank or card account. Use purch_update_account or purch_merge_accounts.`,
        { field: 'from' },
      );
    const into = accountNamed(books, args.to);
    const merged = into !== undefined && into.id !== from.id;
    // Renaming a category that nothing uses would be a way to add one.
    if (!merged && call.actor !== 'person' && !isPostedTo(books, from)) {
      refuse('person-only', `Nothing is coded to ${from.name}, and changing the chart is a person's act.`);
    }
    if (merged) merge(books, from, into);
    else books.update('account', from.id, { name: args.to });
    const id = idOf('account', (into ?? from).id);
    return {
      result: { id, from: from.name, to: merged ? into.name : args.to, merged },
      summary: merged ? `Merged ${from.name} into ${into.name}.` : `Renamed ${from.name} to ${args.to}.`,
      subject: id,
    };
  },
});
