import { NotebookPen, Plus } from 'lucide-react';
import { useState } from 'react';
import type { ToolItem } from '../../contract/books.ts';
import { BooksFrame, type BooksPageProps } from '../books/books-frame.tsx';
import { ReasonField } from '../books/fields.tsx';
import { useChart } from '../books/records.ts';
import { ActionsHead, RowAction, RowActions } from '../books/row-actions.tsx';
import { useBooks } from '../books/use-books.ts';
import { useWrite } from '../books/use-write.tsx';
import { formatMoney } from '../format/money.ts';
import { formatDate } from '../format/time.ts';
import { Empty } from '../ui/empty.tsx';
import { FormDialog } from '../ui/form-dialog.tsx';
import { Scroller } from '../ui/scroller.tsx';
import { EntryDialog } from './entry-dialog.tsx';

type Entry = ToolItem<'gl_entries'>;

function EntryLines({ entry, onVoid }: { entry: Entry; onVoid: () => void }) {
  const { id, date, memo, lines, currency, reversed_on } = entry;
  const figure = (amount?: number) => <td className="figure">{amount && formatMoney(amount, currency)}</td>;
  const fate = entry.void ? 'Void' : reversed_on && `Reversed on ${formatDate(reversed_on)}`;
  return (
    <tbody className={entry.void ? 'quiet' : undefined}>
      <tr>
        <td>{formatDate(date)}</td>
        <td colSpan={3} className="clip" title={memo}>
          <b>{memo}</b> <small>{[id, fate].filter(Boolean).join(' · ')}</small>
        </td>
        <RowActions>{!entry.void && <RowAction label="Void…" onClick={onVoid} />}</RowActions>
      </tr>
      {lines.map(({ account, debit, credit }, index) => (
        <tr key={index}>
          <td aria-hidden />
          <td className="clip" style={{ paddingLeft: credit && 30 }}>
            {account}
          </td>
          {figure(debit)}
          {figure(credit)}
          <td aria-hidden className="actions" />
        </tr>
      ))}
    </tbody>
  );
}

export function JournalPage({ space }: BooksPageProps) {
  const { value: entries, problem } = useBooks(space, 'gl_entries', { limit: 100_000 });
  const { value: chart } = useChart(space);
  const { submit, receipt } = useWrite(space);
  const [asking, ask] = useState<'new' | Entry>();
  const onClose = () => ask(undefined);

  const add = (
    <button className="button" onClick={() => ask('new')}>
      <Plus /> New entry
    </button>
  );
  return (
    <BooksFrame space={space} title="Journal entries" actions={add} problem={problem}>
      <Scroller>
        {entries?.items.length === 0 && (
          <Empty
            icon={NotebookPen}
            title="No journal entries"
            about="With New entry, record what no statement shows, such as depreciation or an accrual."
          />
        )}
        {entries && entries.items.length > 0 && (
          <div className="records">
            <table className="table records-table">
              <thead>
                <tr>
                  <th style={{ width: 120 }}>Date</th>
                  <th>Memo and accounts</th>
                  <th className="figure" style={{ width: 130 }}>
                    Debit
                  </th>
                  <th className="figure" style={{ width: 130 }}>
                    Credit
                  </th>
                  <ActionsHead width={90} />
                </tr>
              </thead>
              {entries.items.map((entry) => (
                <EntryLines key={entry.id} entry={entry} onVoid={() => ask(entry)} />
              ))}
            </table>
          </div>
        )}
      </Scroller>
      {receipt}
      {asking === 'new' && chart && (
        <EntryDialog accounts={chart.items} currency={chart.currency} submit={submit} onClose={onClose} />
      )}
      {typeof asking === 'object' && (
        <FormDialog
          title={`Void “${asking.memo}”?`}
          about="It stays in the journal, and an opposite entry cancels it."
          verb="Void"
          onSubmit={({ reason = '' }) => submit('gl_void_entry', { entry_id: asking.id, reason })}
          onClose={onClose}
        >
          <ReasonField required />
        </FormDialog>
      )}
    </BooksFrame>
  );
}
