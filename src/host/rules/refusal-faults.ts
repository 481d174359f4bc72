// What a refusal asks for. A server that codes its faults, as the books do, is read by the codes, and any other by its words.
import type { Attempt } from '../store/transcript.ts';

// Each pattern must reach the end of its clause: "has no vendor or category" and "is required unless…" offer a choice.
const CLAUSE_END = '(?=\\s*(?:[.;(\\n]|$))';
const IN_ROW = new RegExp(`(\\w+)\\[\\d+\\] has no (\\w+)${CLAUSE_END}`, 'g');
const AT_TOP = new RegExp(`(?:^|[:;.\\n-])\\s*(\\w+) is required${CLAUSE_END}`, 'g');
const FOR_THE_PERSON = /\b(tell|ask) the (person|user)\b/i;
const THERE_ALREADY = ['already-done', 'already-imported', 'taken'];

/** Each with the `field` of its rows that was lacking, where the argument is a list. */
export function missingIn({
  trace: { faults },
  result = '',
}: Attempt): { argument: string; field?: string | undefined }[] {
  if (!faults)
    return [IN_ROW, AT_TOP].flatMap((pattern) =>
      [...result.matchAll(pattern)].map(([, argument = '', field]) => ({ argument, field })),
    );
  return faults.flatMap(({ code, field: path }) => {
    const [argument, _row, field] = path?.split('.') ?? [];
    return code === 'missing' && argument ? [{ argument, field }] : [];
  });
}

/** No other call can mend it. */
export const isBeyondTheModel = ({ trace: { faults }, result = '' }: Attempt): boolean =>
  faults ? faults.some(({ mend }) => mend !== 'caller') : FOR_THE_PERSON.test(result);

/** It was refused since what it would write is there. */
export const wasDoneAlready = ({ trace: { faults }, result = '' }: Attempt): boolean =>
  faults ? faults.some(({ code }) => THERE_ALREADY.includes(code)) : /already/i.test(result);
