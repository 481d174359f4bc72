// What the model is told about an attachment. It is not shown a statement's rows, since a small model retypes them.
import { type Attachment, kindOf, type StatementSummary } from '../../contract/attachment.ts';
import { KIND_NAMES } from '../../statements/kinds/kind.ts';
import { displayAmount } from '../../statements/money.ts';
import { clipped, counted } from '../sentences.ts';

const BEGINNING_LENGTH = 1200;

/** Why a statement cannot be handed to a tool yet, if it cannot. */
export function heldBack(card: Attachment, statement?: StatementSummary): string | undefined {
  if (card.state !== 'ready') return 'it is not read yet';
  // Another kind of file may go to any tool as text. The tool for its kind heeds its questions.
  const [question] = card.document ? [] : card.questions;
  if (question) return `the person must first answer this on its card: ${question.text}`;
  if (statement?.needsConfirming)
    return 'its rows come from a scan with no balances to check them, so the person must first confirm them on its card.';
  return undefined;
}

function describeStatement(card: Attachment, statement: StatementSummary): string {
  const { account, kind, currency, periodStart, periodEnd, opening, closing, mismatch } = statement;
  const money = (amount: number) => displayAmount(amount, currency);
  const held = heldBack(card, statement);
  const facts = [
    account && `account ${clipped(account, 80)}`,
    currency,
    periodStart && periodEnd && `${periodStart} to ${periodEnd}`,
    counted(statement.rowCount, 'row'),
    `money out ${money(Math.abs(statement.moneyOut))}`,
    `money in ${money(statement.moneyIn)}`,
    opening !== null && `opening ${money(opening)}`,
    closing !== null && `closing ${money(closing)}`,
    statement.check === 'reconciled' && 'it adds up',
    statement.check === 'unchecked' && 'no balances to check it by',
    mismatch &&
      (mismatch.gap
        ? `it does NOT add up: off by ${money(Math.abs(mismatch.gap))}`
        : 'its running balance breaks'),
  ];
  const what = kind && kind !== 'other' ? `${kind} statement` : 'statement';
  const sentence = `"@${statement.reference}" is a ${what}: ${facts.filter(Boolean).join(', ')}.`;
  return held ? `${sentence} It cannot be used yet: ${held}` : sentence;
}

export function describeAttachment(card: Attachment, text: string): string {
  if (card.folder)
    return `"@${card.name}" is a folder of ${counted(card.folder.files, 'file')}. One call with this name takes them all.`;
  if (card.statements.length)
    return card.statements.map((statement) => describeStatement(card, statement)).join('\n');
  const part = text.length > BEGINNING_LENGTH ? `It has ${text.length} characters, and begins` : 'It reads';
  const what =
    card.document && !card.questions.some(({ id }) => id === 'kind')
      ? KIND_NAMES[kindOf(card)]
      : 'a document';
  // A table's figures are summed up, for the same reason as a statement's.
  if (card.document?.facts) {
    const facts = card.document.facts.map(([label, value]) => `${label.toLowerCase()} ${value}`);
    return `"@${card.name}" is ${what}: ${clipped([card.document.summary, ...facts].join(', '), BEGINNING_LENGTH)}. It is imported as a statement is.`;
  }
  return `"@${card.name}" is ${what}. ${part}:\n"""\n${clipped(text, BEGINNING_LENGTH)}\n"""`;
}
