import { useState } from 'react';
import { BooksFrame, type BooksPageProps } from '../books/books-frame.tsx';
import { useWrite } from '../books/use-write.tsx';
import { SaveReport, useSave } from '../exports/use-save.tsx';
import { openRows } from '../shell/navigation.ts';
import { MappingDialog } from './mapping-dialog.tsx';
import { ReportTable } from './report-table.tsx';
import { type Scope, useReport } from './report.ts';
import { BasisMenu, ScopeControls } from './scope-controls.tsx';

export function ScheduleCPage({ space }: BooksPageProps) {
  const [scope, setScope] = useState<Scope>({});
  const { value: report, problem } = useReport(space, 'tax-lines', scope);
  const { submit, receipt } = useWrite(space);
  const saver = useSave(space);
  const [isMapping, setMapping] = useState(false);
  const change = (some: Scope) => setScope({ ...scope, ...some });
  return (
    <BooksFrame
      space={space}
      title="Schedule C"
      actions={<SaveReport saver={saver} report="tax-lines" scope={scope} />}
      problem={problem}
    >
      {report && (
        <>
          <div className="tool-bar">
            <button className="button" onClick={() => setMapping(true)}>
              Map accounts…
            </button>
            <span className="grow" />
            <div className="row">
              <ScopeControls report={report} onChange={change} />
              <BasisMenu report={report} onChange={change} />
            </div>
          </div>
          <ReportTable
            report={report}
            onOpen={({ account, from, to }) => openRows(space, { category: account, from, to })}
          />
          {isMapping && (
            <MappingDialog
              form="tax_line"
              year={Number(report.from.slice(0, 4))}
              onClose={() => setMapping(false)}
              {...{ space, submit }}
            />
          )}
        </>
      )}
      {receipt}
      {saver.notice}
    </BooksFrame>
  );
}
