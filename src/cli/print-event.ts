// A turn for a person at a terminal: the answer and its receipt on stdout, and the way there on stderr.
import { stripVTControlCharacters } from 'node:util';
import type { ApprovalEvent, Event, TurnEntry } from '../contract/events.ts';
import { ProposalView } from '../contract/views.ts';
import { displayAmount } from '../host/documents/index.ts';

/** Text from a file or a model must not drive the terminal. */
export const line = (text: string) => `${stripVTControlCharacters(text).replace(/[^\P{Cc}\n\t]/gu, '')}\n`;

function receipt({ receipt: lines, warnings }: TurnEntry): string[] {
  const wrote = lines.some(({ status }) => status === 'done' || status === 'unknown');
  return [
    ...lines.map(({ status, text }) => `  ${status}: ${text}`),
    ...(wrote ? [] : ['  Nothing was written.']),
    ...warnings.map(({ text }) => `  warning: ${text}`),
  ];
}

export const questionText = ({ question, arguments: args }: ApprovalEvent): string =>
  line(`? ${question}${args ? `\n  ${JSON.stringify(args)}` : ''}`);

/** A proposal that is filled in, as the table that the person is asked to look over. */
function proposalTable(view: unknown): string[] {
  const lines = ProposalView.safeParse(view).data?.lines ?? [];
  if (lines.some(({ category }) => category === null)) return [];
  const width = Math.max(...lines.map(({ vendor }) => vendor.length));
  return lines.map(
    ({ vendor, category, amount, currency, source }) =>
      `  ${displayAmount(amount, currency).padStart(12)}  ${vendor.padEnd(width)}  ${category} (${source})`,
  );
}

export function printEvent(event: Event): void {
  if (event.type === 'approval') process.stderr.write(questionText(event));
  if (event.type === 'call' && event.status !== 'running') {
    const flags = event.flags?.map((flag) => `\n  ! ${flag}`).join('') ?? '';
    process.stderr.write(line(`- ${event.title}: ${event.status}${flags}`));
  }
  if (event.type === 'call' && event.status === 'proposed')
    process.stdout.write(proposalTable(event.view).map(line).join(''));
  if (event.type === 'notice') process.stderr.write(line(`! ${event.text}`));
  if (event.type === 'turn') {
    // The command reports a failure on stderr.
    const answer = event.outcome === 'failed' ? [] : [event.text, ''];
    process.stdout.write(line([...answer, ...receipt(event)].join('\n')));
  }
}
