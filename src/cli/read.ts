import { Command } from 'commander';
import {
  createReader,
  displayAmount,
  KIND_NAMES,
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

const withAnswers = (questions: Reading['questions']) =>
  questions.map(({ id, text, choices }) =>
    [text, ...choices.map(({ value, label }) => `  --answer ${id}=${value}  ${label}`)].join('\n'),
  );

function otherKind({ identity, document }: Reading): string[] {
  if (!identity || !document) return [];
  const { summary, facts = [], notes = [], fault, questions = [] } = document;
  const what = `It ${identity.question ? 'may be' : 'is'} ${KIND_NAMES[identity.kind]}. ${identity.why}`;
  const lines = [what, summary, ...facts.map((fact) => fact.join(': ')), ...notes, fault];
  return [
    lines.filter(Boolean).join('\n'),
    ...withAnswers(identity.question ? [identity.question] : questions),
  ];
}

function forPeople(reading: Reading): string {
  const { statements, questions, notes = [], reasons = [], text, document } = reading;
  const why = reasons.length ? [['Why this reading:', ...reasons].join('\n  ')] : [];
  const rows = statements.length
    ? [...statements.map(table), ...notes, ...why, ...withAnswers(questions)]
    : document?.facts
      ? []
      : [`No statement was found. The document reads:\n\n${text}`];
  return [...rows, ...otherKind(reading)].join('\n\n');
}

const asked = (questions: Reading['questions']) => ({
  questions: questions.map((question) => question.text),
  choices: questions.map(({ id, choices }) => ({ id, choices })),
});

function forPrograms({
  statements,
  questions,
  notes = [],
  reasons,
  text,
  identity,
  document,
}: Reading): string {
  return JSON.stringify({
    kind: identity?.kind,
    why: identity?.why,
    statements,
    ...asked(questions),
    notes,
    reasons,
    document: document && {
      ...document,
      ...asked(identity?.question ? [identity.question] : (document.questions ?? [])),
    },
    ...(statements.length ? {} : { text }),
  });
}

export function readCommand(workerPath: string): Command {
  const command = new Command('read')
    .description('say what a file is, read it and check that it adds up, with no model')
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
