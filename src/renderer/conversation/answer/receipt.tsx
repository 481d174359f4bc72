import { Minus } from 'lucide-react';
import type { CallEntry, ReceiptLine, TurnEntry } from '../../../contract/events.ts';
import { ask } from '../../bridge/ask.ts';
import { useAction } from '../../bridge/use-action.ts';
import { withDatesInWords } from '../../format/time.ts';
import { Problem } from '../../ui/problem.tsx';
import { STATUSES } from '../calls/statuses.tsx';

function Line({ line, call }: { line: ReceiptLine; call: CallEntry | undefined }) {
  const undone = call?.undo === 'done';
  const { label, tone, icon } = STATUSES[undone ? 'undone' : line.status];
  const { run, busy, problem } = useAction();
  const text = withDatesInWords(line.text);
  // The books' summary of a read or a proposal says which it is.
  const speaksForItself = call?.server === 'books' && (line.status === 'read' || line.status === 'proposed');
  const remarks = line.status === 'refused' && call?.summary ? [call.summary] : (call?.flags ?? []);

  return (
    <li>
      <span className={`receipt-icon ${tone}`}>{icon}</span>
      <div className="grow">
        <p>{undone ? <s className="quiet">{text}</s> : text}</p>
        {!undone &&
          remarks.map((remark) => (
            <p key={remark} className="warn">
              {withDatesInWords(remark)}
            </p>
          ))}
        <Problem text={problem} />
      </div>
      {!speaksForItself && <span className={tone}>{label}</span>}
      {call?.undo === 'possible' && (
        <button
          className="button small"
          disabled={busy}
          onClick={() => run(() => ask('undo', { conversation: call.conversation, call: call.id }))}
        >
          Undo
        </button>
      )}
    </li>
  );
}

/** What the turn really did, from its tool results alone. */
export function Receipt({ turn: { receipt }, calls }: { turn: TurnEntry; calls: CallEntry[] }) {
  const callOf = (line: ReceiptLine) => calls.find(({ id }) => id === line.call);
  const proposalOf = (line: ReceiptLine) => line.status === 'proposed' && callOf(line)?.view?.id;
  // A proposal that was filled in over several calls is told once, as it ended, and so is the same read.
  const topicOf = (line: ReceiptLine) =>
    proposalOf(line) || (line.status === 'read' && !callOf(line)?.flags?.length ? line.text : line.call);
  const lines = receipt.filter(
    (line) => line === receipt.findLast((other) => topicOf(other) === topicOf(line)),
  );
  const mayHaveWritten = receipt.some(({ status }) => status === 'done' || status === 'unknown');

  return (
    <ul className="receipt" aria-label="Receipt">
      {lines.map((line) => (
        <Line key={line.call} line={line} call={callOf(line)} />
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
