import { Check, X } from 'lucide-react';
import { useRef, useState } from 'react';
import type { Json } from '../../contract/meta.ts';
import { sentenceOf } from '../bridge/ask.ts';
import { withDatesInWords } from '../format/time.ts';
import { IconButton } from '../ui/icon-button.tsx';
import { Problem } from '../ui/problem.tsx';
import { type BooksResult, callBooks } from './call-books.ts';

export interface Writer {
  /** Rejects with the refusal, for a form to show. */
  submit: (tool: string, input: Json) => Promise<void>;
  /** Shows a refusal in the receipt's place, and resolves to whether it was written. */
  write: (tool: string, input: Json) => Promise<boolean>;
  /** Takes back this page's writes, latest first. */
  undo: () => void;
}

/** A page's writes, and the receipt of the latest, which goes at the page's foot. */
export function useWrite(space: string) {
  // Kept from when they are sent, so that an undo right after a write takes back that write.
  const sent = useRef<Promise<BooksResult | undefined>[]>([]);
  const [shown, show] = useState<BooksResult | Error>();

  async function submit(tool: string, input: Json) {
    const result = callBooks(space, tool, input);
    sent.current.push(result.catch(() => undefined));
    show(await result);
  }
  const fail = (error: unknown) => (show(new Error(sentenceOf(error))), false);
  const write = (tool: string, input: Json) => submit(tool, input).then(() => true, fail);
  async function undoLatest() {
    while (sent.current.length > 0) {
      const back = (await sent.current.pop())?.undo;
      if (back) return show(await callBooks(space, back.tool, back.arguments));
    }
  }
  const undo = () => void undoLatest().catch(fail);

  const receipt = shown && (
    <section className="page-receipt row" aria-label="Last change">
      {shown instanceof Error ? (
        <Problem text={withDatesInWords(shown.message)} />
      ) : (
        <>
          <Check className="good" />
          <output className="grow">
            {withDatesInWords(shown.summary ?? '')}{' '}
            <span className="warn">{withDatesInWords(shown.flags?.slice(0, 3).join(' ') ?? '')}</span>
          </output>
          {shown.undo && (
            <button className="button small" onClick={undo}>
              Undo
            </button>
          )}
        </>
      )}
      <IconButton icon={X} label="Dismiss" onClick={() => show(undefined)} />
    </section>
  );
  return { submit, write, undo, receipt } satisfies Writer & { receipt: unknown };
}
