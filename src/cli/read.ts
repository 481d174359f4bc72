import { Command } from 'commander';
import {
  createReader,
  displayAmount,
  ReadError,
  type Reading,
  type ReadOptions,
  type Statement,
  totals,
} from '../host/documents/index.ts';
import { counted } from '../host/sentences.ts';
import { readFlags } from './read-flags.ts';

type Flags = Omit<ReadOptions, 'answers'> & { json?: boolean; answer?: Record<string, string> };

function verdict({ check, mismatch, rows, currency, scanned }: Statement): string {
  if (check === 'reconciled') return 'Reconciled: opening + rows = closing.';
  if (!mismatch)
    return `Unchecked: no balances vouch for the rows${scanned ? ', which come from a scan' : ''}.`;
  const gap = mismatch.gap
    ? ` Opening + rows misses closing by ${displayAmount(mismatch.gap, currency)}.`
    : '';
  const row =
    mismatch.row === null
      ? ''
      : ` The running balance first breaks at row ${mismatch.row + 1} (${rows[mismatch.row]?.date}).`;
  return `Mismatch.${gap}${row}`;
}

function table(statement: Statement): string {
  const { account, kind, currency, periodStart, periodEnd, opening, closing, rows } = statement;
  const money = (minor: number | null) => (minor === null ? 'not given' : displayAmount(minor, currency));
  const { moneyIn, moneyOut } = totals(rows);
  const width = Math.max(money(moneyIn).length, money(moneyOut).length);
  const period = periodEnd && `${periodStart ?? 'up'} to ${periodEnd}`;
  return [
    [account ?? 'Account not given', kind, currency, period].filter(Boolean).join(' · '),
    ...rows.map((row) => `${row.date}  ${money(row.amount).padStart(width)}  ${row.description}`),
    `${counted(rows.length, 'row')} · in ${money(moneyIn)} · out ${money(moneyOut)}`,
    `Opening ${money(opening)} · closing ${money(closing)}`,
    verdict(statement),
  ].join('\n');
}

function forPeople({ statements, questions, notes = [], reasons = [], text }: Reading): string {
  if (!statements.length) return `No statement was found. The document reads:\n\n${text}`;
  const asked = questions.map(({ id, text, choices }) =>
    [text, ...choices.map(({ value, label }) => `  --answer ${id}=${value}  ${label}`)].join('\n'),
  );
  const why = reasons.length ? [['Why this reading:', ...reasons].join('\n  ')] : [];
  return [...statements.map(table), ...notes, ...why, ...asked].join('\n\n');
}

function forPrograms({ statements, questions, notes = [], reasons, text }: Reading): string {
  return JSON.stringify({
    statements,
    questions: questions.map((question) => question.text),
    choices: questions.map(({ id, choices }) => ({ id, choices })),
    notes,
    reasons,
    ...(statements.length ? {} : { text }),
  });
}

export function readCommand(workerPath: string): Command {
  const command = new Command('read')
    .description('read a statement and check that it adds up, with no model')
    .argument('<file>', 'a PDF, picture, CSV, spreadsheet, OFX, QIF, CAMT.053 or MT940 file')
    .option('--json', 'print one JSON object')
    .option('--explain', 'say why this reading won');
  return readFlags(command).action(async (file: string, { json, answer, ...options }: Flags) => {
    const reader = createReader(workerPath);
    try {
      const reading = await reader.read(file, { ...options, answers: answer });
      // A file's text must not reach the terminal as control codes.
      console.log(json ? forPrograms(reading) : forPeople(reading).replace(/[^\P{Cc}\n\t]/gu, ''));
    } catch (error) {
      const locked = error instanceof ReadError && error.kind === 'password';
      throw locked ? new Error(`${error.message} Give it with --password.`) : error;
    } finally {
      await reader.close();
    }
  });
}
