// Parts a grid's rows by the account and the currency that their own cells name.
import { commonest } from '../counting.ts';
import type { Draft } from '../draft.ts';
import { answerTo, excerpt } from '../settle/questions.ts';
import { isConfirmed, settle, type Settled, together } from '../settle/settle.ts';
import type { Question, ReadOptions } from '../statement.ts';
import type { GridTable } from './grid-table.ts';

/** A column headed "Account" may hold payees or categories. Up to the first number it need not be asked about. */
const [FEW_ACCOUNTS, MOST_ACCOUNTS] = [12, 200];

const isSigned = ({ columns, entries }: GridTable) =>
  columns.some(
    ({ role }, column) =>
      (role === 'amount' || role === 'net') && entries.some(({ figures }) => figures[column]?.mark === '-'),
  );

const nameOf = (account: string | undefined) =>
  account && /^[\w -]*\d{4}[\d -]*$/.test(account) && !/\p{Ll}/u.test(account)
    ? `Account ${account.replace(/\D/g, '').slice(-4)}`
    : account;

/** One draft for each currency and, with `byAccount`, for each account. */
function draftsByOwner(draft: Draft, tables: readonly GridTable[], byAccount: boolean): Draft[] {
  const usual = commonest(tables.flatMap(({ owners }) => owners.map((owner) => owner.currency)));
  const blank = tables.map((table) => ({
    columns: table.columns,
    worked: table.worked,
    signed: isSigned(table),
  }));
  const drafts = new Map<string, Draft>();
  for (const [position, table] of tables.entries()) {
    for (const [index, entry] of table.entries.entries()) {
      const owner = table.owners[index]!;
      const account = byAccount ? owner.account : undefined;
      const currency = draft.currency ?? owner.currency ?? usual;
      const key = `${account} ${currency}`;
      if (!drafts.has(key))
        drafts.set(key, {
          ...draft,
          account: nameOf(account),
          currency,
          tables: blank.map((each) => ({ ...each, entries: [] })),
        });
      drafts.get(key)!.tables[position]!.entries.push(entry);
    }
  }
  return [...drafts.values()].map((each) => ({
    ...each,
    tables: each.tables.filter((table) => table.entries.length),
  }));
}

function accountsQuestion(accounts: readonly string[], several: boolean): Question {
  const choices = [
    { value: 'several', label: `${accounts.length} accounts of their own` },
    { value: 'one', label: 'Payees or categories of one account' },
  ];
  return {
    id: 'accounts',
    text: `The rows name ${accounts.length} accounts, such as "${excerpt(accounts[0]!)}" and "${excerpt(accounts[1]!)}". What are they?`,
    choices: several ? choices : choices.toReversed(),
  };
}

export function settleByOwner(draft: Draft, tables: readonly GridTable[], options: ReadOptions): Settled {
  const read = (byAccount: boolean): Settled => {
    const drafts = draftsByOwner(draft, tables, byAccount);
    const parted = together(
      drafts.map((each) => settle(each, options)),
      options,
    );
    if (drafts.length < 2 || isConfirmed(parted)) return parted;
    // One running balance through all the rows shows that they are one account's after all.
    const whole = settle(draft, options);
    return isConfirmed(whole) ? whole : parted;
  };
  const named = tables.flatMap(({ owners }) => owners.flatMap((owner) => owner.account ?? []));
  const accounts = [...new Set(named)];
  const repeat = accounts.length * 2 <= named.length;
  if (accounts.length < 2 || (repeat && accounts.length <= FEW_ACCOUNTS)) return read(true);

  const asOne = read(false);
  // A file that gives its own number above the table, and on no row, lists the other side's in the column.
  const own = /\d{4}$/.exec(asOne.statements[0]?.account ?? '')?.[0];
  if (isConfirmed(asOne) || (own && !accounts.some((account) => account.endsWith(own)))) return asOne;
  if (accounts.length > MOST_ACCOUNTS) {
    const note = `The rows name ${accounts.length} accounts, and were read as one account's. If they are accounts of their own, export at most ${MOST_ACCOUNTS} to a file.`;
    return { ...asOne, notes: [...asOne.notes, note] };
  }
  const told = answerTo(options, 'accounts', ['several', 'one']);
  if (told === 'one') return asOne;
  const apart = read(true);
  if (told || isConfirmed(apart)) return apart;
  const likelier = repeat ? apart : asOne;
  return { ...likelier, questions: [accountsQuestion(accounts, repeat), ...likelier.questions] };
}
