// An id tells a person nothing, so a question about one repeats what the server last said of that record.
import { isObject, parseJson } from '../../json.ts';
import { succeeded, type Call } from '../../rules/rule.ts';
import type { Attempt } from '../../store/transcript.ts';

const TELLING = /^(date|name|description|memo|customer|account|(amount|total)_display)$/;

function wordsFor(id: unknown, within: unknown): string[] {
  if (isObject(within) && within.id === id)
    return Object.entries(within).flatMap(([key, value]) =>
      TELLING.test(key) && typeof value === 'string' ? value : [],
    );
  const inner: unknown[] = isObject(within) || Array.isArray(within) ? Object.values(within) : [];
  return inner.map((value) => wordsFor(id, value)).find((words) => words.length > 0) ?? [];
}

/** A sentence for each id among the arguments, to follow a question. */
export function recordWords({ tool, arguments: args }: Call, attempts: Attempt[]): string {
  const results = attempts
    .filter((attempt) => attempt.server === tool.server && succeeded(attempt))
    .map(({ result = '' }) => parseJson(result))
    .reverse();
  return Object.values(args)
    .flatMap((id) => {
      const words = typeof id === 'string' ? wordsFor(id, results) : [];
      return words.length > 0 ? ` ${String(id)} is: ${words.join(', ')}.` : [];
    })
    .join('');
}
