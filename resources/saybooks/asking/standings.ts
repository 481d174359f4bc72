// How things stand on a day: balances, and what is owed either way.
import { payablesOn } from '../bills/payables.ts';
import { invoicesOpenOn, receivablesOn } from '../invoices/aging.ts';
import { openOn } from '../invoices/invoice.ts';
import { type Account, allAccounts, natural, takesStatements } from '../ledger/accounts.ts';
import { balances } from '../ledger/balances.ts';
import { daysBetween, earliest, longDate } from '../ledger/dates.ts';
import { subtypeOf } from '../ledger/subtypes.ts';
import { folded } from '../registry/names.ts';
import { counted, money, moneyByCurrency } from '../registry/wording.ts';
import { currencyAmong, lastDay } from '../reports/scope.ts';
import { type Answered, asking, comparedWords } from './answered.ts';
import { balanceNotes, coverageNotes, staleNotes } from './caveats.ts';
import { coveredSpan, shortDate, stepsOf } from './flow-tables.ts';
import { totalOf } from './lines.ts';
import { groupingOf, type Question, type Setting } from './question.ts';
import type { Named } from './records.ts';
import { type Cell, cells, listed, type PageLink, type Table, tableOf } from './reply.ts';
import { accountsOf, namesOf } from './subject.ts';

interface Item {
  amount: number;
  currency: string;
  /** Its row of the table, before the amount. */
  words: string[];
  opens?: Cell['opens'];
  records?: Named[];
}

interface Standing {
  columns: string[];
  itemsOn(day: string): Item[];
  says(total: string, items: Item[], when: string): string;
  notes(day: string): string[];
  page: PageLink;
}

const DEBTS = ['credit_card', 'long_term_debt', 'payable'];

function heldOn(setting: Setting, accounts: Account[], day: string, keepEmpty: boolean): Item[] {
  const all = balances(setting.books, { to: day });
  return accounts.flatMap((account) => {
    const own = all.filter(({ account_id }) => account_id === account.id);
    const records = setting.all.accounts.filter(({ name }) => name === account.name);
    const opens = asking(setting, `The rows of ${account.name}`, {
      figure: 'rows',
      records,
      period: { to: day },
      show: 'list',
    });
    return (own.length > 0 ? own : [{ amount: 0, currency: account.currency ?? setting.home }])
      .filter(({ amount }) => amount !== 0 || keepEmpty || takesStatements(account))
      .map(({ amount, currency }) => ({
        amount: natural(account.type, amount),
        currency,
        words: [account.name],
        opens,
        records,
      }));
  });
}

function ofAccounts(setting: Setting, question: Question): Standing {
  const { books } = setting;
  const chart = allAccounts(books);
  const named = accountsOf(question.records);
  const usual = chart.filter((one) =>
    (question.figure === 'balance' ? ['cash'] : DEBTS).includes(subtypeOf(one)),
  );
  const accounts = named.length > 0 ? named : usual;
  const areDebts =
    question.figure === 'owed_by_us' || (named.length > 0 && named.every(({ type }) => type === 'liability'));
  const isMixed = !areDebts && accounts.some(({ type }) => type === 'liability');
  const names = listed(named.map(({ name }) => name));
  return {
    columns: ['Account'],
    // Beside money held, a debt counts against it.
    itemsOn: (day) =>
      accounts.flatMap((account) =>
        heldOn(setting, [account], day, named.length > 0).map((item) =>
          isMixed && account.type === 'liability' ? { ...item, amount: 0 - item.amount } : item,
        ),
      ),
    says(total, items, when) {
      if (!areDebts) return `The balance of ${names || 'your bank and cash accounts'} is ${total}${when}.`;
      if (totalOf(items) < 0)
        return `You owe nothing on ${names || 'cards, loans and bills'}${when}: you are ${total.replace('-', '')} in credit.`;
      return `You owe ${total} on ${names || 'cards, loans and bills'}${when}.`;
    },
    notes(day) {
      const rest =
        named.length > 0
          ? []
          : chart.filter(
              (one) =>
                one.type === 'liability' && !accounts.includes(one) && (areDebts || one.kind === 'card'),
            );
      const owed = heldOn(setting, rest, day, false).filter(({ amount }) => amount > 0);
      return [
        ...(owed.length > 0
          ? [
              `Not counted: ${listed(owed.map((one) => `${money(one.amount, one.currency)} owed on ${one.words[0]}`))}.`,
            ]
          : []),
        ...staleNotes(
          books,
          accounts.map(({ id }) => id),
          { to: day },
        ),
        ...balanceNotes(
          books,
          day,
          accounts.map(({ name }) => name),
        ),
        ...coverageNotes(books, { ...question, period: { to: question.period.to } }),
      ];
    },
    page: { title: 'Open Accounts', page: 'accounts' },
  };
}

function ofCustomers(setting: Setting, { records }: Question): Standing {
  const { books, calendar } = setting;
  const names = namesOf(records, 'payee');
  const openOnDay = (day: string) =>
    invoicesOpenOn(books, day).filter(({ customer }) => names.length === 0 || names.includes(customer));
  const lateBy = (due: string | null, day: string) => daysBetween(due ?? day, earliest(day, calendar.today));
  return {
    columns: ['Customer', 'Invoice', 'Due'],
    itemsOn: (day) =>
      openOnDay(day).map((invoice) => {
        const late = lateBy(invoice.due_on, day);
        const due = `${shortDate(invoice.due_on ?? day)}${late > 0 ? `, ${counted(late, 'day')} late` : ''}`;
        return {
          amount: openOn(invoice),
          currency: invoice.currency,
          words: [invoice.customer, invoice.number ?? '', due],
        };
      }),
    says: (total, items, when) =>
      `${listed(names) || 'Customers'} ${names.length === 1 ? 'owes' : 'owe'} you ${items.length > 0 ? `${total} on ${counted(items.length, 'invoice')}` : 'nothing'}${when}.`,
    notes(day) {
      const late = openOnDay(day).filter(({ due_on }) => lateBy(due_on, day) > 0);
      const bare =
        names.length > 0 ? [] : receivablesOn(books, day).filter(({ opening, gap }) => opening + gap !== 0);
      return [
        ...(late.length > 0 ? [`Overdue: ${moneyByCurrency(late, openOn)}.`] : []),
        ...(bare.length > 0
          ? [
              `Not counted: ${moneyByCurrency(bare, ({ opening, gap }) => opening + gap)} of receivables that has no invoice.`,
            ]
          : []),
      ];
    },
    page: { title: 'Open Invoices', page: 'invoices' },
  };
}

function ofVendors({ books }: Setting, { records }: Question): Standing {
  const names = namesOf(records, 'payee');
  return {
    columns: ['Payee', 'Bill', 'Due'],
    itemsOn: (day) =>
      payablesOn(books, day).flatMap(({ vendor, number, due_on, open, currency }) =>
        vendor && names.includes(vendor)
          ? { amount: open, currency, words: [vendor, number ?? '', shortDate(due_on)] }
          : [],
      ),
    says: (total, items, when) =>
      items.length > 0
        ? `You owe ${listed(names)} ${total}${when}.`
        : `No unpaid bill of ${listed(names)} is in the books${when}.`,
    notes: () => [],
    page: { title: 'Open Bills', page: 'bills' },
  };
}

export function answerStanding(setting: Setting, asked: Question): Answered {
  const { books } = setting;
  const by = groupingOf(asked);
  const steps = by === 'month' || by === 'quarter' ? by : undefined;
  const isOfPayees =
    asked.figure === 'owed_to_us' ||
    (asked.figure === 'owed_by_us' && namesOf(asked.records, 'payee').length > 0);
  // To ask for the cash is to ask for all the money, and the table has a line for what is in hand.
  const isCash =
    asked.records.length === 1 &&
    accountsOf(asked.records, 'category').some(
      (one) => subtypeOf(one) === 'cash' && folded(one.name) === 'cash',
    );
  const named = isCash ? [] : asked.records;
  const records = named.filter((one) =>
    isOfPayees
      ? one.kind === 'payee'
      : 'account' in one && (asked.figure === 'balance' || one.account.type === 'liability'),
  );
  const last = lastDay(books);
  const dayOf = ({ to }: Question['period']) => earliest(to ?? last, last);
  const day = dayOf(asked.period);
  const question: Question = {
    figure: asked.figure,
    records,
    period: steps ? asked.period : day < last ? { to: day } : {},
    versus: asked.versus && { to: dayOf(asked.versus) },
    show: steps && asked.show,
  };
  const standing = (asked.figure === 'owed_to_us' ? ofCustomers : isOfPayees ? ofVendors : ofAccounts)(
    setting,
    question,
  );
  const all = standing.itemsOn(day);
  const { currency } = currencyAmong(books, all, undefined);
  const inCurrency = (some: Item[]) => some.filter((item) => item.currency === currency);
  const totalOn = (other: string) => totalOf(inCurrency(standing.itemsOn(other)));
  const items = inCurrency(all);
  const amount = totalOf(items);
  const against = question.versus && totalOn(question.versus.to!);

  const labelled = (
    { amount: size, currency: code, opens, records: own, words }: Item,
    period = question.period,
  ): Cell => {
    const text = money(size, code);
    const payees = setting.all.payees.filter(({ name }) => name === words[0]);
    return { text, opens, of: { text, question: { ...question, period, records: own ?? payees } } };
  };
  const columnsOf = (titles: string[]): Table['columns'] => [
    ...titles.map((title) => ({ title })),
    { title: 'Amount', figures: true },
  ];
  const table = steps
    ? tableOf(
        columnsOf(['Day']),
        stepsOf(setting, coveredSpan(setting, question), steps)
          .slice(-24)
          .map(({ to }) => {
            const [end, bar] = [earliest(to, day), totalOn(earliest(to, day))];
            const opens = asking(setting, `On ${longDate(end)}`, {
              ...question,
              period: { to: end },
              show: undefined,
            });
            return {
              cells: cells(
                longDate(end),
                labelled({ amount: bar, currency, opens, records, words: [] }, { to: end }),
              ),
              bar,
            };
          }),
      )
    : tableOf(
        columnsOf(standing.columns),
        all.map((one) => ({
          cells: cells(...one.words, labelled(one)),
        })),
      );
  const unused = [
    ...named
      .filter((one) => !records.includes(one) && !('account' in one && one.account.role === 'receivable'))
      .map(({ name }) => name),
    ...(asked.min || asked.max ? ['size'] : []),
  ];
  return {
    question,
    amount,
    currency,
    ...(against !== undefined && { against }),
    figure: { text: money(amount, currency), opens: all.length === 1 ? all[0]!.opens : undefined },
    says: [
      standing.says(money(amount, currency), items, day < last ? ` as of ${longDate(day)}` : ''),
      ...(against === undefined
        ? []
        : [
            `That is ${comparedWords(amount - against, currency)} the ${money(against, currency)} of ${longDate(question.versus!.to!)}.`,
          ]),
    ].join(' '),
    table:
      table.rows.length > (standing.columns.length > 1 || records.length === 0 ? 0 : 1) ? table : undefined,
    notes: [
      ...(unused.length > 0 ? [`This figure cannot be narrowed by ${listed(unused, 'disjunction')}.`] : []),
      ...(items.length < all.length
        ? [
            `Also ${moneyByCurrency(
              all.filter((one) => !items.includes(one)),
              (one) => one.amount,
            )}. Currencies are not added together.`,
          ]
        : []),
      ...standing.notes(day),
    ],
    pages: [standing.page],
  };
}
