import { Check, X } from 'lucide-react';
import { useRef, useState } from 'react';
import type { Done, Given, ToolName } from '../../contract/books.ts';
import { sentenceOf } from '../bridge/ask.ts';
import { withDatesInWords } from '../format/time.ts';
import { IconButton } from '../ui/icon-button.tsx';
import { Problem } from '../ui/problem.tsx';
import { callBooks, undoInBooks } from './call-books.ts';

type Receipt = Pick<Done, 'summary' | 'flagged' | 'undo'>;

export interface Writer {
  /** Rejects with the refusal, for a form to show. */
  submit: <Name extends ToolName>(tool: Name, ...input: Given<Name>) => Promise<void>;
  /** Shows a refusal in the receipt's place, and resolves to whether it was written. */
  write: <Name extends ToolName>(tool: Name, ...input: Given<Name>) => Promise<boolean>;
  /** Takes back this page's writes, latest first. */
  undo: () => void;
}

/** A page's writes, and the receipt of the latest, which goes at the page's foot. */
export function useWrite(space: string) {
  // Kept from when they are sent, so that an undo right after a write takes back that write.
  const sent = useRef<Promise<Receipt | undefined>[]>([]);
  const [shown, show] = useState<Receipt | Error>();

  async function submit<Name extends ToolName>(tool: Name, ...input: Given<Name>) {
    const result = callBooks(space, tool, ...input);
    sent.current.push(result.catch(() => undefined));
    show(await result);
  }
  const fail = (error: unknown) => (show(new Error(sentenceOf(error))), false);
  const write: Writer['write'] = (tool, ...input) => submit(tool, ...input).then(() => true, fail);
  async function undoLatest() {
    while (sent.current.length > 0) {
      const back = (await sent.current.pop())?.undo;
      if (back) return show(await undoInBooks(space, back));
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
            <span className="warn">
              {withDatesInWords(
                shown.flagged
                  .slice(0, 3)
                  .map(({ text }) => text)
                  .join(' '),
              )}
            </span>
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
