import { type SubmitEvent, useEffect, useRef } from 'react';
import type { FormField } from '../../contract/elicitation.ts';
import type { Prompt } from '../../contract/servers.ts';
import { ask } from '../bridge/ask.ts';
import { useAction } from '../bridge/use-action.ts';
import { setDraft } from '../conversation/actions.ts';
import { FormControl, valuesIn } from '../elicitation/form-control.tsx';
import { Problem } from '../ui/problem.tsx';

/** The text goes into the message box, so that the person reads it before it is sent as their own. */
export async function takePrompt(
  conversation: string,
  { server, name }: Prompt,
  args: Record<string, string>,
) {
  setDraft(conversation, await ask('prompt', { server, name, arguments: args }));
}

interface Props {
  conversation: string;
  prompt: Prompt;
  onCancel: () => void;
}

export function PromptForm({ conversation, prompt, onCancel }: Props) {
  const { run, busy, problem } = useAction();
  const form = useRef<HTMLFormElement>(null);
  useEffect(() => form.current?.querySelector('input')?.focus(), []);
  const fields = prompt.arguments.map((argument): FormField => ({
    ...argument,
    title: argument.name,
    kind: 'text',
    choices: [],
  }));

  function use(event: SubmitEvent<HTMLFormElement>) {
    event.preventDefault();
    const given = Object.entries(valuesIn(event.currentTarget, fields)).map(
      ([name, value]) => [name, String(value)] as const,
    );
    run(() => takePrompt(conversation, prompt, Object.fromEntries(given)));
  }

  return (
    <form ref={form} className="card" aria-label={prompt.title} onSubmit={use}>
      {fields.map((field) => (
        <FormControl key={field.name} field={field} />
      ))}
      <Problem text={problem} />
      <div className="field">
        <small className="clip">{prompt.title}</small>
        <div className="row">
          <button type="button" className="button" onClick={onCancel}>
            Back
          </button>
          <button className="button primary" disabled={busy}>
            Use prompt
          </button>
        </div>
      </div>
    </form>
  );
}
