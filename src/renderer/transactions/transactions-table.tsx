import { type KeyboardEvent, type ReactNode, useEffect, useId, useRef, useState } from 'react';
import { type ChartAccount, codesOf } from '../books/records.ts';
import type { Order, RowFilter } from '../books/row-filter.ts';
import type { Writer } from '../books/use-write.tsx';
import { MatchDialog } from '../invoices/match-dialog.tsx';
import { stepFor } from '../ui/steps.ts';
import { useVirtualRows } from '../ui/use-virtual-rows.ts';
import { useWidth } from '../ui/use-width.ts';
import { focusOn } from './places.ts';
import type { Rows, Transaction } from './rows.ts';
import { SortingHead } from './sorting-head.tsx';
import { SourceDialog } from './source-dialog.tsx';
import { SplitDialog } from './split-dialog.tsx';
import { type Act, TransactionCells } from './transaction-row.tsx';
import type { Selection } from './use-selection.ts';

/** Below this width a row takes two lines, so that its description can be read. */
const ONE_LINE_WIDTH = 860;
const KEYS: Record<string, Act> = {
  Enter: 'category',
  v: 'vendor',
  n: 'note',
  s: 'split',
  m: 'match',
  o: 'source',
};

interface Props {
  space: string;
  rows: Rows;
  /** A new value takes the list back to its top. */
  filter: RowFilter;
  onOrder: (order: Order) => void;
  selection: Selection;
  onNameSelected: () => void;
  accounts: ChartAccount[];
  writer: Writer;
  /** What to show when no row fits. */
  empty: ReactNode;
}

export function TransactionsTable({
  space,
  rows,
  filter,
  onOrder,
  selection,
  onNameSelected,
  accounts,
  writer,
  empty,
}: Props) {
  const id = useId();
  const total = rows.totals?.count ?? 0;
  const table = useRef<HTMLTableElement>(null);
  const isStacked = (useWidth(table) || Infinity) < ONE_LINE_WIDTH;
  const rowHeight = isStacked ? 42 : 30;
  const { scroller, indexes, above, below, scrollToIndex } = useVirtualRows(total, rowHeight);
  useEffect(() => rows.see(indexes[0] ?? 0, indexes.at(-1) ?? 0));
  useEffect(() => scroller.current?.scrollTo(0, 0), [filter, scroller]);

  useEffect(() => focusOn('rows'), []);

  const [cursor, setCursor] = useState(-1);
  const at = Math.min(cursor, total - 1);
  const [hovered, hover] = useState<number>();
  const [acting, setActing] = useState<{ row: Transaction; act: Act }>();
  const categories = accounts.map(({ name }) => name);
  const codes = codesOf(accounts);

  function act(row: Transaction, next?: Act) {
    if (next === 'vendor' && selection.ids.has(row.id)) return onNameSelected();
    setActing(next && { row, act: next === 'category' && row.parts ? 'split' : next });
    // Unless the person has clicked elsewhere, the keys go on from this row.
    if (!next) setTimeout(() => document.activeElement === document.body && focusOn('rows'));
  }

  function moveOn(from: number) {
    // Under these filters the row leaves the list, and the next takes its place.
    const to = Math.min(total - 1, filter.status === 'unreviewed' || filter.category ? from : from + 1);
    setCursor(to);
    scrollToIndex(to);
  }

  function onKeyDown(event: KeyboardEvent) {
    if (!(event.target as HTMLElement).matches('table, [type=checkbox]')) return;
    const { key } = event;
    const [step, row, command] = [stepFor(key), rows.rowAt(at), event.metaKey || event.ctrlKey];
    if (step !== undefined) {
      const to = Math.max(0, Math.min(total - 1, at + step));
      setCursor(to);
      scrollToIndex(to);
      if (event.shiftKey) selection.addRange(Math.max(0, Math.min(at, to)), Math.max(at, to));
    } else if (command && key === 'a') selection.addRange(0, total - 1);
    else if (command && key === 'z') writer.undo();
    else if (key === 'Escape') selection.clear();
    else if (key === '/') focusOn('search');
    else if (key === 'Enter' && selection.ids.size > 0) focusOn('selection');
    else if (KEYS[key] === 'vendor' && !command && selection.ids.size > 0) onNameSelected();
    else if (row && key === ' ') selection.toggle(row.id, at);
    else if (row && KEYS[key] && !command) act(row, KEYS[key]);
    else return;
    event.preventDefault();
  }

  return (
    <div className="scroller" ref={scroller}>
      <table
        ref={table}
        className="table long-table transactions"
        data-stacked={isStacked || undefined}
        // oxlint-disable-next-line jsx-a11y/no-noninteractive-element-to-interactive-role -- ARIA in HTML allows it.
        role="grid"
        aria-label="Transactions"
        aria-multiselectable
        aria-rowcount={total + 1}
        aria-activedescendant={indexes.includes(at) ? id + at : undefined}
        tabIndex={0}
        onKeyDown={onKeyDown}
        onPointerLeave={() => hover(undefined)}
      >
        <thead>
          <tr aria-rowindex={1}>
            <th>
              <span className="spoken">Selected</span>
              <input
                type="checkbox"
                aria-label="Select all"
                disabled={total === 0}
                checked={selection.ids.size > 0}
                ref={(box) => {
                  if (box) box.indeterminate = selection.ids.size > 0 && selection.ids.size < total;
                }}
                onChange={() =>
                  selection.ids.size > 0 ? selection.clear() : selection.addRange(0, total - 1)
                }
              />
            </th>
            <SortingHead title="Date" order={filter.order} onOrder={onOrder} />
            <th className="clip">Account</th>
            <SortingHead title="Vendor" order={filter.order} onOrder={onOrder} />
            <th className="clip">Description, note</th>
            <th>Category</th>
            <SortingHead title="Amount" order={filter.order} onOrder={onOrder} />
            <th>
              <span className="spoken">Actions</span>
            </th>
          </tr>
        </thead>
        <tbody>
          <tr aria-hidden style={{ height: above }} />
          {indexes.map((index) => {
            const row = rows.rowAt(index);
            const selected = row !== undefined && selection.ids.has(row.id);
            return (
              <tr
                key={index}
                id={id + index}
                style={{ height: rowHeight }}
                aria-rowindex={index + 2}
                aria-selected={selected}
                data-cursor={index === at}
                onClick={() => setCursor(index)}
                onDoubleClick={({ target }) =>
                  row && !(target as HTMLElement).closest('.editable, input') && act(row, 'source')
                }
                onPointerMove={() => hover(index)}
              >
                {row ? (
                  <TransactionCells
                    row={row}
                    selected={selected}
                    near={index === at || index === hovered}
                    editing={acting?.row.id === row.id ? acting.act : undefined}
                    categories={categories}
                    codes={codes}
                    write={writer.write}
                    onTick={(range) => (range ? selection.extendTo(index) : selection.toggle(row.id, index))}
                    onAct={(next) => act(row, next)}
                    onCoded={() => moveOn(index)}
                  />
                ) : (
                  <td colSpan={8} aria-label="Loading" />
                )}
              </tr>
            );
          })}
          <tr aria-hidden style={{ height: below }} />
        </tbody>
      </table>
      {rows.totals?.count === 0 && empty}
      {acting?.act === 'split' && (
        <SplitDialog
          row={acting.row}
          accounts={accounts}
          submit={writer.submit}
          onClose={() => act(acting.row)}
        />
      )}
      {acting?.act === 'match' && (
        <MatchDialog
          space={space}
          rowId={acting.row.id}
          submit={writer.submit}
          onClose={() => act(acting.row)}
        />
      )}
      {acting?.act === 'source' && (
        <SourceDialog space={space} row={acting.row} onClose={() => act(acting.row)} />
      )}
    </div>
  );
}
