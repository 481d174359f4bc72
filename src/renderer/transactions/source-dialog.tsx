import '../inspector/inspector.css';
import { useCallback } from 'react';
import type { ToolOutput } from '../../contract/books.ts';
import { useBooks } from '../books/use-books.ts';
import { ask } from '../bridge/ask.ts';
import { useSave } from '../exports/use-save.tsx';
import { formatMoney } from '../format/money.ts';
import { formatDate } from '../format/time.ts';
import { OriginalPages } from '../inspector/original-pages.tsx';
import { OriginalText } from '../inspector/original-text.tsx';
import { ClientWords } from '../questions/client-words.tsx';
import { Modal } from '../ui/modal.tsx';
import { Problem } from '../ui/problem.tsx';
import type { Transaction } from './rows.ts';

type Source = ToolOutput<'purch_get_transaction'>['sources'][number];

function Kept({ path, source: { place, line, pages } }: { path: string; source: Source }) {
  const draw = useCallback((page: number) => ask('kept-page', { path, page }), [path]);
  const read = useCallback(() => ask('kept-text', { path }), [path]);
  if (pages > 0) return <OriginalPages draw={draw} pages={pages} place={place ?? undefined} />;
  return <OriginalText read={read} line={line ?? undefined} />;
}

/** A row on the statement that it came from. */
export function SourceDialog({
  space,
  row,
  onClose,
}: {
  space: string;
  row: Transaction;
  onClose: () => void;
}) {
  const { value, problem } = useBooks(space, 'purch_get_transaction', { transaction_id: row.id });
  const saver = useSave(space);
  const source = value?.sources.find(({ original }) => original);
  return (
    <Modal
      className="inspector source-dialog"
      aria-label={`${row.vendor} on its statement`}
      onClose={onClose}
    >
      <form method="dialog" className="title-bar">
        <div className="grow">
          <h2 className="clip">{source?.name}</h2>
          <p className="clip quiet">
            {formatDate(row.date)} · {row.description} · {formatMoney(row.amount, row.currency)}
          </p>
        </div>
        <button className="button primary">Done</button>
      </form>
      {value?.client_answers && <ClientWords answers={value.client_answers} saver={saver} />}
      {saver.notice}
      <div className="inspector-panes">
        <section className="original" aria-label="Original">
          <Problem text={problem} />
          {source?.original && <Kept path={source.original} source={source} />}
          {value && !source && <p className="empty">This row was imported without a file.</p>}
        </section>
      </div>
    </Modal>
  );
}
