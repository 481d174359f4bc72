// The forms that servers are waiting on. A conversation shows one at a time.
import { randomUUID } from 'node:crypto';
import type { ElicitationEvent, FormAnswer } from '../../../contract/elicitation.ts';
import type { Form } from '../../mcp/form-fields.ts';
import { schemaFaults } from '../../tools/schema-faults.ts';

export type Forms = ReturnType<typeof createForms>;

export function createForms(emit: (event: ElicitationEvent) => void) {
  const open = new Map<
    string,
    { event: ElicitationEvent; form: Form; settle: (answer: FormAnswer) => void }
  >();

  return {
    openIn: (conversation: string) => open.get(conversation)?.event,

    async ask(
      about: Pick<ElicitationEvent, 'conversation' | 'call' | 'server'>,
      form: Form,
      lapsed: AbortSignal,
    ): Promise<FormAnswer> {
      if (lapsed.aborted || open.has(about.conversation)) return { action: 'cancel' };
      const { promise, resolve } = Promise.withResolvers<FormAnswer>();
      const { message, fields } = form;
      const event: ElicitationEvent = {
        type: 'elicitation',
        elicitation: randomUUID(),
        ...about,
        message,
        fields,
      };
      open.set(about.conversation, { event, form, settle: resolve });
      lapsed.addEventListener('abort', () => resolve({ action: 'cancel' }));
      emit(event);
      return promise.finally(() => open.delete(about.conversation));
    },

    /** An answer that does not fit is refused, and the form stays open. */
    fill(conversation: string, elicitation: string, { action, content }: FormAnswer): void {
      const waiting = open.get(conversation);
      if (waiting?.event.elicitation !== elicitation) throw new Error('That form is no longer open.');
      if (action !== 'accept') return waiting.settle({ action });
      const { fields, schema } = waiting.form;
      const initial = fields.flatMap(({ name, initial }) =>
        initial === undefined ? [] : [[name, initial] as const],
      );
      const filled = { ...Object.fromEntries(initial), ...content };
      const faults = schemaFaults(schema, filled);
      if (faults.length) throw new Error(`The form is not complete: ${faults.join('; ')}.`);
      waiting.settle({ action, content: filled });
    },
  };
}
