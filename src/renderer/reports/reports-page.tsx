import { ChevronLeft } from 'lucide-react';
import { useState } from 'react';
import { BooksFrame, type BooksPageProps } from '../books/books-frame.tsx';
import { PageButton } from '../books/page-button.tsx';
import { useChart } from '../books/records.ts';
import { SaveReport, useSave } from '../exports/use-save.tsx';
import { ReportTable } from './report-table.tsx';
import { MORE_TITLES, OFFERED, type Report, type Scope, TITLES, useReport } from './report.ts';
import { SavePackage } from './save-package.tsx';
import { BasisMenu, ScopeControls } from './scope-controls.tsx';

const ALL_TITLES = { ...TITLES, ...MORE_TITLES };
type Shown = keyof typeof ALL_TITLES;

const OF_ONE_DAY: Shown[] = ['balance-sheet', 'trial-balance', 'receivables-aging', 'payables-aging'];
const ON_NO_BASIS: Shown[] = ['reconciliation', 'receivables-aging', 'payables-aging'];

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
  const [chosen, choose] = useState<Shown>('profit-and-loss');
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
          {!opened && report && (
            <SavePackage saver={saver} {...scope} from={report.from} to={report.to} look="primary" />
          )}
          <SaveReport saver={saver} report={name} scope={asked} />
        </>
      }
      problem={problem}
    >
      <div className="tool-bar reports-bar">
        {opened ? (
          <>
            <button ref={takeFocus} className="button" onClick={() => open(undefined)}>
              <ChevronLeft /> {ALL_TITLES[chosen]}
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
            <select
              aria-label="More reports"
              className="more-reports"
              value={chosen in MORE_TITLES ? chosen : ''}
              onChange={({ target }) => choose(target.value as Shown)}
            >
              <option value="" disabled>
                More…
              </option>
              {Object.entries(MORE_TITLES).map(([one, title]) => (
                <option key={one} value={one}>
                  {title}
                </option>
              ))}
            </select>
            <div className="row">
              {report && (
                <ScopeControls report={report} ofOneDay={OF_ONE_DAY.includes(name)} onChange={change} />
              )}
              {report && !ON_NO_BASIS.includes(name) && <BasisMenu report={report} onChange={change} />}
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
