import { z } from 'zod';
import { KINDS } from '../../../src/statements/old-books/old-books.ts';
import { givenDocument, givenDocuments, keepDocument, keptAs, refuseKind } from '../documents/given.ts';
import { type Account, accountById, allAccounts, bankAccounts } from '../ledger/accounts.ts';
import { currency, day, fileText, list, text } from '../registry/fields.ts';
import { refuse, refuseFaults } from '../registry/refusal.ts';
import { fault, flag } from '../registry/remark.ts';
import { boolean, int, objects, string, strings } from '../registry/shapes.ts';
import { type Call, defineTool } from '../registry/tool.ts';
import { counted, shortened } from '../registry/wording.ts';
import type { Books } from '../store/books.ts';
import { idOf } from '../store/ids.ts';
import { broughtForward } from './beginning.ts';
import { kindOf, kindsOpenTo, kindTitle } from './kinds.ts';
import { type Moved, moveIn } from './move.ts';
import { oldBooksThrough } from './moves.ts';
import { PROOF, proofsOf, proofWords } from './proof.ts';

declare module '../registry/remark.ts' {
  interface Codes {
    'old-books-differ': undefined;
    'may-count-twice': undefined;
    'kinds-guessed': { accounts: string[] };
    'brought-forward': undefined;
  }
}

const kind = z.enum(KINDS);

const GIVEN = {
  text: fileText.describe('A chart, a trial balance or a journal'),
  accounts: list(
    z.strictObject({ name: text, kind: kind.optional(), same_as: text.nullable().optional() }),
    0,
    2000,
  )
    .optional()
    .describe('For any of their accounts: its kind, or the account of ours that it is (null for a new one)'),
  currency: currency.optional(),
  as_of: day.optional().describe('The day of a trial balance that does not say'),
  bring_forward: z
    .boolean()
    .optional()
    .describe('What their trial balance has beyond the journal came before it'),
};

const ACCOUNT = { id: string, name: string, code: string.nullable(), kind, guess: string.nullable() };
const shown = (account: Account) => ({
  id: idOf('account', account.id),
  name: account.name,
  code: account.code,
  kind: kindOf(account),
  guess: account.guess,
});

const KIND_TITLES = objects({ kind, title: string });
const kindTitles = KINDS.map((one) => ({ kind: one, title: kindTitle(one) }));

const MOVED = {
  currency: string,
  from: string.optional(),
  to: string.optional(),
  /** Theirs, and the rows and journal entries that they became. */
  entries: int,
  rows: int,
  journal_entries: int,
  entries_skipped: int,
  payees: int,
  accounts: objects({ ...ACCOUNT, theirs: string, is_new: boolean }),
  accounts_removed: int,
  proofs: objects(PROOF),
};

const resultOf = (books: Books, moved: Moved) => ({
  currency: moved.old.currency,
  from: moved.from,
  to: moved.to,
  entries: moved.entries,
  rows: moved.rows,
  journal_entries: moved.journalEntries,
  entries_skipped: moved.repeats,
  payees: moved.payees,
  accounts: moved.placed.map(({ theirs, account, isNew }) => ({
    ...shown(accountById(books, account.id)),
    theirs,
    is_new: isNew,
  })),
  accounts_removed: moved.removed,
  proofs: moved.proofs,
});

/** The files that the books lack. Two copies in one drop are one. */
function newFiles(books: Books, call: Call, given: string) {
  const all = call.files.length > 0 ? givenDocuments(call) : [givenDocument(call, 'old-books', given)];
  const files = all.map((file) =>
    file.kind === 'old-books' ? file : refuseKind(file.name, file.kind, 'old-books'),
  );
  const fresh = files.filter((file) => !keptAs(books, file));
  if (fresh.length === 0) keepDocument(books, files[0]!);
  return fresh.length > 1
    ? [...new Map(fresh.map((file) => [JSON.stringify(file.data), file])).values()]
    : fresh;
}

function flagsOf(books: Books, moved: Moved) {
  const guessed = moved.placed
    .map(({ account }) => accountById(books, account.id))
    .filter(({ guess }) => guess);
  const named = guessed
    .toSorted((a, b) => a.guess_is_firm - b.guess_is_firm)
    .map((one) => `${one.name} (${kindTitle(kindOf(one)).toLowerCase()})`);
  const [forward] = moved.entries > 0 || moved.old.trialBalances.length > 0 ? broughtForward(books) : [];
  return [
    ...(guessed.length > 0
      ? [
          flag(
            'kinds-guessed',
            `No file gives the kind of ${counted(guessed.length, 'account')}, so these are guesses: ${shortened(named.join(', '), 600)}. Check them under Move in.`,
            { data: { accounts: guessed.map(({ id }) => idOf('account', id)) } },
          ),
        ]
      : []),
    ...(forward
      ? [
          flag(
            'brought-forward',
            `The balances of ${forward.date} were taken from their figures, in one entry.`,
            { mend: 'nobody' },
          ),
        ]
      : []),
    ...moved.flags,
  ];
}

function summaryOf({ entries, from, to, repeats, placed, proofs, old }: Moved): string {
  const what = [
    counted(placed.length, 'account'),
    ...(entries > 0 ? [`${counted(entries, 'entry', 'entries')} from ${from} to ${to}`] : []),
  ];
  return [
    `${what.join(' and ')}, in ${old.currency}.`,
    ...(repeats > 0 ? [`${counted(repeats, 'entry was', 'entries were')} there already.`] : []),
    ...proofs.slice(0, 1).map(proofWords),
  ].join(' ');
}

export const previewMoveIn = defineTool({
  name: 'gl_preview_move_in',
  title: 'Preview moving in',
  module: 'gl',
  kind: 'read',
  personOnly: 'call',
  description:
    'For the person only: what gl_move_in would make of these files, and its proof. Nothing is written.',
  input: GIVEN,
  output: { ...MOVED, differences: strings, warnings: strings, kinds: KIND_TITLES, bank_accounts: strings },
  run(books, args, call) {
    const files = newFiles(books, call, args.text);
    const bank_accounts = bankAccounts(books).flatMap(({ name, former_name }) => (former_name ? [] : name));
    books.db.exec('SAVEPOINT preview');
    try {
      const moved = moveIn(
        books,
        files.map(({ data }) => data),
        args,
      );
      const { differences, overlaps: warnings } = moved;
      return {
        result: { ...resultOf(books, moved), differences, warnings, kinds: kindTitles, bank_accounts },
        summary: `It would move in ${summaryOf(moved)}`,
      };
    } finally {
      books.db.exec('ROLLBACK TO preview; RELEASE preview');
    }
  },
});

export const moveInTool = defineTool({
  name: 'gl_move_in',
  title: 'Move in from another program',
  module: 'gl',
  kind: 'write',
  personOnly: 'call',
  description:
    'For the person only: take in the chart, trial balance and journal of another program, as one step. It is refused if the books would differ from their trial balance, or might count something twice, unless anyway is given.',
  input: { ...GIVEN, anyway: z.boolean().optional() },
  output: MOVED,
  run(books, args, call) {
    const files = newFiles(books, call, args.text);
    const moved = moveIn(
      books,
      files.map(({ data }) => data),
      args,
    );
    const { old, entries, repeats, placed } = moved;
    if (
      entries === 0 &&
      repeats > 0 &&
      old.trialBalances.length === 0 &&
      !old.hasChart &&
      !placed.some(({ isNew }) => isNew)
    )
      refuse('already-done', 'Every entry of this journal is in the books already.', { field: 'text' });
    const about = { field: 'anyway', mend: 'person' } as const;
    const doubts = [
      ...moved.differences.map((words) => fault('old-books-differ', words, about)),
      ...moved.overlaps.map((words) => fault('may-count-twice', words, about)),
    ];
    if (!args.anyway) refuseFaults(doubts);
    return {
      result: resultOf(books, moved),
      summary: `Moved in ${summaryOf(moved)}`,
      flags: [...doubts, ...flagsOf(books, moved)],
      files: new Map(files.flatMap((file) => [...keepDocument(books, file).files])),
    };
  },
});

export const moveInProof = defineTool({
  name: 'gl_move_in_proof',
  title: 'Prove the books against the old ones',
  module: 'gl',
  kind: 'read',
  personOnly: 'call',
  description:
    'For the person only: our trial balance as it now stands beside each of theirs, and the kinds of account that are still guesses.',
  input: {},
  output: {
    proofs: objects(PROOF),
    guesses: objects({ ...ACCOUNT, kinds: z.array(kind) }),
    kinds: KIND_TITLES,
    through: string.optional().describe('The last day that the old books reach.'),
  },
  run(books) {
    const proofs = proofsOf(books);
    const guesses = allAccounts(books)
      .filter(({ guess }) => guess)
      .sort((a, b) => a.guess_is_firm - b.guess_is_firm)
      .map((account) => ({ ...shown(account), kinds: kindsOpenTo(account) }));
    return {
      result: { proofs, guesses, kinds: kindTitles, through: oldBooksThrough(books) },
      summary: proofs[0] ? proofWords(proofs[0]) : 'No balances have moved in.',
    };
  },
});
