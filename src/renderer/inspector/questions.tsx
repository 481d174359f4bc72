import { CircleHelp } from 'lucide-react';
import type { Attachment } from '../../contract/attachment.ts';
import { ask } from '../bridge/ask.ts';
import { useAction } from '../bridge/use-action.ts';
import { Problem } from '../ui/problem.tsx';

/** What the file leaves open. Each question holds the import back until it is answered. */
export function Questions({ conversation, attachment }: { conversation: string; attachment: Attachment }) {
  const { run, busy, problem } = useAction();
  if (attachment.questions.length === 0) return null;

  const answer = (id: string, value: string) =>
    run(() =>
      ask('reread', { conversation, attachment: attachment.id, options: { answers: { [id]: value } } }),
    );

  return (
    <section className="questions" aria-label="Questions">
      {attachment.questions.map(({ id, text, choices }) => (
        <div key={id} className="banner">
          <CircleHelp />
          <p className="grow">
            {text}{' '}
            {!attachment.document && (
              <small>Answer before you correct any row, since the file is then read again.</small>
            )}
          </p>
          {choices.map(({ value, label }) => (
            <button key={value} className="button" disabled={busy} onClick={() => answer(id, value)}>
              {label}
            </button>
          ))}
        </div>
      ))}
      <Problem text={problem} />
    </section>
  );
}
