// The sample firm's books, written out as each program writes its reports.
import Papa from 'papaparse';
import { displayAmount } from '../money.ts';
import { ACCOUNTS, BALANCES, ENTRIES, type Entry, leaf, type Line } from './old-firm.ts';

export const csv = (rows: string[][], delimiter = ',') => `${Papa.unparse(rows, { delimiter })}\r\n`;
const figure = (cents: number) => displayAmount(cents, null);
const sides = (cents: number) => (cents > 0 ? [figure(cents), ''] : ['', figure(-cents)]);
const debits = (lines: Line[]) => figure(lines.reduce((total, [, cents]) => total + Math.max(cents, 0), 0));
const linesOf = ([, , , , , ...lines]: Entry) => lines;
const monthFirst = (day: string) => `${day.slice(5, 7)}/${day.slice(8)}/${day.slice(0, 4)}`;
const dayFirst = (day: string) => day.split('-').reverse().join('/');
const named = (day: string) => new Date(day).toUTCString().slice(5, 16);
const FOOT = [[], ['Wednesday, Jul 08, 2026 09:14:03 AM GMT-7 - Accrual Basis']];
const charted = Object.entries(ACCOUNTS);

export const quickbooksChart = () =>
  csv([
    ['Account number', 'Account name', 'Account type', 'Detail type'],
    ...charted.map(([name, [code, type]]) => [code, name, type, '']),
  ]);

export const classicJournalRows = (entries = ENTRIES, dated = monthFirst) => [
  ['Thistle Gardens'],
  ['Journal'],
  ['All Dates'],
  [],
  ['', 'Date', 'Transaction Type', 'Num', 'Name', 'Memo/Description', 'Account', 'Debit', 'Credit'],
  ...entries.flatMap(([date, type, number, name, memo, ...lines]) => [
    ...lines.map(([account, cents], at) => [
      '',
      ...(at === 0 ? [dated(date), type, number, name] : ['', '', '', '']),
      memo,
      account,
      ...sides(cents),
    ]),
    ['', '', '', '', '', '', '', `$${debits(lines)}`, `$${debits(lines)}`],
    [],
  ]),
  ['TOTAL', '', '', '', '', '', '', ...Array<string>(2).fill(`$${debits(entries.flatMap(linesOf))}`)],
  ...FOOT,
];
export const classicJournal = (entries = ENTRIES) => csv(classicJournalRows(entries));

export const quickbooksBalance = (balances = BALANCES, day = 'June 30, 2026') =>
  csv([
    ['Trial Balance'],
    ['Thistle Gardens'],
    [`As of ${day}`],
    [],
    ['', 'Debit', 'Credit'],
    ...Object.entries(balances).map(([name, cents]) => [name, ...sides(cents)]),
    ['TOTAL', ...Array<string>(2).fill(`$${debits(Object.entries(balances))}`)],
    ...FOOT,
  ]);

const byAccount = (lineOf: (entry: Entry, line: Line) => string[]) =>
  Map.groupBy(
    ENTRIES.flatMap((entry) => linesOf(entry).map((line) => ({ line, cells: lineOf(entry, line) }))),
    ({ line }) => line[0],
  );

export const JOURNALS = {
  classic: () => classicJournal(),
  'classic, day first': () => csv(classicJournalRows(ENTRIES, dayFirst)),
  new: () =>
    csv([
      ['Journal'],
      ['Thistle Gardens'],
      [],
      [
        '',
        'Transaction date',
        'Transaction type',
        'Num',
        'Name',
        'Memo/Description',
        'Account full name',
        'Debit',
        'Credit',
      ],
      ...ENTRIES.flatMap(([date, type, number, name, memo, ...lines], id) => [
        [String(id + 70)],
        ...lines.map(([account, cents]) => [
          '',
          monthFirst(date),
          type,
          number,
          name,
          memo,
          `${ACCOUNTS[account]![0]} ${account}`,
          ...sides(cents),
        ]),
        [`Total for ${id + 70}`, '', '', '', '', '', '', debits(lines), debits(lines)],
      ]),
    ]),
  flat: () =>
    csv([
      [
        'Transaction date',
        'Transaction type',
        'Num',
        'Name',
        'Memo/Description',
        'Account full name',
        'Debit',
        'Credit',
      ],
      ...ENTRIES.flatMap(([date, type, number, name, memo, ...lines]) =>
        lines.map(([account, cents]) => [
          monthFirst(date),
          type,
          number,
          name,
          memo,
          account,
          ...sides(cents),
        ]),
      ),
    ]),
  desktop: () =>
    csv([
      ['', 'Trans #', 'Type', 'Date', 'Num', 'Adj', 'Name', 'Memo', 'Account', 'Debit', 'Credit'],
      ...ENTRIES.flatMap(([date, type, number, name, memo, ...lines], id) => [
        ...lines.map(([account, cents], at) => [
          '',
          ...(at === 0 ? [String(id + 1), type, monthFirst(date), number] : ['', '', '', '']),
          '',
          name,
          memo,
          `${ACCOUNTS[account]![0]} · ${leaf(account)}`,
          ...sides(cents),
        ]),
        ['', '', '', '', '', '', '', '', '', debits(lines), debits(lines)],
      ]),
    ]),
  iif: () =>
    csv(
      [
        ['!ACCNT', 'NAME', 'REFNUM', 'ACCNTTYPE', 'OBAMOUNT', 'DESC', 'ACCNUM'],
        ...charted.map(([name, [code, , type]]) => ['ACCNT', name, '', type, '0.00', '', code]),
        ['ACCNT', 'Estimates', '', 'NONPOSTING', '0.00', '', '4'],
        ...['!TRNS', '!SPL'].map((name) => [
          name,
          'TRNSTYPE',
          'DATE',
          'ACCNT',
          'NAME',
          'AMOUNT',
          'DOCNUM',
          'MEMO',
        ]),
        ['!ENDTRNS'],
        ...ENTRIES.flatMap(([date, type, number, name, memo, ...lines]) => [
          ...lines.map(([account, cents], at) => [
            at === 0 ? 'TRNS' : 'SPL',
            type.toUpperCase(),
            monthFirst(date),
            account,
            name,
            (cents / 100).toFixed(2),
            number,
            memo,
          ]),
          ['ENDTRNS'],
        ]),
      ],
      '\t',
    ),
  xero: () =>
    csv([
      ['Account Transactions'],
      ['Thistle Gardens'],
      ['For the period 31 December 2025 to 30 June 2026'],
      [],
      ['Date', 'Source', 'Description', 'Reference', 'Debit', 'Credit', 'Running Balance', 'Gross', 'Tax'],
      ...[
        ...byAccount(([date, type, number, name, memo], [account, cents]) => [
          named(date),
          type,
          account === 'Checking' ? name || memo : [name, memo].filter(Boolean).join(' - '),
          number,
          ...sides(cents),
        ]),
      ].flatMap(([account, own]) => [
        [`${leaf(account)} (${ACCOUNTS[account]![0]})`],
        ...own.map(({ cells }) => cells),
        [
          `Total ${leaf(account)}`,
          '',
          '',
          '',
          debits(own.map(({ line }) => line)),
          debits(own.map(({ line }) => [account, -line[1]])),
        ],
        [],
      ]),
    ]),
  'ledger with one column': () =>
    csv([
      ['Thistle Gardens'],
      ['General Ledger'],
      [],
      ['', 'Date', 'Transaction Type', 'Num', 'Name', 'Memo/Description', 'Split', 'Amount', 'Balance'],
      ...[
        ...byAccount(([date, type, number, name, memo], [account, cents]) => [
          '',
          monthFirst(date),
          type,
          number,
          name,
          memo,
          '-Split-',
          figure(/^[234]/.test(ACCOUNTS[account]![0]) ? -cents : cents),
        ]),
      ].flatMap(([account, own]) => [
        [`${ACCOUNTS[account]![0]} ${account}`],
        ...own.map(({ cells }) => cells),
        [`Total for ${ACCOUNTS[account]![0]} ${account}`],
      ]),
    ]),
  wave: () =>
    csv([
      [
        'Transaction ID',
        'Transaction Date',
        'Account Name',
        'Transaction Description',
        'Transaction Line Description',
        'Amount (One column)',
        ' ',
        'Debit Amount (Two Column Approach)',
        'Credit Amount (Two Column Approach)',
        'Other Accounts for this Transaction',
        'Customer',
        'Vendor',
        'Account Group',
        'Account Type',
        'Account ID',
      ],
      ...[
        ...byAccount((entry, [account, cents]) => [
          `19283746501928374${ENTRIES.indexOf(entry) + 10}`,
          entry[0],
          leaf(account),
          entry[4],
          '',
          figure(Math.abs(cents)),
          '',
          ...sides(cents),
          '',
          '',
          entry[3],
          ...ACCOUNTS[account]![4].split('/'),
          '',
        ]).values(),
      ].flatMap((own) => own.map(({ cells }) => cells)),
    ]),
};

export const xeroChart = () =>
  csv([
    ['*Code', '*Name', '*Type', '*Tax Code', 'Description', 'Balance'],
    ...charted.map(([name, [code, , , type]]) => [code, leaf(name), type, 'Tax Exempt', '', '']),
  ]);

export const xeroBalance = () =>
  csv([
    ['Trial Balance'],
    ['Thistle Gardens'],
    ['As at 30 June 2026'],
    [],
    [
      'Account Code',
      'Account',
      'Account Type',
      'Debit - Year to date',
      'Credit - Year to date',
      '31 Dec 2025',
    ],
    ...Object.entries(BALANCES).map(([name, cents]) => [
      ACCOUNTS[name]![0],
      leaf(name),
      ACCOUNTS[name]![3],
      ...sides(cents),
      '1.00',
    ]),
    ['Total', '', '', debits(Object.entries(BALANCES)), debits(Object.entries(BALANCES)), ''],
  ]);
