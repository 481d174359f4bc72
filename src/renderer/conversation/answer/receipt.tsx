import { Minus } from 'lucide-react';
import type { CallEntry, ReceiptLine, TurnEntry } from '../../../contract/events.ts';
import { undoInBooks } from '../../books/call-books.ts';
import { ask } from '../../bridge/ask.ts';
import { useAction } from '../../bridge/use-action.ts';
import { withDatesInWords } from '../../format/time.ts';
import { Problem } from '../../ui/problem.tsx';
import { STATUSES } from '../calls/statuses.tsx';
import { cardOf } from '../cards/cards.ts';

interface LineProps {
  status: keyof typeof STATUSES;
  text: string;
  /** In place of the status's own. */
  label?: string | undefined;
  remarks?: string[] | undefined;
  undo: (() => Promise<unknown>) | undefined;
}

function Line({ status, text, label = STATUSES[status].label, remarks = [], undo }: LineProps) {
  const { tone, icon } = STATUSES[status];
  const { run, busy, problem } = useAction();
  const takenBack = status === 'undone' || status === 'gone';
  const words = withDatesInWords(text);
  return (
    <li>
      <span className={`receipt-icon ${tone}`}>{icon}</span>
      <div className="grow">
        <p>{takenBack ? <s className="quiet">{words}</s> : words}</p>
        {!takenBack &&
          remarks.map((remark) => (
            <p key={remark} className="warn">
              {withDatesInWords(remark)}
            </p>
          ))}
        <Problem text={problem} />
      </div>
      {label && <span className={tone}>{label}</span>}
      {undo && (
        <button className="button small" disabled={busy} onClick={() => run(undo)}>
          Undo
        </button>
      )}
    </li>
  );
}

function CallLine({ line, call }: { line: ReceiptLine; call: CallEntry | undefined }) {
  // The books' summary of a read or a proposal says which it is.
  const speaksForItself = call?.server === 'books' && (line.status === 'read' || line.status === 'proposed');
  return (
    <Line
      status={call?.gone ? 'gone' : call?.undo === 'done' ? 'undone' : line.status}
      text={line.text}
      label={speaksForItself ? '' : undefined}
      remarks={line.status === 'refused' && call?.summary ? [call.summary] : call?.flags}
      undo={
        call?.undo === 'possible'
          ? () => ask('undo', { conversation: call.conversation, call: call.id })
          : undefined
      }
    />
  );
}

interface Props {
  turn: TurnEntry;
  calls: CallEntry[];
  space: string | null;
}

/** What the turn really did, from its tool results alone, and what the person then made of its proposal. */
export function Receipt({ turn: { receipt }, calls, space }: Props) {
  const callOf = (line: ReceiptLine) => calls.find(({ id }) => id === line.call);
  const proposalOf = (line: ReceiptLine) => line.status === 'proposed' && callOf(line)?.view?.id;
  // A proposal that was filled in over several calls is told once, as it ended, and so is the same read.
  const topicOf = (line: ReceiptLine) =>
    proposalOf(line) || (line.status === 'read' && !callOf(line)?.flags?.length ? line.text : line.call);
  // A card, or a file, says for itself what was read or shown.
  const isCarded = (line: ReceiptLine) =>
    line.status !== 'done' &&
    calls.some(
      (call) =>
        call.id === line.call &&
        (cardOf(call) ?? (call.answer && call.view?.kind === 'file')) &&
        !call.flags?.length,
    );
  const lines = receipt.filter(
    (line) => !isCarded(line) && line === receipt.findLast((other) => topicOf(other) === topicOf(line)),
  );
  const applied = calls.findLast((call) => call.applied)?.applied ?? [];
  const mayHaveWritten =
    applied.length > 0 || receipt.some(({ status }) => status === 'done' || status === 'unknown');

  return (
    <ul className="receipt" aria-label="Receipt">
      {lines.map((line) => (
        <CallLine key={line.call} line={line} call={callOf(line)} />
      ))}
      {applied.map(({ summary, undone, undo }, index) => (
        <Line
          key={index}
          status={undone ? 'undone' : 'done'}
          text={summary}
          label={undone ? undefined : 'Applied by you'}
          undo={space && !undone ? () => undoInBooks(space, undo) : undefined}
        />
      ))}
      {!mayHaveWritten && (
        <li className="quiet">
          <span className="receipt-icon">
            <Minus />
          </span>
          Nothing was written
        </li>
      )}
    </ul>
  );
}
