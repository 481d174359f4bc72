// The kinds of account that were guessed when a journal came with no chart.
import { z } from 'zod';
import { type Kind, KINDS } from '../../../src/statements/old-books/old-books.ts';
import { type DoubtKind, doubtId } from '../doubts/doubt.ts';
import { type Account, allAccounts, natural, requireAccount } from '../ledger/accounts.ts';
import { list, text } from '../registry/fields.ts';
import { mapOrRefuse, refuse } from '../registry/refusal.ts';
import { int } from '../registry/shapes.ts';
import { defineTool } from '../registry/tool.ts';
import { counted } from '../registry/wording.ts';
import { idOf } from '../store/ids.ts';
import { kindOf, kindTitle, mayBecome, setKind } from './kinds.ts';

const OFFERED: Kind[] = [
  'expense',
  'income',
  'current_asset',
  'fixed_asset',
  'current_liability',
  'long_term_debt',
  'equity',
  'bank',
  'credit_card',
];

/** A guess that is not firm could put an account in the wrong report. */
export const guessedKinds: DoubtKind = (books) =>
  allAccounts(books)
    .filter(({ guess, guess_is_firm }) => guess && !guess_is_firm)
    .flatMap((account) => {
      const held = books.get<{ from: string; to: string; amount: number; currency: string }>(
        'SELECT min(date) AS "from", max(date) AS "to", sum(amount) AS amount, currency FROM posting WHERE account_id = ? GROUP BY currency',
        account.id,
      );
      if (!held) return [];
      const [id, guessed] = [idOf('account', account.id), kindOf(account)];
      return {
        id: doubtId('account', id),
        kind: 'account' as const,
        why: `The old books did not say what kind of account this is. ${kindTitle(guessed)} is a guess. ${account.guess}`,
        from: held.from,
        to: held.to,
        sides: [
          {
            id,
            date: held.to,
            words: account.name,
            amount: natural(account.type, held.amount),
            currency: held.currency,
            where: 'From the old books',
          },
        ],
        answers: [
          ...[...new Set([guessed, ...OFFERED])]
            .filter((kind) => mayBecome(account, kind))
            .map((kind) => ({
              value: kind,
              label: kindTitle(kind),
              settle: () => setKind(books, account, kind),
            })),
          { value: 'different', label: 'None of these: I will set it on the Move in page' },
        ],
      };
    });

function refuseUnlessGuessed(account: Account, kind: Kind): void {
  if (!account.guess)
    refuse('wrong-state', `The kind of ${account.name} is no guess. Change it in the chart of accounts.`, {
      field: 'account',
    });
  if (!mayBecome(account, kind))
    refuse(
      'wrong-state',
      `${account.name} cannot ${account.kind ? 'stop being' : 'become'} a bank or card account now. Undo the move, and choose its kind before moving in again.`,
      { field: 'kind' },
    );
}

export const settleGuesses = defineTool({
  name: 'gl_settle_guessed_kinds',
  title: 'Settle guessed kinds of account',
  module: 'gl',
  kind: 'write',
  personOnly: 'call',
  description:
    'For the person only: confirm the kinds that were guessed for moved-in accounts, or give others.',
  input: { accounts: list(z.strictObject({ account: text, kind: z.enum(KINDS).optional() }), 1, 2000) },
  output: { settled: int },
  run(books, { accounts }) {
    const settled = mapOrRefuse('Account', 'accounts', accounts, (given) => {
      const account = requireAccount(books, given.account);
      const kind = given.kind ?? kindOf(account);
      refuseUnlessGuessed(account, kind);
      setKind(books, account, kind);
      return `${account.name} is now of the kind ${kindTitle(kind).toLowerCase()}.`;
    });
    return {
      result: { settled: settled.length },
      summary:
        settled.length === 1 ? settled[0]! : `Settled the kinds of ${counted(settled.length, 'account')}.`,
    };
  },
});
