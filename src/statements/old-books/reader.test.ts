import { utils, write } from '@e965/xlsx';
import { expect, test } from 'vitest';
import { readBytes } from '../read-bytes.ts';
import * as old from '../testing/old-books.ts';
import { ACCOUNTS, BALANCES, ENTRIES, leaf } from '../testing/old-firm.ts';
import { guessKinds } from './guess-kinds.ts';
import { NOTHING, TYPE_OF } from './old-books.ts';

const read = (file, options = {}) => readBytes(typeof file === 'string' ? Buffer.from(file) : file, options);
const dataOf = async (file, options) => {
  const { identity, document } = await read(file, options);
  expect([identity.kind, identity.question, document.fault, document.questions]).toEqual([
    'old-books',
    undefined,
    undefined,
    [],
  ]);
  return document.data;
};
function sums({ accounts }, lines) {
  const byName = Map.groupBy(lines, ({ account }) => accounts[account].path.at(-1));
  const all = [...byName].map(([name, own]) => [name, own.reduce((total, { amount }) => total + amount, 0)]);
  return Object.fromEntries(all.filter(([, amount]) => amount !== 0));
}
const BY_LEAF = Object.fromEntries(Object.entries(BALANCES).map(([name, amount]) => [leaf(name), amount]));
const KINDS = [
  'bank',
  'receivable',
  'fixed_asset',
  'payable',
  'credit_card',
  'long_term_debt',
  'retained_earnings',
  'income',
  'cost_of_goods',
  'expense',
  'expense',
  'expense',
];
const kindsIn = (data) => {
  const verdicts = guessKinds(data);
  return Object.keys(ACCOUNTS).map(
    (name) => verdicts[data.accounts.findIndex(({ path }) => path.at(-1) === leaf(name))].kind,
  );
};

test.for(Object.keys(old.JOURNALS))(
  'the journal in the layout "%s" gives its entries, and the type of each account',
  async (layout) => {
    const data = await dataOf(old.JOURNALS[layout]());
    const [{ entries }] = data.journals;
    expect(entries.map(({ date, lines }) => [date, lines.length])).toEqual(
      ENTRIES.map((entry) => [entry[0], entry.length - 5]),
    );
    expect(
      sums(
        data,
        entries.flatMap(({ lines }) => lines),
      ),
    ).toEqual(BY_LEAF);
    expect(kindsIn(data).map((kind) => TYPE_OF[kind])).toEqual(KINDS.map((kind) => TYPE_OF[kind]));
    expect([kindsIn(data)[0], kindsIn(data)[4]]).toEqual(['bank', 'credit_card']);
  },
);

test.for([old.quickbooksChart, old.xeroChart])('chart %# states each kind', async (chart) => {
  const data = await dataOf(chart());
  expect(kindsIn(data)).toEqual(KINDS);
  expect(guessKinds(data).filter(({ guess }) => guess)).toEqual([]);
});

test.for([old.quickbooksBalance, old.xeroBalance])(
  'trial balance %# gives its day and its balances',
  async (balance) => {
    const data = await dataOf(balance());
    expect([data.trialBalances[0].day, sums(data, data.trialBalances[0].lines)]).toEqual([
      '2026-06-30',
      BY_LEAF,
    ]);
  },
);

test('a workbook may hold several reports, and amounts as formulas with no value', async () => {
  const book = utils.book_new();
  utils.book_append_sheet(book, utils.aoa_to_sheet([['Export tips', 'Keep this sheet']]));
  const rows = old
    .classicJournalRows()
    .map((cells) =>
      cells.map((cell, at) =>
        at < 7 || !/\d/.test(cell)
          ? cell
          : { t: 'n', v: 0, f: cell[0] === '$' ? '(H6)+(H7)' : cell.replaceAll(',', '') },
      ),
    );
  utils.book_append_sheet(book, utils.aoa_to_sheet(rows));
  utils.book_append_sheet(
    book,
    utils.aoa_to_sheet([
      ['', 'Jun 30, 26'],
      ['', 'Debit', 'Credit'],
      ['1000 · Checking', 5],
      ['3900 · Retained Earnings', '', 5],
      ['TOTAL', 5, 5],
    ]),
  );
  const data = await dataOf(write(book, { type: 'buffer', bookType: 'xlsx' }));
  expect(
    sums(
      data,
      data.journals[0].entries.flatMap(({ lines }) => lines),
    ),
  ).toEqual(BY_LEAF);
  expect([data.trialBalances[0].day, data.accounts.length]).toEqual(['2026-06-30', 12]);
});

test.for([
  [
    'an entry that does not balance',
    old.JOURNALS.flat().replace('612.50', '621.50'),
    /Line 10: the entry of 2026-02-02 does not balance/,
  ],
  [
    'an entry that is missing',
    old.classicJournal().replace(/,05\/01[^]*?\r\n\r\n/, ''),
    /the total is .*, but the lines above it come to/,
  ],
  [
    'a damaged amount',
    old.classicJournal().replace('83.40', '8x.40'),
    /Line \d+: "8x.40" under Credit is no amount/,
  ],
  [
    'a trial balance that is off',
    old.quickbooksBalance({ Checking: 500, Sales: -400 }).replace(/TOTAL.*/, ''),
    /debits are 5.00 and its credits 4.00/,
  ],
  [
    'a list that hides the other side',
    'Transaction List by Date\nDate,Transaction Type,Num,Name,Account,Split,Amount\n01/15/2026,Check,7,Oak,Checking,-Split-,-50.00\n01/16/2026,Deposit,,Elm,Checking,Sales,70.00',
    /Export the Journal/,
  ],
])('%s is refused, with its cause', async ([, text, cause]) => {
  expect((await read(text)).document.fault).toMatch(cause);
});

test('dates that read both ways are settled by the title, or else asked about', async () => {
  const text = old.classicJournal([ENTRIES[1], ENTRIES[7].with(0, '2026-02-09')]);
  expect((await read(text)).document.questions.map(({ id }) => id)).toEqual(['date-order']);
  const { journals } = await dataOf(text.replace('All Dates', '"January - March, 2026"'));
  expect(journals[0].entries.map(({ date }) => date)).toEqual(['2026-01-05', '2026-02-09']);
});

test('a journal under unknown headers is known by its sums, and its columns are asked for', async () => {
  const text = old.JOURNALS.flat().replace(/.*/, 'When,Sort,Slip,Who,Why,Heading,Left,Right');
  const { identity, document } = await read(text);
  expect([identity.kind, identity.question.id]).toEqual(['old-books', 'kind']);
  expect(document.questions.map(({ id }) => id)).toEqual(
    expect.arrayContaining(['column-date', 'column-account', 'column-debit', 'column-credit']),
  );
  const columns = {
    date: 'When',
    account: 'Heading',
    debit: 'Left',
    credit: 'Right',
    id: 'none',
    name: 'Who',
    memo: 'Why',
  };
  const answers = Object.fromEntries(Object.entries(columns).map(([key, label]) => [`column-${key}`, label]));
  const data = await dataOf(text, { answers: { kind: 'old-books', ...answers } });
  expect(
    sums(
      data,
      data.journals[0].entries.flatMap(({ lines }) => lines),
    ),
  ).toEqual(BY_LEAF);
});

test('a bank’s export with a column of accounts is a statement', async () => {
  const text =
    'Date,Account,Description,Debit,Credit\n2026-01-15,Checking,OAK,50.00,\n2026-01-16,Savings,ELM,,70.00\n';
  expect((await read(text)).identity.kind).toBe('statement');
});

test('a number is part of a name unless most names have one', async () => {
  const names = async (...accounts) =>
    (
      await dataOf(old.csv([['Account', 'Type'], ...accounts.map((name) => [name, 'Expenses'])]))
    ).accounts.map(({ code, path }) => [code, ...path]);
  expect(await names('2019 Ford', 'Rent', 'Visa (4421)')).toEqual([
    [null, '2019 Ford'],
    [null, 'Rent'],
    [null, 'Visa (4421)'],
  ]);
  expect(await names('6100 · Motoring:6120 · Fuel', '6210 Yard:Rent', 'Sundries')).toEqual([
    ['6120', 'Motoring', 'Fuel'],
    ['6210', 'Yard', 'Rent'],
    [null, 'Sundries'],
  ]);
});

test.for(
  Object.entries({
    'Bank Service Charges': 'expense',
    'Credit Card Fees': 'expense',
    'Sales Tax Payable': 'current_liability',
    'Prepaid Insurance': 'current_asset',
    'Sales of Product Income': 'income',
    'Loan - Truck': 'long_term_debt',
    'Income Tax': 'expense',
    "Owner's Draw": 'equity',
    'Unearned Revenue': 'current_liability',
  }),
)('by its name alone, %s is of the kind %s', ([name, kind]) => {
  expect(guessKinds({ ...NOTHING, accounts: [{ path: [name], code: null, kinds: [] }] })[0].kind).toBe(kind);
});

test('with no telling name, a card is known by never being in funds, and small equipment is an expense', async () => {
  const data = await dataOf(
    old.classicJournal([
      ...ENTRIES,
      ['2026-06-29', 'Expense', '', '', '', ['Alder Ink', -4000], ['Office Equipment', 4000]],
      ['2026-06-30', 'Expense', '', '', '', ['Checking', -4000], ['Alder Ink', 4000]],
    ]),
  );
  expect(guessKinds(data).slice(-2)).toMatchObject([{ kind: 'credit_card' }, { kind: 'expense' }]);
});

test('a journal whose dates a spreadsheet has turned into numbers is refused, and is no statement', async () => {
  const { document } = await read(old.JOURNALS.wave().replace(/202\d-\d\d-\d\d/g, '46022'));
  expect(document.fault).toBe('Line 2: "46022" under Transaction Date is no date.');
});

test('dates that read both ways are also settled by the one order that puts them in sequence', async () => {
  const days = ['2026-01-05', '2026-01-09', '2026-02-03', '2026-02-11', '2026-03-01'];
  const { journals } = await dataOf(old.classicJournal(days.map((day) => ENTRIES[7].with(0, day))));
  expect(journals[0].entries.map(({ date }) => date)).toEqual(days);
});

test('a trial balance’s total is no account, though its names stand last', async () => {
  const { accounts } = await dataOf(
    'Trial Balance\nCredit,Debit,Account\n,90.00,Checking\n90.00,,Sales\n90.00,90.00,TOTAL',
  );
  expect(accounts.map(({ path }) => path)).toEqual([['Checking'], ['Sales']]);
});
