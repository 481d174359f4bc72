import { useState } from 'react';
import type { RowFilter } from '../books/row-filter.ts';
import { useAction } from '../bridge/use-action.ts';
import { readRows } from './rows.ts';

/** What the books code in one call. */
const MOST_SELECTED = 10_000;
const NONE: ReadonlySet<string> = new Set();

/** The ids of the ticked rows. Another filter starts with none, so that no row is changed unseen. */
export function useSelection(space: string, filter: RowFilter) {
  const [chosen, choose] = useState({ filter, ids: NONE, anchor: 0 });
  const { run, problem } = useAction();
  const { ids, anchor } = chosen.filter === filter ? chosen : { ids: NONE, anchor: 0 };

  const addRange = (first: number, last: number) =>
    run(async () => {
      if (last - first >= MOST_SELECTED)
        throw new Error(
          `At most ${MOST_SELECTED.toLocaleString()} rows can be selected. Narrow the list first.`,
        );
      const { items } = await readRows(space, filter, first, last - first + 1);
      choose({ filter, anchor, ids: new Set([...ids, ...items.map(({ id }) => id)]) });
    });

  return {
    ids,
    problem,
    addRange,
    toggle: (id: string, index: number) =>
      choose({ filter, anchor: index, ids: ids.symmetricDifference(new Set([id])) }),
    /** From the row that was last ticked. */
    extendTo: (index: number) => addRange(Math.min(anchor, index), Math.max(anchor, index)),
    clear: () => choose({ filter, ids: NONE, anchor: 0 }),
  };
}
export type Selection = ReturnType<typeof useSelection>;
