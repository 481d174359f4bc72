// What a runtime's error reply says.
import { isObject } from '../json.ts';
import { clipped } from '../sentences.ts';
import { RuntimeFault } from './runtime.ts';

export function wordsIn(body: unknown): string {
  if (!isObject(body)) return typeof body === 'string' ? body : '';
  return wordsIn(body.error ?? body.message ?? body.detail);
}

/** A request counts as refused when it is not understood or not implemented, or the words name an optional part of it. */
export function reportedFault(who: string, words: string, status?: number): RuntimeFault {
  const refused =
    [400, 422, 501].includes(status ?? 0) || /logprobs|schema|grammar|structured output/i.test(words);
  const cause = clipped(words, 400) || (status ? `HTTP ${status}` : 'it gave no reason');
  return new RuntimeFault(refused ? 'refused' : 'failed', `${who} reported a fault: ${cause}`);
}

export const notUnderstood = (url: string): RuntimeFault =>
  new RuntimeFault(
    'failed',
    `The reply from ${url} could not be understood. Check that the program that runs the model is what answers there, update it, and try again.`,
  );

/** A proxy or another program may answer with a page, which would otherwise read as a reply that broke off. */
export function unlessPage(response: Response, url: string): Response {
  if (response.ok && response.headers.get('content-type')?.includes('html')) throw notUnderstood(url);
  return response;
}
