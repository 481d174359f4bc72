// What the columns of a chart, a trial balance and a journal are called. People can choose and order them freely.
import type { Columns } from '../kinds/table.ts';

const whole = (...choices: string[]) => choices.map((terms) => new RegExp(`^(?:${terms})$`));

const NUMBER = '(?:#|no|num|number|code|id)';
const side = (word: string, short: string) =>
  whole(
    `(?:ytd|ending|closing|adjusted) ${word}s?|${word}s? (?:ytd|year to date)(?: \\w{3})?`,
    `(?:total )?${word}s?(?: amount)?(?: two column approach| balance| \\w{3})?|${short}|amount ${word}`,
  );

export const DEBIT = side('debit', 'dr');

const ACCOUNT = {
  code: {
    label: 'the account’s number',
    names: whole(`(?:account|acct|accnt|gl|nominal) ?${NUMBER}|code|accnum`),
  },
  account: {
    label: 'the account',
    names: whole(
      '(?:account )?full (?:account )?name',
      '(?:account|acct|accnt) ?(?:name|title)',
      '(?:distribution |gl |ledger |nominal )?accounts?|accnt',
    ),
  },
  group: { label: 'the account’s group', names: whole('account (?:group|class|category)|classification') },
  accountType: { label: 'the account’s type', names: whole('(?:account|acct|accnt) ?type') },
} satisfies Columns;

const AMOUNTS = {
  debit: {
    label: 'the debits, or amounts of both signs',
    names: [...DEBIT, ...whole('(?:net )?amount(?: one column| \\w{3})?')],
    required: true,
  },
  credit: { label: 'the credits', names: side('credit', 'cr'), asked: true },
} satisfies Columns;

export const CHART = {
  ...ACCOUNT,
  code: { ...ACCOUNT.code, names: [...ACCOUNT.code.names, ...whole(NUMBER)], asked: true },
  account: { ...ACCOUNT.account, names: [...ACCOUNT.account.names, ...whole('name')], required: true },
  accountType: {
    ...ACCOUNT.accountType,
    names: [...ACCOUNT.accountType.names, ...whole('type')],
    required: true,
  },
  detail: { label: 'the detail type', names: whole('(?:detail|sub|account sub) ?type') },
  parent: { label: 'the parent account', names: whole('parent(?: account)?(?: name)?|sub ?account of') },
  about: { label: 'the description', names: whole('desc(?:ription)?') },
  balance: { label: 'the balance', names: whole('(?:total )?balance(?: total)?|obamount|ytd') },
} satisfies Columns;

export const TRIAL_BALANCE = {
  ...ACCOUNT,
  code: CHART.code,
  account: { ...CHART.account, names: [...CHART.account.names, ...whole('(?:account )?description')] },
  accountType: { label: ACCOUNT.accountType.label, names: CHART.accountType.names },
  ...AMOUNTS,
  debit: { ...AMOUNTS.debit, names: [...AMOUNTS.debit.names, ...whole('balance')] },
} satisfies Columns;

export const JOURNAL = {
  date: {
    label: 'the date',
    names: whole(
      '(?:transaction|journal|entry|trans|txn) ?date',
      'date',
      '(?:posting|posted|effective) date',
    ),
    required: true,
  },
  ...ACCOUNT,
  ...AMOUNTS,
  side: {
    label: 'whether it is a debit or a credit',
    names: whole('d(?:r|ebit)? (?:or )?c(?:r|redit)?|posting type'),
  },
  id: {
    label: 'the entry’s number',
    names: whole(`(?:trans|transaction|txn|journal|entry|je) ?${NUMBER}`),
    asked: true,
  },
  type: {
    label: 'the type of transaction',
    names: whole('(?:transaction|trans|trns|txn) ?type', 'type|source'),
  },
  number: {
    label: 'the check’s number',
    names: whole('num|no|#|docnum|(?:check|cheque|doc|ref) ?(?:no|number|#)', 'ref(?:erence)?'),
  },
  name: { label: 'the payee', names: whole('name|payee|contact(?: name)?', 'vendor|supplier'), asked: true },
  customer: { label: 'the customer', names: whole('customer') },
  narration: { label: 'what the entry is for', names: whole('narration|transaction description') },
  memo: {
    label: 'the description',
    names: whole('memo(?: description)?|(?:transaction )?line description', 'description|details|notes?'),
    asked: true,
  },
  split: { label: 'the other account', names: whole('split(?: account)?|item split account') },
  balance: { label: 'the running balance', names: whole('(?:running )?balance(?: \\w{3})?') },
} satisfies Columns;
