import { ArrowRight } from 'lucide-react';
import type { Cell, PageLink, Table } from '../../../contract/answer-view.ts';
import type { Choice } from '../../../contract/meta.ts';
import { Scroller } from '../../ui/scroller.tsx';

/** What a card's buttons do. */
export interface Acts {
  busy: boolean;
  choose: (choice: Choice) => void;
  open: (link: Omit<PageLink, 'title'>) => void;
}

export function CellText({ cell: { text, opens, page }, acts }: { cell: Cell; acts?: Acts | undefined }) {
  if (acts && page)
    return (
      <button className="button small" onClick={() => acts.open({ page })}>
        {text}
      </button>
    );
  if (!acts || !opens) return text;
  return (
    <button className="opens" title={opens.title} disabled={acts.busy} onClick={() => acts.choose(opens)}>
      {text}
    </button>
  );
}

/** Rows that each have a `bar` are also a chart. */
export function CardTable({
  table: { columns, rows, more },
  label,
  acts,
}: {
  table: Table;
  label: string;
  acts?: Acts;
}) {
  const longest = Math.max(...rows.map(({ bar = 0 }) => Math.abs(bar)));
  const isChart = rows.length > 1 && longest > 0;
  const kindOf = (at: number) => {
    if (columns[at]?.figures || rows[0]?.cells[at]?.page) return 'figure';
    return columns[at]?.after ? 'after' : columns[at + 1]?.after ? 'before' : undefined;
  };
  return (
    <>
      <Scroller className="card-rows">
        <table className={`table ${isChart ? 'chart' : ''}`} aria-label={label}>
          {!isChart && columns.some(({ title }) => title) && (
            <thead>
              <tr>
                {columns.map(({ title }, at) => (
                  <th key={at} className={kindOf(at)}>
                    {title || <span className="spoken">Name</span>}
                  </th>
                ))}
              </tr>
            </thead>
          )}
          <tbody>
            {rows.map(({ cells, bar = 0, total }, index) => (
              <tr key={index} className={total && 'total'}>
                {cells.map((cell, at) => (
                  <td key={at} className={kindOf(at)}>
                    {columns[at]?.after && <ArrowRight aria-hidden />}
                    <CellText cell={cell} acts={acts} />
                  </td>
                ))}
                {isChart && (
                  <td className="bar-cell" aria-hidden>
                    <span
                      className={bar < 0 ? 'below' : undefined}
                      style={{ width: `${(100 * Math.abs(bar)) / longest}%` }}
                    />
                  </td>
                )}
              </tr>
            ))}
          </tbody>
        </table>
      </Scroller>
      {Boolean(more) && <small>And {more?.toLocaleString('en-US')} more.</small>}
    </>
  );
}
