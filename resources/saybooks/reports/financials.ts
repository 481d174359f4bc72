import { z } from 'zod';
import { gapNotes } from '../balances/gaps.ts';
import { clientOf } from '../client/client.ts';
import { ACCOUNT_TYPES, type AccountType, allAccounts, natural } from '../ledger/accounts.ts';
import { type Balance, balances } from '../ledger/balances.ts';
import { type Period, periodWords } from '../ledger/dates.ts';
import { type Held, positionOn, profitIn } from '../ledger/position.ts';
import { BASES, type Basis } from '../ledger/postings.ts';
import { isGross, SUBTYPES, subtypeOf } from '../ledger/subtypes.ts';
import { day, paging } from '../registry/fields.ts';
import { fitting, pageOf } from '../registry/paging.ts';
import { boolean, figures, int, objects, optional, paged, string } from '../registry/shapes.ts';
import { type Caller, defineTool } from '../registry/tool.ts';
import { amounts, counted, money, sum } from '../registry/wording.ts';
import type { Books } from '../store/books.ts';
import { idOf } from '../store/ids.ts';
import { CAVEATS, caveats } from './caveats.ts';
import { basisAndCurrency, currencyAmong, IN_CURRENCY, lastDay, namedPeriod, periodOf } from './scope.ts';

interface Asked {
  basis?: Basis | undefined;
  currency?: string | undefined;
}

/** Each account's balance in the currency, where it has one. */
function held(books: Books, all: Balance[], currency: string): Held[] {
  const debits = new Map(
    all.filter((one) => one.currency === currency).map((one) => [one.account_id, one.amount]),
  );
  return allAccounts(books).flatMap((account) =>
    debits.get(account.id) ? [{ account, debit: debits.get(account.id)! }] : [],
  );
}

const totalOf = (all: Held[], type: AccountType) =>
  natural(
    type,
    sum(
      all.filter(({ account }) => account.type === type),
      ({ debit }) => debit,
    ),
  );

const SECTION = objects({
  account: string,
  ...figures('amount'),
  ...optional({ account_id: string, parent_id: string, subtype: z.enum(SUBTYPES) }),
});

/** The accounts of a type, largest first. What a model has no room for becomes one line, so the lines still add up. */
function section(all: Held[], type: AccountType, currency: string, caller: Caller, room: number) {
  const lines = all
    .filter(({ account }) => account.type === type)
    .map(({ account, debit }) => ({
      ...(caller.actor === 'person' && {
        account_id: account.id ? idOf('account', account.id) : undefined,
        parent_id: account.parent_id ? idOf('account', account.parent_id) : undefined,
        subtype: subtypeOf(account),
      }),
      account: account.name,
      ...amounts(currency, { amount: natural(type, debit) }),
    }))
    .sort((a, b) => Math.abs(b.amount) - Math.abs(a.amount));
  const shown = fitting(caller, lines, room);
  const rest = lines.slice(shown.length);
  if (rest.length === 0) return shown;
  return [
    ...shown,
    {
      account: counted(rest.length, 'smaller account'),
      ...amounts(currency, { amount: sum(rest, ({ amount }) => amount) }),
    },
  ];
}

const PROFIT_AND_LOSS = {
  from: string.nullable(),
  to: string.nullable(),
  ...IN_CURRENCY,
  income: SECTION,
  expenses: SECTION,
  ...figures('total_income', 'total_expenses', 'net_profit'),
  ...optional(figures('gross_profit')),
  ...CAVEATS,
};

function profitAndLossOf(
  books: Books,
  period: Period,
  { basis = clientOf(books).basis, currency: asked }: Asked,
  caller: Caller,
  room: number,
) {
  const all = balances(books, period, basis);
  const scope = currencyAmong(books, all, asked);
  const own = held(books, all, scope.currency);
  const gross = own.filter(({ account }) => isGross(account));
  return {
    from: period.from ?? null,
    to: period.to ?? null,
    ...scope,
    income: section(own, 'income', scope.currency, caller, room / 4),
    expenses: section(own, 'expense', scope.currency, caller, room),
    ...amounts(scope.currency, {
      total_income: totalOf(own, 'income'),
      total_expenses: totalOf(own, 'expense'),
      net_profit: profitIn(own),
    }),
    ...(gross.some(({ account }) => account.type === 'expense') &&
      amounts(scope.currency, { gross_profit: profitIn(gross) })),
    ...caveats(books, period, basis, scope.currency),
  };
}

const BALANCE_SHEET = {
  as_of: string,
  fiscal_year_start: string,
  ...IN_CURRENCY,
  assets: SECTION,
  liabilities: SECTION,
  equity: SECTION,
  ...figures('total_assets', 'total_liabilities', 'total_equity'),
  balanced: boolean,
  ...CAVEATS,
};

function balanceSheetOf(
  books: Books,
  asOf: string,
  { basis = clientOf(books).basis, currency: asked }: Asked,
  caller: Caller,
  room: number,
) {
  const { yearStart, balances: all, heldIn } = positionOn(books, asOf, basis);
  const scope = currencyAmong(books, all, asked);
  const { currency } = scope;
  const own = heldIn(currency);
  const profit = profitIn(own);
  const earnings = profit
    ? [{ account: 'Profit this fiscal year', ...amounts(currency, { amount: profit }) }]
    : [];
  const totals = {
    total_assets: totalOf(own, 'asset'),
    total_liabilities: totalOf(own, 'liability'),
    total_equity: totalOf(own, 'equity') + profit,
  };
  const said = caveats(books, { to: asOf }, basis, currency);
  return {
    as_of: asOf,
    fiscal_year_start: yearStart,
    ...scope,
    assets: section(own, 'asset', currency, caller, room),
    liabilities: section(own, 'liability', currency, caller, room),
    equity: [...section(own, 'equity', currency, caller, room), ...earnings],
    ...amounts(currency, totals),
    balanced: totals.total_assets === totals.total_liabilities + totals.total_equity,
    ...said,
    note: [said.note, ...gapNotes(books, asOf)].join(' '),
  };
}

export const profitAndLoss = defineTool({
  name: 'gl_profit_and_loss',
  title: 'Profit and loss',
  module: 'reports',
  kind: 'read',
  description: 'Income, expenses and profit for a period, or for all dates. Accrual unless basis is cash.',
  input: { ...namedPeriod, ...basisAndCurrency },
  output: PROFIT_AND_LOSS,
  run(books, args, call) {
    const period = periodOf(books, args);
    const result = profitAndLossOf(books, period, args, call, 3000);
    return {
      result,
      summary: `Read profit and loss ${periodWords(period)}, ${result.basis} basis: a profit of ${result.net_profit_display}.`,
    };
  },
});

const asOf = { as_of: day.optional(), ...basisAndCurrency };
const toMeansAsOf = { to: day.optional() };

export const balanceSheet = defineTool({
  name: 'gl_balance_sheet',
  title: 'Balance sheet',
  module: 'reports',
  kind: 'read',
  description: 'Assets, liabilities and equity on a day, or now.',
  input: asOf,
  unlisted: toMeansAsOf,
  output: BALANCE_SHEET,
  run(books, args, call) {
    const result = balanceSheetOf(books, args.as_of ?? args.to ?? lastDay(books), args, call, 1300);
    return { result, summary: `Read the balance sheet at ${result.as_of}, ${result.basis} basis.` };
  },
});

export const financials = defineTool({
  name: 'bridge_financials',
  title: 'Financial statements',
  module: 'reports',
  kind: 'read',
  description: 'Profit and loss for a period, with the balance sheet at its end.',
  input: { ...namedPeriod, ...basisAndCurrency },
  output: {
    basis: z.enum(BASES),
    currency: string,
    unreviewed: int,
    profit_and_loss: z.object(PROFIT_AND_LOSS),
    balance_sheet: z.object(BALANCE_SHEET),
  },
  run(books, args, call) {
    const period = periodOf(books, args);
    const profit_and_loss = profitAndLossOf(books, period, args, call, 1400);
    const { basis, currency, unreviewed } = profit_and_loss;
    const balance_sheet = balanceSheetOf(books, period.to ?? lastDay(books), { basis, currency }, call, 600);
    return {
      result: { basis, currency, unreviewed, profit_and_loss, balance_sheet },
      summary: `Read the financial statements ${periodWords(period)}, ${basis} basis.`,
    };
  },
});

export const trialBalance = defineTool({
  name: 'gl_trial_balance',
  title: 'Trial balance',
  module: 'reports',
  kind: 'read',
  description:
    "Every account's debit or credit balance on a day, or now. Profit of earlier fiscal years is retained earnings.",
  input: { ...asOf, offset: paging.offset },
  unlisted: { ...toMeansAsOf, limit: paging.limit },
  output: {
    as_of: string,
    ...IN_CURRENCY,
    ...paged({
      account: string,
      type: z.enum(ACCOUNT_TYPES),
      debit: int,
      credit: int,
      amount_display: string,
    }),
    ...figures('total_debit', 'total_credit'),
    balanced: boolean,
    ...CAVEATS,
  },
  run(books, { basis = clientOf(books).basis, ...args }, call) {
    const to = args.as_of ?? args.to ?? lastDay(books);
    const { balances: all, heldIn } = positionOn(books, to, basis);
    const scope = currencyAmong(books, all, args.currency);
    const lines = heldIn(scope.currency).map(({ account, debit }) => ({
      account: account.name,
      type: account.type,
      debit: Math.max(debit, 0),
      credit: Math.max(-debit, 0),
      amount_display: money(Math.abs(debit), scope.currency),
    }));
    const totals = {
      total_debit: sum(lines, ({ debit }) => debit),
      total_credit: sum(lines, ({ credit }) => credit),
    };
    return {
      result: {
        as_of: to,
        ...scope,
        ...pageOf(call, { limit: 1000, ...args }, lines),
        ...amounts(scope.currency, totals),
        balanced: totals.total_debit === totals.total_credit,
        ...caveats(books, { to }, basis, scope.currency),
      },
      summary: `Read the trial balance at ${to}, ${basis} basis.`,
    };
  },
});
