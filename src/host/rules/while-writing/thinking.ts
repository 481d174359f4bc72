// Thinking helps a model to choose tools, but switching it can rewrite the top of the prompt and lose the cache.
import type { Thinking } from '../../../contract/conversation.ts';
import type { ModelInfo } from '../../model/runtime.ts';

/** What Gemma's template puts above the system text when thinking is on. */
const MARKER = '<|think|>\n';

export interface ThinkingCase {
  setting: Thinking;
  thinkingSwitch: ModelInfo['thinkingSwitch'];
  guided: 'from-start' | 'now' | 'no';
  fileHop: boolean;
  hasRoom: boolean;
}

/** Whether this hop thinks, and what to put above the system text so that the prefix stays the same if it does not. */
export function thinkingFor({ setting, thinkingSwitch, guided, fileHop, hasRoom }: ThinkingCase): {
  think: boolean;
  prefix: string;
} {
  if (thinkingSwitch === 'none' || setting === 'off' || guided === 'from-start')
    return { think: false, prefix: '' };
  // No stand-in keeps this prefix, so the choice holds for the conversation; and only "off" suits every kind of hop.
  if (thinkingSwitch === 'top') return { think: setting === 'on' && guided === 'no', prefix: '' };
  const think = guided === 'no' && hasRoom && (setting === 'on' || !fileHop);
  return { think, prefix: thinkingSwitch === 'marker' && !think ? MARKER : '' };
}
