import { z } from 'zod';
import { BANK_KINDS, bankAccounts, requireBankAccount } from '../ledger/accounts.ts';
import { addAccount as addToChart, changeAccount } from '../ledger/add-account.ts';
import { balances } from '../ledger/balances.ts';
import { clearable, currency, day, name, paging, text } from '../registry/fields.ts';
import { narrowed } from '../registry/listing.ts';
import { fitting, pageOf } from '../registry/paging.ts';
import { refuse } from '../registry/refusal.ts';
import { figures, forPerson, int, objects, paged, string, strings } from '../registry/shapes.ts';
import { defineTool, type NextCall } from '../registry/tool.ts';
import { amounts, counted } from '../registry/wording.ts';

import { idOf } from '../store/ids.ts';
import { CHAIN_ISSUE, chainIssues, statementsOf } from './chain.ts';
import { lastFour } from './labels.ts';
import { keepLabel } from './which-account.ts';

const oneOfThem = (names: string[]): NextCall[] => narrowed(accounts, { account_id: names });

export const accounts = defineTool({
  name: 'purch_accounts',
  title: 'List bank and card accounts',
  module: 'reports',
  kind: 'read',
  description:
    'Bank and card accounts: balances, statements, missing months and broken chains. A card that owes is negative.',
  input: { account_id: text.optional(), as_of: day.optional() },
  unlisted: paging,
  output: paged({
    id: string,
    name: string,
    kind: z.enum(BANK_KINDS),
    currency: string,
    ...figures('balance'),
    statements: int,
    from: string.nullable(),
    through: string.nullable(),
    chain_issues: strings,
    ...forPerson({
      issues: objects(CHAIN_ISSUE),
      institution: string.nullable(),
      last4: string.nullable(),
      notes: string.nullable(),
    }),
  }),
  run(books, args, call) {
    const held = balances(books, { to: args.as_of });
    const all = bankAccounts(books);
    const items = (args.account_id ? [requireBankAccount(books, args.account_id)] : all).map((account) => {
      const statements = statementsOf(books, account.id);
      const issues = chainIssues(books, account);
      return {
        id: idOf('account', account.id),
        name: account.name,
        kind: account.kind,
        currency: account.currency,
        ...amounts(account.currency, {
          balance: held.find(({ account_id }) => account_id === account.id)?.amount ?? 0,
        }),
        statements: statements.length,
        from: statements[0]?.period_start ?? null,
        through:
          statements
            .map(({ period_end }) => period_end)
            .sort()
            .at(-1) ?? null,
        chain_issues: fitting(
          call,
          issues.map((issue) => issue.text),
          800,
        ),
        ...(call.actor === 'person' && {
          issues,
          institution: account.institution,
          last4: account.last4,
          notes: account.notes,
        }),
      };
    });
    return {
      result: pageOf(call, args, items),
      summary: `Read ${counted(items.length, 'account')}.`,
      next: oneOfThem(all.map((account) => account.name)),
    };
  },
});

const KINDS = {
  checking: { kind: 'bank', type: 'asset' },
  savings: { kind: 'bank', type: 'asset' },
  bank: { kind: 'bank', type: 'asset' },
  credit_card: { kind: 'card', type: 'liability' },
  card: { kind: 'card', type: 'liability' },
  other: { kind: 'other', type: 'asset' },
  loan: { kind: null, type: 'liability', subtype: 'long_term_debt' },
  asset: { kind: null, type: 'asset' },
} as const;

const details = {
  institution: clearable.optional(),
  last4: clearable.regex(/^(\d{4})?$/, 'must be four digits').optional(),
  opened_on: day.optional(),
  notes: clearable.optional(),
};

export const addAccount = defineTool({
  name: 'purch_add_account',
  title: 'Add an account',
  module: 'statements',
  kind: 'write',
  description:
    'Add a bank or card account before its first statement. Only the person can add a loan or an asset, which join the chart; a loan can take statements later.',
  input: { name, kind: z.enum(Object.keys(KINDS) as (keyof typeof KINDS)[]), currency, ...details },
  output: { id: string, account_id: string, name: string, kind: string, currency: string },
  run(books, { kind: asked, currency: code, ...args }, call) {
    const { kind } = KINDS[asked];
    if (!kind && call.actor !== 'person')
      refuse(
        'person-only',
        `Adding a ${asked} account to the chart is a person's act. It can be done in the app.`,
      );
    const added = addToChart(books, {
      ...args,
      ...KINDS[asked],
      currency: kind && code,
      last4: args.last4 || lastFour(args.name),
    });
    const id = idOf('account', added.id);
    return {
      result: { id, account_id: id, name: args.name, kind: asked, currency: code },
      summary: `Added the account ${args.name}.${asked === 'loan' ? ' It is in the chart of accounts, and can take statements.' : ''}`,
      subject: id,
    };
  },
});

export const updateAccount = defineTool({
  name: 'purch_update_account',
  title: 'Rename or change an account',
  module: 'statements',
  kind: 'write',
  description:
    'Rename a bank or card account, or change its details. Its statements still find it under the old label.',
  input: {
    account_id: text,
    name: name.optional(),
    kind: z.enum(['checking', 'savings', 'bank', 'credit_card', 'card', 'loan', 'other']).optional(),
    ...details,
  },
  output: { id: string, name: string },
  run(books, { account_id, kind, ...patch }) {
    const account = requireBankAccount(books, account_id);
    if (!kind && Object.keys(patch).length === 0)
      refuse('nothing-to-change', 'Nothing to change: give a name or a detail.');
    if (
      kind === 'loan' &&
      books.number('SELECT sum(amount) FROM posting WHERE account_id = ?', account.id) > 0
    )
      refuse(
        'wrong-state',
        `${account.name} stands as money held, not owed. Discard its statements, and import them again as a loan.`,
        { field: 'kind' },
      );
    if (patch.name) keepLabel(books, account);
    const asked = kind === 'loan' ? ({ kind, type: 'liability' } as const) : kind && KINDS[kind];
    const moved = asked && asked.kind !== account.kind && { ...asked, subtype: null, parent_id: null };
    const { name: now } = changeAccount(books, account, { ...patch, ...moved });
    const id = idOf('account', account.id);
    return {
      result: { id, name: now },
      summary: now === account.name ? `Changed the account ${now}.` : `Renamed ${account.name} to ${now}.`,
      subject: id,
    };
  },
});
