import { ChevronLeft } from 'lucide-react';
import { BooksFrame } from '../books/books-frame.tsx';
import { ReportTable } from '../reports/report-table.tsx';
import { useReport } from '../reports/report.ts';
import { RowsButton, takeFocus } from '../reports/reports-page.tsx';
import type { Rows } from './findings.tsx';

/** The postings behind a line of the close, which may be entries and invoices as well as rows. */
export function FindingLedger({ space, rows, onBack }: { space: string; rows: Rows; onBack: () => void }) {
  const { payee: _payee, ...scope } = rows;
  const { value: report, problem } = useReport(space, 'general-ledger', scope);
  return (
    <BooksFrame space={space} title="Close" problem={problem}>
      <div className="tool-bar">
        <button ref={takeFocus} className="button" onClick={onBack}>
          <ChevronLeft /> Close checklist
        </button>
        <h2 className="clip grow">{rows.account}</h2>
        <RowsButton space={space} {...scope} />
      </div>
      {report && <ReportTable report={report} />}
    </BooksFrame>
  );
}
