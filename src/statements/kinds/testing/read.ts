import { openText } from '../../read-text.ts';
import type { ReadOptions } from '../../statement.ts';
import { asItsKind, identify } from '../identify.ts';

/** What a text is taken for, with what was read of it and the ids of the questions. */
export function readKind(text: string, options: ReadOptions = {}) {
  const { identity, document, questions } = asItsKind(identify(openText(text, options), options));
  return { kind: identity?.kind, ...document, asked: questions.map(({ id }) => id) };
}
