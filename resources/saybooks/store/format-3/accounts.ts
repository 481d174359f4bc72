import type { AccountType } from '../../ledger/accounts.ts';
import { kindNamed } from '../../ledger/subtypes.ts';
import type { Books } from '../books.ts';
import { amendUndo, forbidUndo, type Part } from './part.ts';

interface Old {
  id: number;
  name: string;
  type: AccountType;
  role: string | null;
  /** The words that a seeded account came with, which outlast a renaming. */
  about: string;
  code: string | null;
}

const BY_ROLE: Record<string, string> = {
  uncategorised: 'suspense',
  ask: 'suspense',
  transit: 'clearing',
  undeposited: 'clearing',
  receivable: 'receivable',
  'interest-earned': 'other_income',
  'other-income': 'other_income',
};

const SEEDED: [name: string, about: string, type: AccountType, subtype: string, contra?: 1][] = [
  ['Cost of goods', 'stock and materials for resale', 'expense', 'cost_of_goods'],
  ['Fixed assets', 'vehicles, machinery, property', 'asset', 'fixed_asset'],
  ['Investments', 'brokerage, pension', 'asset', 'other_asset'],
  ['Cash', 'cash withdrawn or in hand', 'asset', 'cash'],
  ['Loans', 'money borrowed, principal repaid', 'liability', 'long_term_debt'],
  ["Owner's draw", 'money the owner takes, personal spending', 'equity', 'equity', 1],
];

function kindOf({ name, about, type, role }: Old) {
  if (role) return { subtype: BY_ROLE[role] };
  const seeded = SEEDED.find((seed) => seed[2] === type && (seed[0] === name || seed[1] === about));
  return seeded ? { subtype: seeded[3], contra: seeded[4] } : (kindNamed(name, type) ?? {});
}

function free(books: Books, column: 'name' | 'code', wanted: string): string {
  let value = wanted;
  for (let count = 2; books.get(`SELECT 1 FROM account WHERE ${column} = ? COLLATE NOCASE`, value); count++)
    value = `${wanted}-${count}`;
  return value;
}

/** The account that had a code first keeps it. */
function partCodes(books: Books): void {
  const seconds = books.all<Old>(
    `SELECT * FROM account WHERE code <> '' AND EXISTS
       (SELECT 1 FROM account first WHERE first.code = account.code COLLATE NOCASE AND first.id < account.id)`,
  );
  for (const { id, code } of seconds) books.update('account', id, { code: free(books, 'code', code!) });
  books.db.exec("CREATE UNIQUE INDEX account_code ON account (code COLLATE NOCASE) WHERE code <> ''");
}

/** Ask client was an expense. What it held in locked periods stays one, in an account of its own. */
function suspendQuestions(books: Books): void {
  const ask = books.get<Old>("SELECT * FROM account WHERE role = 'ask'");
  if (!ask) return;
  books.update('account', ask.id, { type: 'asset' });
  amendUndo(books, 'account', 'type', "iif(before ->> 'role' = 'ask', 'asset', before ->> 'type')");
  const locked = 'date <= (SELECT max(through) FROM period_close)';
  if (!books.get(`SELECT 1 FROM posting WHERE account_id = ? AND ${locked}`, ask.id)) return;
  const asked = books.insert('account', {
    name: free(books, 'name', `${ask.name} (closed periods)`),
    type: 'expense',
    about: 'questions that were open when their period was closed',
    role: 'asked',
  });
  books.run(`UPDATE posting SET account_id = ? WHERE account_id = ? AND ${locked}`, asked, ask.id);
  books.run(`UPDATE txn SET category_id = ? WHERE category_id = ? AND ${locked}`, asked, ask.id);
  // Reopening the period moves them back to suspense, which undoing its lock would not.
  forbidUndo(books, ['gl_close_period']);
}

export const accounts: Part = {
  schema: `
ALTER TABLE account ADD subtype TEXT;
ALTER TABLE account ADD contra INTEGER NOT NULL DEFAULT 0;
ALTER TABLE account ADD parent_id INTEGER REFERENCES account;
ALTER TABLE entry ADD repeats_id INTEGER REFERENCES entry;
ALTER TABLE period_close ADD format INTEGER NOT NULL DEFAULT 3;
`,
  fill(books) {
    books.run('UPDATE period_close SET format = 2');
    for (const account of books.all<Old>('SELECT * FROM account WHERE kind IS NULL'))
      books.update('account', account.id, kindOf(account));
    // A loan was added as a plain liability, and only the log says that it was one.
    books.run(`UPDATE account SET subtype = 'long_term_debt' WHERE format('ACC-%04d', id) IN (SELECT subject_id
      FROM audit WHERE ok AND command = 'purch_add_account' AND args_json ->> 'kind' = 'loan') AND kind IS NULL`);
    if (books.get("SELECT 1 FROM account WHERE subtype IN ('payable', 'accrual')")) {
      books.insert('account', {
        name: free(books, 'name', 'Other bills paid'),
        type: 'expense',
        about: 'on the cash basis, payments of bills that the books do not itemise',
        role: 'bills',
      });
    }
    partCodes(books);
    suspendQuestions(books);
  },
};
