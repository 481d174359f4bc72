import { type KeyboardEvent, useEffect, useState } from 'react';
import { CategoryPicker } from '../books/category-picker.tsx';
import { COMMAND, KeyHints } from '../books/key-hints.tsx';
import type { Writer } from '../books/use-write.tsx';
import { AddCategory } from '../chart/add-category.tsx';
import { formatMoney } from '../format/money.ts';
import { stepFor } from '../ui/steps.ts';
import { useVirtualRows } from '../ui/use-virtual-rows.ts';
import { Candidates, candidatesOf, Reason } from './candidates.tsx';
import { type Decision, keyOf, type QueueLine } from './queue.ts';
import { VendorRows } from './vendor-rows.tsx';

const ROW_HEIGHT = 34;

interface Props {
  space: string;
  lines: QueueLine[];
  categories: string[];
  codes: Record<string, string>;
  ask: string;
  onDecide: (decision: Decision) => void;
  onAcceptAll: () => void;
  onAcceptSure: () => void;
  remember: boolean;
  onRemember: (remember: boolean) => void;
  writer: Writer;
}

export function ReviewTable(props: Props) {
  const {
    space,
    lines,
    categories,
    codes,
    ask,
    onDecide,
    onAcceptAll,
    onAcceptSure,
    remember,
    onRemember,
    writer,
  } = props;
  // The line is followed by its key while others come and go, and by its place once it has gone itself.
  const [cursor, setCursor] = useState<{ key?: string; index: number }>({ index: 0 });
  const found = lines.findIndex((line) => keyOf(line) === cursor.key);
  const at = found < 0 ? Math.min(cursor.index, lines.length - 1) : found;
  const current = lines[at]!;
  const moveTo = (index: number) => setCursor({ key: lines[index] && keyOf(lines[index]), index });

  const { scroller, indexes, above, below, scrollToIndex } = useVirtualRows(lines.length, ROW_HEIGHT);
  useEffect(() => scrollToIndex(at), [at, scrollToIndex]);
  // A button that has done its work and is now disabled would leave the keys with nowhere to go.
  useEffect(() => {
    if (document.activeElement?.matches('body, :disabled'))
      scroller.current?.querySelector('input')?.focus({ preventScroll: true });
  });
  const [adding, setAdding] = useState<{ name: string; line: QueueLine }>();

  function decide(category: string, line = current) {
    setCursor({ index: at });
    onDecide({ line, category });
  }

  function onKeyDown(event: KeyboardEvent) {
    const [step, command] = [stepFor(event.key), event.metaKey || event.ctrlKey];
    const candidate = command ? undefined : candidatesOf(current).find(({ key }) => key === event.key);
    if (step !== undefined) moveTo(Math.max(0, Math.min(lines.length - 1, at + step)));
    else if (event.key === 'Enter' && command) onAcceptAll();
    else if (candidate) decide(candidate.category);
    else if (event.key === '!') onAcceptSure();
    else if (event.key === '?') decide(ask);
    else if (event.key === 'z' && command) writer.undo();
    else return;
    event.preventDefault();
  }

  return (
    <>
      <div className="review">
        <div className="scroller" ref={scroller}>
          <table
            className="table long-table review-table"
            aria-label="Vendors"
            aria-rowcount={lines.length + 1}
          >
            <thead>
              <tr aria-rowindex={1}>
                <th>Vendor</th>
                <th className="figure">Rows</th>
                <th className="figure">Total</th>
                <th>Category</th>
                <th>Source</th>
              </tr>
            </thead>
            <tbody>
              <tr aria-hidden style={{ height: above }} />
              {indexes.map((index) => {
                const line = lines[index]!;
                const { vendor, count, amount, currency, category, source } = line;
                return (
                  <tr
                    key={keyOf(line)}
                    style={{ height: ROW_HEIGHT }}
                    aria-rowindex={index + 2}
                    aria-current={index === at}
                    onClick={({ currentTarget }) =>
                      index === at ? currentTarget.querySelector('input')?.focus() : moveTo(index)
                    }
                  >
                    <td className="clip" title={vendor}>
                      {vendor}
                    </td>
                    <td className="figure quiet">{count.toLocaleString()}</td>
                    <td className={amount > 0 ? 'figure good' : 'figure'}>{formatMoney(amount, currency)}</td>
                    <td className="clip" data-confidence={line.confidence}>
                      {index === at ? (
                        <CategoryPicker
                          focused
                          label={`Category for ${vendor}`}
                          placeholder={category ?? 'Type a category'}
                          categories={categories}
                          codes={codes}
                          onPick={(picked) => decide(picked)}
                          onNew={(name) => setAdding({ name, line })}
                          onKeyDown={onKeyDown}
                        />
                      ) : (
                        category
                      )}
                    </td>
                    <td title={source}>
                      <Reason {...line} />
                    </td>
                  </tr>
                );
              })}
              <tr aria-hidden style={{ height: below }} />
            </tbody>
          </table>
        </div>
        <VendorRows space={space} line={current}>
          <Candidates line={current} onPick={decide} />
        </VendorRows>
      </div>
      <p className="page-foot row">
        <KeyHints
          hints={{
            Return: 'save',
            '?': ask,
            '!': 'accept sure',
            [`${COMMAND} Return`]: 'accept all',
            [`${COMMAND} Z`]: 'undo',
          }}
        />
        <span className="grow" />
        <label className="row">
          <input type="checkbox" checked={remember} onChange={({ target }) => onRemember(target.checked)} />
          Remember for future rows
        </label>
      </p>
      {adding && (
        <AddCategory
          name={adding.name}
          type={adding.line.amount > 0 ? 'income' : 'expense'}
          onSubmit={(category) =>
            writer.submit('gl_add_account', category).then(() => decide(category.name, adding.line))
          }
          onClose={() => setAdding(undefined)}
        />
      )}
    </>
  );
}
