// The way to the tools that are not in the prompt. Their schemas come as results, so the cached prefix holds.
import type { Json } from '../../contract/meta.ts';
import { isObject } from '../json.ts';
import type { CallResult, ServerTool } from '../mcp/connection.ts';
import type { ModelCall } from '../model/runtime.ts';

export const MORE_TOOLS: ServerTool = {
  name: 'more_tools',
  title: 'Look up other tools',
  description:
    'For work that no tool here does. With nothing, lists many more tools. With a name, describes that tool. With a name and arguments, calls it.',
  schema: { type: 'object', properties: { name: { type: 'string' }, arguments: { type: 'object' } } },
  write: false,
  destructive: false,
  personOnly: false,
};

/** A runtime passes on only calls of listed tools, so any other comes inside one of this. */
export function unwrapped(call: ModelCall): ModelCall {
  const { name, arguments: args } = call.arguments;
  return call.name === MORE_TOOLS.name && typeof name === 'string' && isObject(args)
    ? { name, arguments: args }
    : call;
}

export function describeTools(
  tools: (ServerTool & { shownAs: string; listed: boolean })[],
  { name }: Json,
): CallResult {
  const tool = tools.find(({ shownAs }) => shownAs === name);
  if (tool) {
    const text = JSON.stringify({ name, description: tool.description, arguments: tool.schema });
    return { status: 'done', text, meta: { summary: `Looked up “${tool.title}”.` } };
  }
  const lines = tools.flatMap(({ shownAs, title, listed }) => (listed ? [] : `${shownAs}: ${title}`));
  return { status: 'done', text: lines.join('\n'), meta: { summary: 'Listed the other tools.' } };
}
