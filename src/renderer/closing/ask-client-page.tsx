import { MessageCircleQuestion } from 'lucide-react';
import { useState } from 'react';
import { BooksFrame, type BooksPageProps } from '../books/books-frame.tsx';
import { PageButton } from '../books/page-button.tsx';
import { useChart } from '../books/records.ts';
import { useBooks } from '../books/use-books.ts';
import { useWrite } from '../books/use-write.tsx';
import { SaveReport, useSave } from '../exports/use-save.tsx';
import { formatDate } from '../format/time.ts';
import { count } from '../format/words.ts';
import { WaitingFiles } from '../intake/waiting-files.tsx';
import { Empty } from '../ui/empty.tsx';
import { Pager, PAGE_SIZE } from '../ui/pager.tsx';
import { Scroller } from '../ui/scroller.tsx';
import { VendorQuestions } from './vendor-questions.tsx';

export function AskClientPage({ space }: BooksPageProps) {
  const [offset, setOffset] = useState(0);
  const { value, problem } = useBooks(space, 'gl_ask_client', { offset, limit: PAGE_SIZE });
  const accounts = useChart(space).value?.items ?? [];
  const { write, receipt } = useWrite(space);
  const saver = useSave(space);
  const categories = accounts.map(({ name }) => name);
  const none = value?.count === 0 && value.missing.length === 0;

  return (
    <BooksFrame
      space={space}
      title="Ask client"
      actions={value && !none && <SaveReport saver={saver} report="ask-client" />}
      problem={problem}
    >
      <Scroller>
        {none && (
          <Empty
            icon={MessageCircleQuestion}
            title="Nothing to ask"
            about="Rows that you code to Ask client gather here, with any missing statements, as a list to send."
          >
            <PageButton space={space} view="close">
              See the close checklist
            </PageButton>
          </Empty>
        )}
        <div className="records">
          {value && value.missing.length > 0 && <WaitingFiles space={space} />}
          {value && value.count > 0 && (
            <section aria-label="Rows">
              <header className="records-head">
                <h2>{count(value.count, 'row')} to ask about</h2>
                <p className="quiet">
                  Click a question to word your own. When the answer comes, type the category.
                </p>
              </header>
              <table className="table records-table">
                <thead>
                  <tr>
                    <th style={{ width: 112 }}>Date</th>
                    <th>Description</th>
                    <th className="figure" style={{ width: 104 }}>
                      Amount
                    </th>
                    <th style={{ width: '25%' }}>Question</th>
                    <th style={{ width: 124 }}>Answer</th>
                  </tr>
                </thead>
                {[...Map.groupBy(value.items, ({ vendor }) => vendor)].map(([vendor, rows]) => (
                  <VendorQuestions
                    key={vendor}
                    ask={value.category}
                    {...{ space, vendor, rows, categories, write }}
                  />
                ))}
              </table>
            </section>
          )}
          {value && value.missing.length > 0 && (
            <section aria-label="Missing statements">
              <header className="records-head">
                <h2>Missing statements</h2>
                {value.missing.map(({ account, from, to }) => (
                  <p key={account + from}>
                    {account}, {formatDate(from)} to {formatDate(to)}
                  </p>
                ))}
              </header>
            </section>
          )}
        </div>
      </Scroller>
      <Pager count={value?.count ?? 0} offset={offset} onOffset={setOffset} />
      {receipt}
      {saver.notice}
    </BooksFrame>
  );
}
