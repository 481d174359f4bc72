import { z } from 'zod';
import { type Account, requireAccount } from '../ledger/accounts.ts';
import { cents, currency, day, paging, text } from '../registry/fields.ts';
import { pageOf } from '../registry/paging.ts';
import { refuse } from '../registry/refusal.ts';
import { flag } from '../registry/remark.ts';
import { boolean, figures, optional, paged, string } from '../registry/shapes.ts';
import { defineTool } from '../registry/tool.ts';
import { amounts, counted, money } from '../registry/wording.ts';
import { lastLikelyDay } from '../statements/odd-dates.ts';
import type { Books } from '../store/books.ts';
import { idOf } from '../store/ids.ts';
import { homeCurrency } from '../store/settings.ts';
import { asTyped, datedBalancesOf, type Holding, holdingsOf, SOURCES, takesBalances } from './evidence.ts';
import { gapWords, prove } from './gaps.ts';
import { removeTyped } from './typed.ts';

declare module '../registry/remark.ts' {
  interface Codes {
    gap: { from: string; to: string; amount: number };
  }
}

export function holdingOf(books: Books, account: Account, asked: string | undefined): Holding {
  const code = account.currency ?? asked ?? homeCurrency(books);
  if ((asked ?? code) !== code)
    refuse('wrong-currency', `${account.name} is kept in ${code}.`, { field: 'currency' });
  return { account, currency: code };
}

export const recordBalance = defineTool({
  name: 'gl_record_balance',
  title: 'Type a balance',
  module: 'gl',
  kind: 'write',
  description:
    'Check an asset or liability against its real balance at the end of a day. It posts nothing. What is owed is positive, but an account with statements is signed as its rows are, so a card that owes is negative.',
  input: { account: text, date: day, amount: cents },
  unlisted: { currency: currency.optional() },
  output: { account_id: string, account: string, date: string, ...figures('amount', 'gap'), agrees: boolean },
  run(books, { date, ...args }) {
    const account = requireAccount(books, args.account);
    if (!takesBalances(account))
      refuse(
        'wrong-account',
        `${account.name} is ${account.type}; only an asset or a liability has a balance to check.`,
        {
          field: 'account',
        },
      );
    if (date > lastLikelyDay())
      refuse('invalid', `${date} is more than a year from now, so its balance cannot be known.`, {
        field: 'date',
      });
    const holding = holdingOf(books, account, args.currency);
    removeTyped(books, holding, date);
    books.insert('balance', {
      account_id: account.id,
      currency: holding.currency,
      date,
      amount: asTyped(account, args.amount),
    });
    const gap = prove(books, holding).gaps.find(
      ({ after }) => after.source === 'typed' && after.through === date,
    );
    const off = asTyped(account, gap?.amount ?? 0);
    const id = idOf('account', account.id);
    return {
      result: {
        account_id: id,
        account: account.name,
        date,
        ...amounts(holding.currency, { amount: args.amount, gap: off }),
        agrees: !gap,
      },
      summary: `Noted the balance of ${account.name}: ${money(args.amount, holding.currency)} on ${date}. The books ${gap ? 'do not agree' : 'agree'}.`,
      subject: id,
      flags: gap && [
        flag('gap', gapWords(holding, gap), { data: { from: gap.from, to: gap.to, amount: off } }),
      ],
    };
  },
});

export const removeBalance = defineTool({
  name: 'gl_remove_balance',
  title: 'Remove a typed balance',
  module: 'gl',
  kind: 'write',
  personOnly: 'call',
  description: 'For the person only: take back a balance that was typed for a day.',
  input: { account: text, date: day, currency: currency.optional() },
  output: { account_id: string, date: string },
  run(books, { date, ...args }) {
    const account = requireAccount(books, args.account);
    if (!removeTyped(books, holdingOf(books, account, args.currency), date))
      refuse('not-found', `No balance of ${account.name} was typed for ${date}.`, { field: 'date' });
    const id = idOf('account', account.id);
    return {
      result: { account_id: id, date },
      summary: `Removed the balance of ${account.name} on ${date}.`,
      subject: id,
    };
  },
});

export const listBalances = defineTool({
  name: 'gl_balances',
  title: 'List balances and their gaps',
  module: 'gl',
  kind: 'read',
  description:
    'Each printed, downloaded or typed balance, latest first. A gap is what it has beyond what the rows since the one before lead to.',
  input: { account: text.optional() },
  unlisted: paging,
  output: paged({
    account_id: string,
    account: string,
    currency: string,
    date: string,
    source: z.enum(SOURCES),
    edge: z.enum(['opening', 'closing']),
    ...figures('amount'),
    ...optional({ file: string, ...figures('gap'), gap_from: string }),
  }),
  run(books, args, call) {
    const only = args.account ? requireAccount(books, args.account).id : undefined;
    const items = holdingsOf(books)
      .filter(({ account }) => account.id === (only ?? account.id))
      .flatMap((holding) => {
        const { account, currency: code } = holding;
        const { checked, gaps } = prove(books, holding);
        const all = [...checked, ...datedBalancesOf(books, account).filter(({ reached }) => !reached)];
        all.sort((a, b) => a.evidence.through.localeCompare(b.evidence.through));
        return all.reverse().map(({ evidence }) => {
          const { date, source, edge, amount, statement, givenBy } = evidence;
          const gap = gaps.find(({ after }) => after === evidence);
          return {
            account_id: idOf('account', account.id),
            account: account.name,
            currency: code,
            date,
            source,
            edge,
            ...amounts(code, { amount: asTyped(account, amount) }),
            file: (statement ?? givenBy)?.name ?? evidence.lender,
            ...(gap && { ...amounts(code, { gap: asTyped(account, gap.amount) }), gap_from: gap.from }),
          };
        });
      });
    return { result: pageOf(call, args, items), summary: `Read ${counted(items.length, 'balance')}.` };
  },
});
