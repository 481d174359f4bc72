import { ChevronLeft } from 'lucide-react';
import { useState } from 'react';
import { BooksFrame, type BooksPageProps } from '../books/books-frame.tsx';
import { PageButton } from '../books/page-button.tsx';
import { useChart } from '../books/records.ts';
import { SaveReport, useSave } from '../exports/use-save.tsx';
import { ReportTable } from './report-table.tsx';
import { OFFERED, type Offered, type Report, type Scope, TITLES, useReport } from './report.ts';
import { SaveAllReports } from './save-all.tsx';
import { ScopeControls } from './scope-controls.tsx';

/** A ledger also has entries, invoices and opening balances. */
const isStatementRow = ({ cells: [, reference] }: Report['lines'][number]) =>
  String(reference).startsWith('T-');

export const takeFocus = (button: HTMLElement | null) => button?.focus();

/** A figure that looks wrong is mended in Transactions. */
export function RowsButton({ space, account: asked, from, to }: { space: string } & Scope) {
  const account = useChart(space).value?.items.find(({ id, name }) => asked === id || asked === name);
  if (!account) return null;
  const filter = { from, to, [account.kind ? 'account' : 'category']: account.name };
  return (
    <PageButton space={space} view="transactions" filter={filter}>
      Edit in Transactions
    </PageButton>
  );
}

export function ReportsPage({ space, filter }: BooksPageProps) {
  const [chosen, choose] = useState<Offered>('profit-and-loss');
  const [scope, setScope] = useState<Scope>(filter?.to ? { to: filter.to } : {});
  const [opened, open] = useState<Scope>();
  const name = opened ? 'general-ledger' : chosen;
  const asked = { ...scope, ...opened };
  const { value: report, problem } = useReport(space, name, asked);
  const saver = useSave(space);
  const change = (some: Scope) => setScope({ ...scope, ...some });

  return (
    <BooksFrame
      space={space}
      title="Reports"
      actions={
        <>
          {!opened && <SaveAllReports saver={saver} scope={scope} />}
          <SaveReport saver={saver} report={name} scope={asked} />
        </>
      }
      problem={problem}
    >
      <div className="tool-bar">
        {opened ? (
          <>
            <button ref={takeFocus} className="button" onClick={() => open(undefined)}>
              <ChevronLeft /> {TITLES[chosen]}
            </button>
            <h2 className="clip grow">{opened.account}</h2>
            {report?.lines.some(isStatementRow) && <RowsButton space={space} {...opened} />}
          </>
        ) : (
          <>
            <div className="segments">
              {OFFERED.map((one) => (
                <button
                  key={one}
                  className="button"
                  aria-pressed={one === chosen}
                  onClick={() => choose(one)}
                >
                  {TITLES[one]}
                </button>
              ))}
            </div>
            <div className="row">
              {report && (
                <ScopeControls
                  report={report}
                  ofOneDay={name === 'balance-sheet' || name === 'trial-balance'}
                  onChange={change}
                />
              )}
              {name !== 'reconciliation' && (
                <select
                  aria-label="Basis"
                  value={scope.basis ?? 'accrual'}
                  onChange={({ target }) => change({ basis: target.value as Scope['basis'] })}
                >
                  <option value="accrual">Accrual</option>
                  <option value="cash">Cash</option>
                </select>
              )}
              {problem && (
                <button className="button" onClick={() => setScope({})}>
                  Reset the period
                </button>
              )}
            </div>
          </>
        )}
      </div>
      {report && (
        <ReportTable
          key={report.title}
          report={report}
          onOpen={(figure) => open({ ...figure, currency: report.currency })}
        />
      )}
      {saver.notice}
    </BooksFrame>
  );
}
