// The one place where a conversation becomes a request. Each extends the one before it.
import type { Json } from '../../../contract/meta.ts';
import type { ModelRequest, ShownTool } from '../../model/runtime.ts';
import { hostMessage } from '../../prompt/messages.ts';
import { systemText } from '../../prompt/system-text.ts';
import { budgetFor } from '../../rules/while-writing/cut-off.ts';
import { defuse } from '../../rules/shown-to-model/defuse.ts';
import { guidedFromStart } from '../../rules/guiding.ts';
import { firstContextSize } from '../../rules/room-and-memory/room.ts';
import { thinkingFor } from '../../rules/while-writing/thinking.ts';
import { promptSchema } from '../../tools/compile-schema.ts';
import type { Tool } from '../../tools/toolbox.ts';
import { guided, type Sitting } from '../turn-state.ts';

export interface Ask {
  /** Appended to this request alone; it never enters the history. */
  instruction?: string;
  /** The history is sent only this far. */
  upTo?: number;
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
    guided: guidedFromStart(conversation.guide, model) ? 'from-start' : guided(sitting) ? 'now' : 'no',
    fileHop,
    hasRoom,
  });
  return {
    model: conversation.model,
    messages: [
      {
        role: 'system',
        content: prefix + systemText(services.off.has('instructions') ? [] : toolbox.instructions),
      },
      ...transcript.messages.slice(0, ask.upTo),
      ...(instruction ? [hostMessage(instruction)] : []),
    ],
    tools: toolbox.tools.filter(({ listed }) => listed).map((tool) => showTool(tool, model.hidesNames)),
    think,
    format,
    contextSize: state.contextSize || firstContextSize(model.contextLimit),
    budget: ask.budget ?? budgetFor({ fileHop, think, larger }),
  };
}

export const charactersIn = ({ messages, tools }: ModelRequest): number =>
  JSON.stringify([messages, tools]).length;
