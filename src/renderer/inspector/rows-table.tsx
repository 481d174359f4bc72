import { type KeyboardEvent, useEffect, useId, useMemo } from 'react';
import type { Row, StatementSummary } from '../../contract/attachment.ts';
import { formatAmount } from '../format/money.ts';
import { formatDate } from '../format/time.ts';
import { stepFor } from '../ui/steps.ts';
import { useVirtualRows } from '../ui/use-virtual-rows.ts';

const ROW_HEIGHT = 28;

const extras = ({ checkNumber, cardholder, memo }: Row) =>
  [checkNumber && `Check ${checkNumber}`, cardholder, memo].filter(Boolean).join(' · ');

interface Props {
  rows: Row[];
  summary: StatementSummary;
  selected: number | undefined;
  onSelect: (index: number) => void;
}

export function RowsTable({ rows, summary: { decimals, mismatch }, selected, onSelect }: Props) {
  const id = useId();
  const hasBalances = useMemo(() => rows.some(({ balance }) => balance !== undefined), [rows]);
  const { scroller, indexes, above, below, scrollToIndex } = useVirtualRows(rows.length, ROW_HEIGHT);
  useEffect(() => {
    if (selected !== undefined && rows.length > 0) scrollToIndex(selected);
  }, [selected, rows.length, scrollToIndex]);

  function onKeyDown(event: KeyboardEvent) {
    const step = stepFor(event.key);
    if (step === undefined || rows.length === 0) return;
    event.preventDefault();
    onSelect(Math.max(0, Math.min(rows.length - 1, (selected ?? -1) + step)));
  }

  return (
    <div className="scroller" ref={scroller}>
      <table
        className="table rows-table"
        // oxlint-disable-next-line jsx-a11y/no-noninteractive-element-to-interactive-role -- ARIA in HTML allows it.
        role="grid"
        aria-label="Rows"
        aria-rowcount={rows.length + 1}
        aria-activedescendant={
          selected !== undefined && indexes.includes(selected) ? id + selected : undefined
        }
        tabIndex={0}
        onKeyDown={onKeyDown}
      >
        <thead>
          <tr aria-rowindex={1}>
            <th className="figure" style={{ width: `${rows.length.toLocaleString().length + 5}ch` }}>
              Row
            </th>
            <th>Date</th>
            <th>Description</th>
            <th className="figure">Amount</th>
            {hasBalances && <th className="figure">Balance</th>}
          </tr>
        </thead>
        <tbody>
          <tr aria-hidden style={{ height: above }} />
          {indexes.map((index) => {
            const row = rows[index]!;
            return (
              <tr
                key={index}
                id={id + index}
                className={index === mismatch?.row ? 'breaks' : undefined}
                style={{ height: ROW_HEIGHT }}
                aria-rowindex={index + 2}
                aria-selected={index === selected}
                onClick={() => onSelect(index)}
              >
                <td className="figure quiet">{(index + 1).toLocaleString()}</td>
                <td className="clip">{formatDate(row.date)}</td>
                <td className="clip" title={row.description}>
                  {row.description} <small>{extras(row)}</small>
                </td>
                <td className="figure">{formatAmount(row.amount, decimals)}</td>
                {hasBalances && (
                  <td className="figure quiet">
                    {row.balance !== undefined && formatAmount(row.balance, decimals)}
                  </td>
                )}
              </tr>
            );
          })}
          <tr aria-hidden style={{ height: below }} />
        </tbody>
      </table>
    </div>
  );
}
