import type { Guide } from '../../contract/conversation.ts';
import type { ModelInfo } from '../model/runtime.ts';
import type { Notice } from './rule.ts';

const SMALL_MODEL = 8e9;

/** Under this, a model chooses from a long menu worse than the message's own words do. */
const TINY_MODEL = 5e9;

const isUnder =
  (size: number) =>
  ({ parameters }: Pick<ModelInfo, 'parameters'>): boolean =>
    parameters !== null && parameters < size;

export const isTiny = isUnder(TINY_MODEL);
export const isSmall = isUnder(SMALL_MODEL);

export const guidedFromStart = (guide: Guide, model: Pick<ModelInfo, 'parameters'>): boolean =>
  guide === 'always' || (guide === 'auto' && isSmall(model));

export const isGuided = (guide: Guide, model: Pick<ModelInfo, 'parameters'>, slipped: boolean): boolean =>
  guidedFromStart(guide, model) || (guide === 'auto' && slipped);

export const GUIDING_NOTICE: Notice = {
  rule: 'guiding',
  text: 'For the rest of this message, hostel leads the model one choice at a time.',
};
