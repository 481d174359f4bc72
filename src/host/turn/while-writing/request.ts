// The one place where a conversation becomes a request. Each extends the one before it.
import type { Json } from '../../../contract/meta.ts';
import type { ModelRequest, ShownTool } from '../../model/runtime.ts';
import { hostMessage } from '../../prompt/messages.ts';
import { systemText } from '../../prompt/system-text.ts';
import { budgetFor } from '../../rules/while-writing/cut-off.ts';
import { defuse } from '../../rules/shown-to-model/defuse.ts';
import { profileOf } from '../../guide/profile.ts';
import { examplesPrompt } from '../../guide/prompt.ts';
import { firstContextSize } from '../../rules/room-and-memory/room.ts';
import { thinkingFor } from '../../rules/while-writing/thinking.ts';
import { promptSchema } from '../../tools/compile-schema.ts';
import type { Tool } from '../../tools/toolbox.ts';
import { guided, profileIn, type Sitting } from '../turn-state.ts';

export interface Ask {
  /** Appended to this request alone; it never enters the history. */
  instruction?: string;
  rivals?: number;
  format?: Json;
  budget?: number;
  fileHop?: boolean;
  /** The one try with a larger budget. */
  larger?: boolean;
}

const showTool = (tool: Tool, rename: boolean): ShownTool => ({
  name: tool.shownAs,
  description: defuse(tool.description),
  parameters: promptSchema(tool.plain, rename),
});

export function buildRequest(sitting: Sitting, ask: Ask, hasRoom = true): ModelRequest {
  const { services, conversation, model, state, toolbox, transcript } = sitting;
  const { instruction, format, fileHop = false, larger = false } = ask;
  const { think, prefix } = thinkingFor({
    setting: conversation.thinking,
    thinkingSwitch: model.thinkingSwitch,
    guided: profileOf(conversation.guide, model) !== 'native' ? 'from-start' : guided(sitting) ? 'now' : 'no',
    fileHop,
    hasRoom,
  });
  const system = prefix + systemText(services.off.has('instructions') ? [] : toolbox.instructions);
  const byExamples = profileIn(sitting) === 'examples';
  const history = byExamples
    ? examplesPrompt(sitting)
    : [{ role: 'system' as const, content: system }, ...transcript.messages];
  return {
    model: conversation.model,
    messages: [...history, ...(instruction ? [hostMessage(instruction)] : [])],
    tools: toolbox.tools
      .filter(({ listed }) => listed && !byExamples)
      .map((tool) => showTool(tool, model.hidesNames)),
    rivals: model.logprobs === 'cheap' ? ask.rivals : undefined,
    think,
    format,
    contextSize: state.contextSize || firstContextSize(model.contextLimit),
    budget: ask.budget ?? budgetFor({ fileHop, think, larger }),
  };
}

export const charactersIn = ({ messages, tools }: ModelRequest): number =>
  JSON.stringify([messages, tools]).length;
