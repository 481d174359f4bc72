// How much help a model gets. This is the one place that decides.
import type { Guide } from '../../contract/conversation.ts';
import type { Notice } from '../rules/rule.ts';

const SMALL_MODEL = 8e9;
type Sized = { parameters: number | null };

export const isSmall = (model: Sized): boolean => (model.parameters ?? Infinity) < SMALL_MODEL;

/**
 * `native`: it sees the tools and calls them itself. `held`: it sees the tools, and a grammar holds each call to its
 * schema. `examples`: it sees worked examples in their place, and the servers word the answer where they can.
 */
export type Profile = 'native' | 'held' | 'examples';

export function profileOf(guide: Guide, model: Sized, slipped = false): Profile {
  if (guide === 'off') return 'native';
  if (isSmall(model)) return 'examples';
  return guide === 'always' || slipped ? 'held' : 'native';
}

export const GUIDING_NOTICE: Notice = {
  rule: 'guiding',
  text: 'For the rest of this message, hostel leads the model one choice at a time.',
};
