import { z } from 'zod';
import { clearable, name, paging, text } from '../registry/fields.ts';
import { pageOf } from '../registry/paging.ts';
import { refuse } from '../registry/refusal.ts';
import { boolean, int, optional, paged, string } from '../registry/shapes.ts';
import { defineTool } from '../registry/tool.ts';
import { counted } from '../registry/wording.ts';
import { fiscalStartMonth } from '../reports/scope.ts';
import type { Books } from '../store/books.ts';
import { idOf } from '../store/ids.ts';
import { homeCurrency } from '../store/settings.ts';
import {
  type Account,
  ACCOUNT_TYPES,
  accountById,
  accountNamed,
  allAccounts,
  BANK_KINDS,
  refuseTakenName,
  requireAccount,
  takesStatements,
} from './accounts.ts';
import { lockedThrough } from './lock.ts';

const ACCOUNT = {
  id: string,
  name: string,
  type: z.enum(ACCOUNT_TYPES),
  ...optional({ about: string, code: string, kind: z.enum(BANK_KINDS) }),
};

const shown = ({ id, name: title, type, about, code, kind }: Account) => ({
  id: idOf('account', id),
  name: title,
  type,
  about: about || undefined,
  code: code || undefined,
  kind: kind ?? undefined,
});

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
  },
  run(books, args, call) {
    const all = allAccounts(books).map(shown);
    return {
      result: {
        ...pageOf(call, { limit: 1000, ...args }, all, 5000),
        fiscal_year_start_month: fiscalStartMonth(books),
        locked_through: lockedThrough(books),
        currency: homeCurrency(books),
      },
      summary: `Read the chart: ${counted(all.length, 'account')}.`,
    };
  },
});

const details = {
  about: clearable.max(200, 'must be at most 200 characters').optional(),
  code: clearable.optional(),
};

export const addCategory = defineTool({
  name: 'gl_add_account',
  title: 'Add an account to the chart',
  module: 'gl',
  kind: 'write',
  personOnly: 'call',
  description: 'For the person only: add a category. about is a few words on what belongs in it.',
  input: { name, type: z.enum(ACCOUNT_TYPES), ...details },
  output: ACCOUNT,
  run(books, args) {
    refuseTakenName(books, args.name);
    const result = shown(accountById(books, books.insert('account', args)));
    return { result, summary: `Added ${args.name} to the chart, as ${args.type}.`, subject: result.id };
  },
});

export const updateCategory = defineTool({
  name: 'gl_update_account',
  title: 'Change an account in the chart',
  module: 'gl',
  kind: 'write',
  personOnly: 'call',
  description:
    "For the person only: change a category's name, its few words or its code. Its type never changes.",
  input: { account: text, name: name.optional(), ...details },
  output: ACCOUNT,
  run(books, { account: typed, ...patch }) {
    const account = requireAccount(books, typed);
    if (Object.keys(patch).length === 0)
      refuse('nothing-to-change', 'Nothing to change: give name, about or code.');
    if (patch.name) refuseTakenName(books, patch.name, account);
    books.update('account', account.id, patch);
    const result = shown(accountById(books, account.id));
    return { result, summary: `Changed ${result.name} in the chart.`, subject: result.id };
  },
});

/** Points everything that names one account as its category at another, and removes the first. */
export function absorb(books: Books, from: Account, into: Account): void {
  for (const table of ['txn', 'vendor', 'rule', 'proposal_line'])
    books.run(`UPDATE ${table} SET category_id = ? WHERE category_id = ?`, into.id, from.id);
  books.run(
    'UPDATE posting SET account_id = ? WHERE account_id = ? AND opening_of IS NULL',
    into.id,
    from.id,
  );
  books.run('DELETE FROM posting WHERE opening_of = ?', from.id);
  books.run('DELETE FROM account WHERE id = ?', from.id);
}

function merge(books: Books, from: Account, into: Account): void {
  if (from.role)
    refuse(
      'wrong-account',
      `The books post to ${from.name} themselves, so it can be renamed but not merged away.`,
      { field: 'from' },
    );
  if (takesStatements(into) || into.role === 'ask' || into.role === 'uncategorised')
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
    if (
      !merged &&
      call.actor !== 'person' &&
      !books.get('SELECT 1 FROM posting WHERE account_id = ?', from.id)
    ) {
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
