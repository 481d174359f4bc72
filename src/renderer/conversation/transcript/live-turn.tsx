import { useDeferredValue } from 'react';
import { ElicitationForm } from '../../elicitation/elicitation-form.tsx';
import { Spinner } from '../../ui/spinner.tsx';
import { Approval } from '../calls/approval.tsx';
import { Markdown } from '../answer/markdown.tsx';
import { Thought } from './thought.tsx';
import { describeActivity } from '../state/apply-event.ts';
import { useThread } from '../threads.ts';

/** The part of a running turn that is not an entry yet. */
export function LiveTurn({ id }: { id: string }) {
  const doing = useThread(id, describeActivity);
  const approval = useThread(id, (thread) => thread.approval);
  const form = useThread(id, (thread) => thread.elicitation);
  const stream = useThread(id, (thread) => thread.stream);
  // Parsing a long answer again may skip tokens, but must not hold up typing or Stop.
  const answer = useDeferredValue(stream.answer);

  if (approval) return <Approval approval={approval} />;
  if (form) return <ElicitationForm key={form.elicitation} asked={form} />;
  if (!doing) return null;
  return (
    <div className="live-turn" aria-busy>
      {stream.thought && <Thought text={stream.thought} />}
      {stream.answer ? (
        <Markdown text={answer} />
      ) : (
        <p className="row quiet">
          <Spinner /> {doing}…
        </p>
      )}
    </div>
  );
}
