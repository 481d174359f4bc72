import './reports.css';
import { useLayoutEffect, useMemo } from 'react';
import { decimalsOf, formatAmount } from '../format/money.ts';
import { Scroller } from '../ui/scroller.tsx';
import { useVirtualRows } from '../ui/use-virtual-rows.ts';
import type { Report, Scope } from './report.ts';

const ROW_HEIGHT = 28;
const WIDTHS = { words: 200, label: 112, digit: 7.6, padding: 28 };

interface Props {
  report: Report;
  /** Called with the account and the days of a figure that was clicked. */
  onOpen?: (scope: Scope) => void;
}

function Line({ report, onOpen, index }: Props & { index: number }) {
  const { style, cells, account, currency = report.currency } = report.lines[index]!;
  const decimals = decimalsOf(currency);
  return (
    <tr className={style} style={{ height: ROW_HEIGHT }} aria-rowindex={index + 2}>
      {style === 'heading' ? (
        <th scope="rowgroup" colSpan={report.columns.length}>
          <span>{cells[0]}</span>
        </th>
      ) : (
        report.columns.map(({ title, from, to }, place) => {
          const cell = cells[place];
          if (typeof cell !== 'number')
            return (
              <td key={title} className="clip" title={cell ?? undefined}>
                {cell}
              </td>
            );
          const figure = formatAmount(cell, decimals);
          return (
            <td key={title} className={cell === 0 && style === 'item' ? 'figure quiet' : 'figure'}>
              {onOpen && account && cell !== 0 ? (
                <button title="Show its rows" onClick={() => onOpen({ account, from, to })}>
                  {figure}
                </button>
              ) : (
                figure
              )}
            </td>
          );
        })
      )}
    </tr>
  );
}

/** Rows out of sight are not drawn, so the browser cannot size the columns: all figures get the longest's room. */
function widthsFor({ lines, currency }: Report) {
  const largest = lines.reduce(
    (most, { cells }) =>
      Math.max(most, ...cells.map((cell) => (typeof cell === 'number' ? Math.abs(cell) : 0))),
    0,
  );
  const digits = Math.max(formatAmount(largest, decimalsOf(currency)).length, 8);
  return { ...WIDTHS, money: Math.ceil(digits * WIDTHS.digit) + WIDTHS.padding };
}

export function ReportTable({ report, onOpen }: Props) {
  const { title, columns, lines, line_count, notes } = report;
  const { scroller, indexes, above, below } = useVirtualRows(lines.length, ROW_HEIGHT);
  const widths = useMemo(() => widthsFor(report), [report]);
  const least = columns.reduce((width, { kind }) => width + widths[kind], 0);
  const byMonth = columns.at(-1)?.title === 'Total';
  const months = byMonth ? columns.map((column) => column.title).join() : undefined;
  // Where the months do not all fit, the latest are the ones in hand.
  useLayoutEffect(() => {
    scroller.current?.scrollTo({ left: months ? scroller.current.scrollWidth : 0 });
  }, [scroller, months]);
  const cut = `These are the first ${lines.length.toLocaleString()} of ${line_count.toLocaleString()} lines. The CSV has them all.`;
  return (
    <>
      <Scroller ref={scroller} className="report-scroller">
        <table
          className={`table report-table ${byMonth ? 'by-month' : ''}`}
          style={{ minWidth: least, maxWidth: least + 380 }}
          aria-label={title}
          aria-rowcount={lines.length + 1}
        >
          <thead>
            <tr>
              {columns.map(({ title: name, kind }) => (
                <th
                  key={name}
                  className={kind === 'money' ? 'figure' : ''}
                  style={{ width: kind === 'words' ? undefined : widths[kind] }}
                >
                  {name}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {above > 0 && <tr aria-hidden style={{ height: above }} />}
            {indexes.map((index) => (
              <Line key={index} report={report} onOpen={onOpen} index={index} />
            ))}
            {below > 0 && <tr aria-hidden style={{ height: below }} />}
          </tbody>
        </table>
        {!lines.some(({ style }) => style === 'item') && (
          <p className="nothing-posted quiet">
            Nothing of this kind was posted in these days. Choose other days, or import and review statements.
          </p>
        )}
      </Scroller>
      <Scroller className="page-foot report-notes">
        <p>{report.about}</p>
        {[...notes, ...(line_count > lines.length ? [cut] : [])].map((note) => (
          <p key={note} className="warn">
            {note}
          </p>
        ))}
      </Scroller>
    </>
  );
}
