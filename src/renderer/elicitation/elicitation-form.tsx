import './elicitation.css';
import type { SubmitEvent } from 'react';
import type { ElicitationEvent, FormAnswer } from '../../contract/elicitation.ts';
import { updateThread } from '../conversation/threads.ts';
import { ask } from '../bridge/ask.ts';
import { useAction } from '../bridge/use-action.ts';
import { Problem } from '../ui/problem.tsx';
import { FormControl, valuesIn } from './form-control.tsx';

/** A server's own question, in the middle of a call. The answer goes to that server, and not to the model. */
export function ElicitationForm({ asked }: { asked: ElicitationEvent }) {
  const { conversation, elicitation, server, message, fields } = asked;
  const { run, busy, problem } = useAction();

  const answer = (given: FormAnswer) =>
    run(async () => {
      await ask('fill', { conversation, elicitation, ...given });
      // The server may have asked its next question already.
      updateThread(conversation, (thread) =>
        thread.elicitation?.elicitation === elicitation ? { elicitation: undefined } : {},
      );
    });

  function send(event: SubmitEvent<HTMLFormElement>) {
    event.preventDefault();
    answer({ action: 'accept', content: valuesIn(event.currentTarget, fields) });
  }

  return (
    <form className="approval elicitation" aria-label={`A question from ${server}`} onSubmit={send}>
      <div>
        <h2>{server} asks</h2>
        <p>{message}</p>
      </div>
      {fields.length > 0 && (
        <div className="card">
          {fields.map((field) => (
            <FormControl key={field.name} field={field} />
          ))}
        </div>
      )}
      <Problem text={problem} />
      <div className="row">
        <button
          type="button"
          className="button"
          disabled={busy}
          onClick={() => answer({ action: 'decline' })}
        >
          Don’t answer
        </button>
        <button className="button primary" disabled={busy}>
          Send to {server}
        </button>
      </div>
    </form>
  );
}
