// A button's call. It is a turn of the conversation, so that a follow-up or a go can lean on it.
import type { ToolCall } from '../../../contract/meta.ts';
import { succeeded, type Ending } from '../../rules/rule.ts';
import { defuse } from '../../rules/shown-to-model/defuse.ts';
import { openToolbox } from '../../tools/toolbox.ts';
import { unlessStopped, type Acting } from '../turn-state.ts';
import { runCalls } from './run-calls.ts';

export async function makeChosenCall(turn: Omit<Acting, 'toolbox'>, chosen: ToolCall): Promise<Ending> {
  const { services, conversation, transcript, signal } = turn;
  const toolbox = await unlessStopped(signal, openToolbox(services.pool, conversation));
  const [made] = await runCalls({ ...turn, toolbox }, [{ name: chosen.tool, arguments: chosen.arguments }]);
  const isDone = made !== undefined && succeeded(made);
  const text = made?.trace.answer ?? made?.summary ?? (isDone ? 'Done.' : 'That did not go through.');
  transcript.tell({ role: 'assistant', content: defuse(text) });
  return { outcome: isDone ? 'answered' : 'failed', text };
}
