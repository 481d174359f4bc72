import './proposal.css';
import { Check } from 'lucide-react';
import { useState } from 'react';
import type { Done } from '../../contract/books.ts';
import type { ProposalView } from '../../contract/views.ts';
import { undoInBooks } from '../books/call-books.ts';
import { useAction } from '../bridge/use-action.ts';
import { Fold } from '../ui/fold.tsx';
import { Problem } from '../ui/problem.tsx';
import { OpenProposal } from './open-proposal.tsx';
import { ProposalTable } from './proposal-table.tsx';
import { useOpenProposal } from './use-open-proposal.ts';

/** The receipt for the person's own Apply. In a conversation, the turn's receipt has it. */
function Applied({
  space,
  result: { summary, flagged, undo },
}: {
  space: string;
  result: Done<'purch_apply_proposal'>;
}) {
  const { run, busy, problem } = useAction();
  const [undone, setUndone] = useState(false);
  if (undone) return null;
  return (
    <section className="applied card" aria-label="Applied by you">
      <Check className="good" />
      <div className="grow">
        <output>{summary}</output>
        {flagged.map(({ text }) => (
          <p key={text} className="warn">
            {text}
          </p>
        ))}
        <Problem text={problem} />
      </div>
      {undo && (
        <button
          className="button small"
          disabled={busy}
          onClick={() => run(() => undoInBooks(space, undo).then(() => setUndone(true)))}
        >
          Undo
        </button>
      )}
    </section>
  );
}

export function PastProposal({ proposal }: { proposal: ProposalView }) {
  const summary =
    proposal.state === 'applied'
      ? 'The categories as applied'
      : 'The categories as first proposed, which no longer wait';
  return (
    <Fold className="step" summary={summary}>
      <div className="proposal card">
        <ProposalTable proposal={proposal} />
      </div>
    </Fold>
  );
}

interface Props {
  space: string;
  /** The proposal as a call showed it. Without one, whichever is open. */
  shown?: ProposalView;
}

/** A proposal is drawn from the books for as long as it is open, and after that is only a record. */
export function ProposalCard({ space, shown }: Props) {
  const { value: open, problem } = useOpenProposal(space);
  const [applied, setApplied] = useState<Done<'purch_apply_proposal'>[]>([]);
  const live = open && (!shown || open.id === shown.id) ? open : undefined;
  const last = applied.at(-1);

  return (
    <>
      {live && (
        <OpenProposal space={space} proposal={live} onApplied={(one) => setApplied([...applied, one])} />
      )}
      {shown && !live && open !== undefined && <PastProposal proposal={shown} />}
      {shown &&
        !live &&
        last?.flagged.map(({ text }) => (
          <p key={text} className="warn">
            {text}
          </p>
        ))}
      {!shown && last && <Applied key={applied.length} space={space} result={last} />}
      <Problem text={problem} />
    </>
  );
}
