import './reports.css';
import { type UIEvent, useLayoutEffect, useMemo, useState } from 'react';
import { decimalsOf, formatAmount } from '../format/money.ts';
import { withDatesInWords } from '../format/time.ts';
import { Scroller } from '../ui/scroller.tsx';
import { useVirtualRows } from '../ui/use-virtual-rows.ts';
import { useWidth } from '../ui/use-width.ts';
import { isByMonth, leastWidths, withWholeMonths } from './column-widths.ts';
import { isDays, type Report, type Scope } from './report.ts';

const ROW_HEIGHT = 28;

interface Props {
  report: Report;
  /** Called with the account and the days of a figure that was clicked. */
  onOpen?: (scope: Scope) => void;
}

function Line({ report, onOpen, index }: Props & { index: number }) {
  const { style, cells, account, depth, currency = report.currency } = report.lines[index]!;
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
              <td
                key={title}
                className="clip"
                title={cell ?? undefined}
                style={place === 0 && depth ? { textIndent: 16 * depth } : undefined}
              >
                {cell && isDays(cell) ? withDatesInWords(cell) : cell}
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

export function ReportTable({ report, onOpen }: Props) {
  const { title, columns, lines, line_count, notes } = report;
  const { scroller, indexes, above, below } = useVirtualRows(lines.length, ROW_HEIGHT);
  const room = useWidth(scroller);

  const byMonth = isByMonth(report);
  const narrowest = useMemo(() => leastWidths(report), [report]);
  const widths = byMonth ? withWholeMonths(narrowest, room) : narrowest;
  const least = widths.reduce((sum, width) => sum + width, 0);
  const months = byMonth ? columns.map((column) => column.title).join() : undefined;
  // Other months are read from their first, wherever the last were left.
  useLayoutEffect(() => {
    scroller.current?.scrollTo({ left: 0 });
  }, [scroller, months]);
  // A heading that has scrolled out of sight stands in the table's head.
  const [section, setSection] = useState(-1);
  const wordy = columns.findIndex(({ kind }) => kind === 'words');
  function onScroll({ currentTarget: { scrollTop } }: UIEvent) {
    const top = Math.round(scrollTop / ROW_HEIGHT);
    setSection(lines.findLastIndex(({ style }, index) => index < top && style === 'heading'));
  }
  const cut = `These are the first ${lines.length.toLocaleString()} of ${line_count.toLocaleString()} lines. The CSV has them all.`;
  return (
    <>
      <Scroller
        ref={scroller}
        className="report-scroller"
        onScroll={onScroll}
        style={byMonth ? { scrollPaddingLeft: widths[0], scrollPaddingRight: widths.at(-1) } : undefined}
      >
        <table
          className={`table report-table ${byMonth ? 'by-month' : ''}`}
          style={{ minWidth: least, maxWidth: Math.max(least + 380, 720) }}
          aria-label={title}
          aria-rowcount={lines.length + 1}
        >
          <thead>
            <tr>
              {columns.map(({ title: name, kind }, place) => (
                <th
                  key={name}
                  className={kind === 'money' ? 'figure' : 'clip'}
                  style={{ width: kind === 'words' ? undefined : widths[place] }}
                >
                  {place === wordy && lines[section]?.style === 'heading' ? (
                    <b>{lines[section].cells[0]}</b>
                  ) : (
                    name
                  )}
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
