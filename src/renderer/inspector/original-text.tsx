import { useCallback, useEffect } from 'react';
import { useLoaded } from '../bridge/use-loaded.ts';
import { Problem } from '../ui/problem.tsx';
import { Scroller } from '../ui/scroller.tsx';
import { useVirtualRows } from '../ui/use-virtual-rows.ts';

const LINE_HEIGHT = 20;
/** Laying out a line of megabytes would freeze the window. */
const LONGEST_LINE = 5000;

interface Props {
  /** Memoise it. */
  read: () => Promise<string>;
  /** The line to highlight, from 1. */
  line: number | undefined;
}

export function OriginalText({ read, line }: Props) {
  const load = useCallback(async () => (await read()).split(/\r\n|\r|\n/), [read]);
  const { value: lines = [], problem } = useLoaded(load);
  const { scroller, indexes, above, below, scrollToIndex } = useVirtualRows(lines.length, LINE_HEIGHT);
  useEffect(() => {
    if (line !== undefined && lines.length > 0) scrollToIndex(line - 1, { align: 'center' });
  }, [line, lines.length, scrollToIndex]);

  return (
    <Scroller ref={scroller}>
      <Problem text={problem} />
      <pre
        className="lines"
        style={{ paddingTop: above, paddingBottom: below, lineHeight: `${LINE_HEIGHT}px` }}
      >
        {indexes.map((index) => {
          const Line = index + 1 === line ? 'mark' : 'span';
          const text = lines[index]!;
          return (
            <Line key={index} data-line={index + 1}>
              {text.length > LONGEST_LINE ? `${text.slice(0, LONGEST_LINE)}…` : text}
            </Line>
          );
        })}
      </pre>
    </Scroller>
  );
}
