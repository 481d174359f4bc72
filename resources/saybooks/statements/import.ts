import { z } from 'zod';
import { totals } from '../../../src/statements/check.ts';
import type { Row } from '../../../src/statements/statement.ts';
import { pairExpected } from '../documents/pairing.ts';
import { BANK_KINDS } from '../ledger/accounts.ts';
import { withoutCardNumbers } from '../registry/card-numbers.ts';
import {
  cents,
  currency,
  dateOrder,
  day,
  fileText,
  list,
  name,
  nonZeroCents,
  text,
  whole,
} from '../registry/fields.ts';
import { objectOf } from '../registry/listing.ts';
import { folded } from '../registry/names.ts';
import { fitting } from '../registry/paging.ts';
import { refuse } from '../registry/refusal.ts';
import { textsOf } from '../registry/remark.ts';
import { boolean, int, objects, string, strings } from '../registry/shapes.ts';
import { type Call, defineTool } from '../registry/tool.ts';
import { counted, money } from '../registry/wording.ts';
import type { Books } from '../store/books.ts';
import { relyOn } from '../store/changes.ts';
import { idOf } from '../store/ids.ts';
import { keptName, readGiven, sha256 } from '../store/originals.ts';
import { homeCurrency } from '../store/settings.ts';
import { arrivalFlags } from './arrival.ts';
import { chainFlag, chainIssues } from './chain.ts';
import { fileOf, type Given, givenStatement } from './given.ts';
import { placeOnLoan } from './loan-statements.ts';
import { regroup, type Regrouped } from './regroup.ts';
import type { StoredStatement } from './stored.ts';
import { accountsLabelled, type Placed, placeStatement } from './which-account.ts';

declare module '../registry/remark.ts' {
  interface Codes {
    'already-imported': { source: string; name: string };
  }
}

/** Arguments for what a statement's own text may lack. */
export const STATEMENT_DETAILS = {
  name: name.optional(),
  kind: z.enum(BANK_KINDS).optional(),
  currency: currency.optional(),
  period_start: day.optional(),
  period_end: day.optional(),
  opening_balance: cents.optional(),
  closing_balance: cents.optional(),
  row_count: whole(0, 1_000_000).optional(),
  hash: text.optional(),
  date_order: dateOrder.optional(),
  signs: z.enum(['holder', 'issuer']).optional(),
  file_kind: z.literal('statement').optional(),
  text: fileText.optional(),
  rows: list(
    z.strictObject({
      date: day,
      amount: nonZeroCents,
      description: text,
      counterparty: text.optional(),
      check_number: name.optional(),
      bank_id: text.optional(),
      cardholder: name.optional(),
      row_index: whole(0, 1_000_000).optional(),
      raw: text.optional(),
    }),
    0,
    100_000,
  ).optional(),
};

const LISTED = objects({ id: string, row_index: int, date: string, amount: int, description: string });

export const IMPORTED = {
  source: string,
  name: string,
  hash: string,
  account_id: string,
  account: string,
  account_new: boolean,
  currency: string,
  reconciled: boolean,
  check: z.enum(['reconciled', 'mismatch', 'unchecked']),
  rows_in: int,
  rows_skipped: int,
  skipped: LISTED,
  transactions: LISTED,
  spend: string,
  money_in: string,
  chain_issues: strings.optional(),
  note: string,
};

export const importStatement = defineTool({
  name: 'purch_import_statement',
  title: 'Import a statement',
  when: 'put a statement into the books',
  module: 'purchases',
  kind: 'write',
  description:
    'Import a bank or card statement, every row or none. It reads the account, period and balances from the text. Only if the person gives what the text lacks, add account, kind, currency, opening_balance or closing_balance.',
  input: { text: fileText.describe('The whole statement'), account: name.optional() },
  unlisted: { ...STATEMENT_DETAILS, account_id: text.optional() },
  output: IMPORTED,
  run(books, args, call) {
    const read = givenStatement(args, call, (label) => {
      const typed = args.account_id ?? label ?? args.account;
      return (typed ? accountsLabelled(books, typed)[0]?.currency : undefined) ?? homeCurrency(books);
    });
    const { given, placed } = placeOnLoan(books, read, args) ?? {
      given: read,
      placed: placeStatement(books, read, args),
    };
    return importOutcome(books, storeStatement(books, given, placed, args, call), call);
  },
});

interface Naming {
  text?: string | undefined;
  name?: string | undefined;
  hash?: string | undefined;
}

/** The same for one statement however its text is spaced, cased or ordered. */
function fingerprintOf(
  { account, currency, periodStart, periodEnd, opening, closing, rows }: Given,
  marksOf = ({ checkNumber = '', cardholder = '' }: Row) => checkNumber + cardholder,
): string {
  const lines = rows.map(
    (row) =>
      `${row.date} ${row.amount} ${row.description.toLowerCase().replace(/\s+/g, '')} ${row.bankId ?? ''}${marksOf(row)}`,
  );
  return sha256(
    JSON.stringify([folded(account ?? ''), currency, periodStart, periodEnd, opening, closing, lines.sort()]),
  );
}

function refuseRepeat(earlier: StoredStatement | undefined): void {
  if (!earlier) return;
  refuse(
    'already-imported',
    `This statement was already imported as ${idOf('statement', earlier.id)} (${earlier.name}). Its rows are in the books.`,
    { field: 'text', mend: 'nobody', data: { source: idOf('statement', earlier.id), name: earlier.name } },
  );
}

/** An earlier file of the same period and balances that has every one of this one's rows. */
const sameInOtherWords = (books: Books, id: number) =>
  books.get<StoredStatement>(
    `SELECT earlier.* FROM statement own JOIN statement earlier USING (account_id, period_start, period_end)
     WHERE own.id = @id AND earlier.id <> @id AND earlier.opening IS own.opening AND earlier.closing IS own.closing
       AND NOT EXISTS (SELECT txn_id FROM listing WHERE statement_id = @id EXCEPT SELECT txn_id FROM listing WHERE statement_id = earlier.id)`,
    { id },
  );

/** The statement whose place the new one takes, and how the new one's rows are then listed. */
export interface Replacing {
  id: number;
  list(statementId: number): Regrouped;
}

/** Stores the statement and those of its rows that the account lacks. */
export function storeStatement(
  books: Books,
  given: Given,
  placed: Placed,
  args: Naming,
  call: Call,
  replacing?: Replacing,
) {
  const { account } = placed;
  const fingerprint = fingerprintOf(given);
  const hash = args.hash ?? fingerprint;
  // A few equal rows can be chance on two accounts; a page of them is one statement under two names.
  refuseRepeat(
    books.get(
      'SELECT * FROM statement WHERE id <> ? AND (hash = ? OR (fingerprint IN (?, ?) AND (account_id = ? OR ?)))',
      replacing?.id ?? 0,
      args.hash ?? null,
      fingerprint,
      // As a handover has it, and as books of format 2 took it.
      given.rows.some((row) => row.checkNumber ?? row.cardholder) ? fingerprintOf(given, () => '') : null,
      account.id,
      Number(given.rows.length > 5),
    ),
  );
  relyOn(books, 'statements of', account.id);

  const file = fileOf(call);
  const original = file ? readGiven(file.path, file.name) : args.text;
  const reading = file?.reading && readGiven(file.reading, file.name);
  const kept = {
    original: original && keptName(original, file?.name ?? 'statement.txt'),
    reading: reading && keptName(reading, 'reading.json'),
  };
  const title = withoutCardNumbers(file?.name ?? args.name ?? `${account.name}, to ${given.periodEnd}`);
  const id = books.insert('statement', {
    account_id: account.id,
    name: title,
    label: given.account,
    hash,
    fingerprint,
    period_start: given.periodStart,
    period_end: given.periodEnd,
    opening: given.opening,
    closing: given.closing,
    dated_on: given.datedBalance?.date,
    dated_balance: given.datedBalance?.amount,
    reconciled: Number(given.check === 'reconciled'),
    ...kept,
  });

  const lastBefore = books.number('SELECT max(id) FROM txn');
  const regrouped = replacing?.list(id) ?? regroup(books, account, { statementId: id, rows: given.rows });
  const { ids } = regrouped;
  refuseRepeat(sameInOtherWords(books, id));
  const unchecked = given.check === 'reconciled' ? [] : ids.filter((row) => row > lastBefore);
  pairExpected(books, (_, row) => row.id > lastBefore && row.status === 'unreviewed');
  const flags = arrivalFlags(books, account, regrouped, unchecked);
  const rows = given.rows.map(({ date, amount, description }, index) => ({
    isNew: ids[index]! > lastBefore,
    id: idOf('txn', ids[index]!),
    row_index: index + 1,
    date,
    amount,
    description,
  }));

  const files = new Map<string, string | Buffer>();
  if (kept.original && original) files.set(kept.original, original);
  if (kept.reading && reading) files.set(kept.reading, reading);
  return { id, name: title, hash, given, placed, rows, files, flags };
}

export function importOutcome(books: Books, stored: ReturnType<typeof storeStatement>, call: Call) {
  const { given, placed } = stored;
  const rowsWhere = (wanted: boolean) =>
    stored.rows.flatMap(({ isNew, ...row }) => (isNew === wanted ? [row] : []));
  const [added, skipped] = [rowsWhere(true), rowsWhere(false)];
  const { moneyIn, moneyOut } = totals(added);
  const reconciled = given.check === 'reconciled';
  const issues = chainIssues(books, placed.account).map(chainFlag).slice(-4);
  const flags = [...placed.flags, ...stored.flags, ...issues];
  // A host that sends turn ids shows the rows itself, and a small model retypes those that it is shown.
  const room = call.turn ? 250 : 2600;
  const person = call.actor === 'person';
  const sample = <T>(rows: T[], share: number) =>
    fitting(call, rows.slice(0, person ? 1000 : 100), room * share);
  const repeats =
    skipped.length > 0 ? ` ${counted(skipped.length, 'row was', 'rows were')} there already.` : '';
  const lacking = given.closing === null ? 'balances' : 'opening balance';
  const check = reconciled ? 'The balances agree.' : `Unchecked: it has no ${lacking}.`;
  return {
    result: {
      source: idOf('statement', stored.id),
      name: stored.name,
      hash: stored.hash.slice(0, call.turn ? 12 : undefined),
      account_id: idOf('account', placed.account.id),
      account: placed.account.name,
      account_new: placed.isNew,
      currency: given.currency,
      reconciled,
      check: given.check,
      rows_in: added.length,
      rows_skipped: skipped.length,
      skipped: sample(skipped, 0.4),
      transactions: sample(added, 1),
      spend: money(-moneyOut, given.currency),
      money_in: money(moneyIn, given.currency),
      ...(issues.length > 0 && { chain_issues: textsOf(issues) }),
      note: [
        `Imported ${counted(added.length, 'row')}. ${check}`,
        ...textsOf([...placed.flags, ...stored.flags.slice(-3)]),
        'Categories can be proposed on request.',
      ].join(' '),
    },
    summary: `Imported ${counted(added.length, 'row')} into ${placed.account.name}, ${given.periodStart} to ${given.periodEnd}.${repeats} ${check}`,
    answer: `The statement is in the books, with ${counted(added.length, 'new row')}.${added.length > 0 ? ' Ask me for categories when you are ready.' : ''}`,
    subject: idOf('statement', stored.id),
    flags,
    files: stored.files,
    next: [
      {
        tool: 'purch_propose_review',
        schema: objectOf({}, []),
        when: 'categorise, code or sort the rows, and show them first',
      },
    ],
  };
}
