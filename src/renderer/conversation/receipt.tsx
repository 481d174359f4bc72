import { Minus } from 'lucide-react';
import type { ReceiptLine, TurnEntry } from '../../contract/events.ts';
import { ask } from '../bridge/ask.ts';
import { useAction } from '../bridge/use-action.ts';
import { Problem } from '../ui/problem.tsx';
import { STATUSES } from './statuses.tsx';
import { useThread } from './threads.ts';

function Line({ conversation, line }: { conversation: string; line: ReceiptLine }) {
  const entry = useThread(conversation, ({ entries }) => entries.findLast(({ id }) => id === line.call));
  const call = entry?.type === 'call' ? entry : undefined;
  const undone = call?.undo === 'done';
  const { label, tone, icon } = STATUSES[undone ? 'undone' : line.status];
  const { run, busy, problem } = useAction();
  const undo = () => run(() => ask('undo', { conversation, call: line.call }));

  return (
    <li>
      <span className={`receipt-status ${tone}`}>
        {icon} {label}
      </span>
      <div className="grow">
        <p>{undone ? <s className="quiet">{line.text}</s> : line.text}</p>
        {!undone &&
          call?.flags?.map((flag) => (
            <p key={flag} className="warn">
              {flag}
            </p>
          ))}
        <Problem text={problem} />
      </div>
      {call?.undo === 'possible' && (
        <button className="button small" disabled={busy} onClick={undo}>
          Undo
        </button>
      )}
    </li>
  );
}

/** What the turn really did, from its tool results alone. */
export function Receipt({ turn: { conversation, receipt } }: { turn: TurnEntry }) {
  const mayHaveWritten = receipt.some(({ status }) => status === 'done' || status === 'unknown');
  return (
    <ul className="receipt" aria-label="Receipt">
      {receipt.map((line) => (
        <Line key={line.call} conversation={conversation} line={line} />
      ))}
      {!mayHaveWritten && (
        <li>
          <span className="receipt-status quiet">
            <Minus /> Nothing was written
          </span>
        </li>
      )}
    </ul>
  );
}
