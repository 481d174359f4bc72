import { NotebookPen, Plus } from 'lucide-react';
import { useState } from 'react';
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
import { type Entry, EntryDialog, LaterField } from './entry-dialog.tsx';
import { RepeatDialog } from './repeat-dialog.tsx';

type Act = 'edit' | 'copy' | 'repeat' | 'void';

function EntryLines({ entry, onAct }: { entry: Entry; onAct: (act: Act) => void }) {
  const { id, date, memo, lines, currency, reversed_on, repeats, locked } = entry;
  const figure = (amount?: number) => <td className="figure">{amount && formatMoney(amount, currency)}</td>;
  const fate = entry.void ? 'Void' : reversed_on && `Reversed on ${formatDate(reversed_on)}`;
  return (
    <tbody className={entry.void ? 'quiet' : undefined}>
      <tr>
        <td>{formatDate(date)}</td>
        <td colSpan={3} className="clip" title={memo}>
          <b>{memo}</b>{' '}
          <small>{[id, repeats && `Repeats ${repeats}`, fate].filter(Boolean).join(' · ')}</small>
        </td>
        <RowActions>
          {!entry.void && !locked && <RowAction label="Edit…" onClick={() => onAct('edit')} />}
          <RowAction label="Copy…" onClick={() => onAct('copy')} />
          {!entry.void && <RowAction label="Repeat…" onClick={() => onAct('repeat')} />}
          {!entry.void && <RowAction label="Void…" onClick={() => onAct('void')} />}
        </RowActions>
      </tr>
      {lines.map(({ account, payee, debit, credit }, index) => (
        <tr key={index}>
          <td aria-hidden />
          <td className="clip" style={{ paddingLeft: credit && 30 }}>
            {account} <small>{payee}</small>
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
  const [asking, ask] = useState<{ act: 'new'; entry?: undefined } | { act: Act; entry: Entry }>();
  const asked = asking?.entry;
  const hasLater =
    asked &&
    entries?.items.some(
      (one) => one.repeats === (asked.repeats ?? asked.id) && one.date > asked.date && !one.void,
    );
  const onClose = () => ask(undefined);

  const add = (
    <button className="button" onClick={() => ask({ act: 'new' })}>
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
                  <ActionsHead width={276} />
                </tr>
              </thead>
              {entries.items.map((entry) => (
                <EntryLines key={entry.id} entry={entry} onAct={(act) => ask({ act, entry })} />
              ))}
            </table>
          </div>
        )}
      </Scroller>
      {receipt}
      {(asking?.act === 'new' || asking?.act === 'edit' || asking?.act === 'copy') && chart && (
        <EntryDialog
          purpose={asking.act}
          entry={asked}
          accounts={chart.items}
          currency={asked?.currency ?? chart.currency}
          {...{ space, hasLater, submit, onClose }}
        />
      )}
      {asking?.act === 'repeat' && <RepeatDialog entry={asking.entry} submit={submit} onClose={onClose} />}
      {asking?.act === 'void' && (
        <FormDialog
          title={`Void “${asking.entry.memo}”?`}
          about="It stays in the journal, and an opposite entry cancels it."
          verb="Void"
          onSubmit={({ reason = '', and_later }) =>
            submit('gl_void_entry', { entry_id: asking.entry.id, reason, and_later: and_later !== undefined })
          }
          onClose={onClose}
        >
          <ReasonField required />
          {hasLater && <LaterField />}
        </FormDialog>
      )}
    </BooksFrame>
  );
}
