import type { Question, ReadOptions } from '../statement.ts';

/** What the person chose for a question, if it is one of `values`. */
export function answerTo<V extends string>(
  options: ReadOptions,
  id: string,
  values: readonly V[],
): V | undefined {
  return values.find((value) => value === options.answers?.[id]);
}

/** An id for a question about one file alone, so that an answer remembered for its account settles no other. */
export function idAbout(topic: string, particulars: string): string {
  let hash = 0;
  for (let at = 0; at < particulars.length; at++)
    hash = (Math.imul(hash, 31) + particulars.charCodeAt(at)) | 0;
  return `${topic}-${(hash >>> 0).toString(36)}`;
}

/** A doubt that the reader cannot resolve by any choice: the person looks, mends the rows if need be, and accepts. */
export const caution = (topic: string, text: string, label = 'I have checked the rows'): Question => ({
  id: idAbout(topic, text),
  text,
  choices: [{ value: 'accept', label }],
});

/** The questions that no answer has settled, each once. */
export function stillOpen(questions: readonly Question[], options: ReadOptions): Question[] {
  return questions.filter(
    ({ id, choices }, index) =>
      questions.findIndex((other) => other.id === id) === index &&
      !choices.some(({ value }) => value === options.answers?.[id]),
  );
}

export const excerpt = (text: string) => (text.length > 70 ? `${text.slice(0, 69)}…` : text);

export function unreadCaution(unread: readonly string[]): Question[] {
  if (!unread.length) return [];
  const others = unread.length > 1 ? `, nor could ${unread.length - 1} more like it` : '';
  const text = `${unread[0]} looks like a row but could not be read${others}. Go on without, or add it yourself?`;
  return [caution('unread', text, 'Go on with the rows as they stand')];
}
