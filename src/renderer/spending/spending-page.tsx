import './spending.css';
import { lazy, Suspense, useState } from 'react';
import { BooksFrame, type BooksPageProps } from '../books/books-frame.tsx';
import { SaveReport, useSave } from '../exports/use-save.tsx';
import { formatMoney } from '../format/money.ts';
import { ReportTable } from '../reports/report-table.tsx';
import { type Scope, useReport } from '../reports/report.ts';
import { ScopeControls } from '../reports/scope-controls.tsx';
import { openRows } from '../shell/navigation.ts';

// The charts' library is large, so the window starts without it.
const SpendingCharts = lazy(async () => ({
  default: (await import('./spending-charts.tsx')).SpendingCharts,
}));

export function SpendingPage({ space }: BooksPageProps) {
  const [scope, setScope] = useState<Scope>({});
  const { value: report, problem } = useReport(space, 'spending', scope);
  const saver = useSave(space);
  const open = ({ account, from, to }: Scope) => openRows(space, { category: account, from, to });
  return (
    <BooksFrame
      space={space}
      title="Spending"
      actions={<SaveReport saver={saver} report="spending" scope={scope} />}
      problem={problem}
    >
      <div className="tool-bar">
        {report ? (
          <>
            <h2 className="grow">
              {formatMoney(Number(report.lines.at(-1)?.cells.at(-1)), report.currency)} spent
            </h2>
            <ScopeControls report={report} onChange={(change) => setScope({ ...scope, ...change })} />
          </>
        ) : (
          problem && (
            <button className="button" onClick={() => setScope({})}>
              Reset the period
            </button>
          )
        )}
      </div>
      {report && report.lines.length > 1 && (
        <div className="spending-charts">
          <Suspense>
            <SpendingCharts report={report} />
          </Suspense>
        </div>
      )}
      {report && <ReportTable report={report} onOpen={open} />}
      {saver.notice}
    </BooksFrame>
  );
}
