import { MessageCircleQuestion } from 'lucide-react';
import { useState } from 'react';
import { z } from 'zod';
import { BooksFrame, type BooksPageProps } from '../books/books-frame.tsx';
import { CategorySelect } from '../books/category-select.tsx';
import { useChart } from '../books/records.ts';
import { useBooks } from '../books/use-books.ts';
import { useWrite } from '../books/use-write.tsx';
import { SaveReport, useSave } from '../exports/use-save.tsx';
import { formatMoney } from '../format/money.ts';
import { formatDate } from '../format/time.ts';
import { count } from '../format/words.ts';
import { openRows } from '../shell/navigation.ts';
import { InPlace } from '../ui/in-place.tsx';
import { Pager, PAGE_SIZE } from '../ui/pager.tsx';
import { Scroller } from '../ui/scroller.tsx';

const words = z.string();
const Questions = z.object({
  count: z.int(),
  category: words,
  items: z.array(
    z.object({
      id: words,
      date: words,
      account: words,
      vendor: words,
      description: words,
      amount: z.int(),
      currency: words,
      note: words.nullable(),
      split: z.boolean(),
    }),
  ),
  missing: z.array(z.object({ account: words, from: words, to: words })),
});

export function AskClientPage({ space }: BooksPageProps) {
  const [offset, setOffset] = useState(0);
  const { value, problem } = useBooks(space, 'gl_ask_client', Questions, { offset, limit: PAGE_SIZE });
  const accounts = useChart(space).value?.items ?? [];
  const { write, receipt } = useWrite(space);
  const saver = useSave(space);
  const code = (transaction_id: string, category: string, note?: string) =>
    void write('purch_review_transaction', { transaction_id, category, note, always: false });
  const none = value?.count === 0 && value.missing.length === 0;

  return (
    <BooksFrame
      space={space}
      title="Ask client"
      actions={!none && <SaveReport saver={saver} report="ask-client" />}
      problem={problem}
    >
      <Scroller>
        {none && (
          <div className="empty">
            <MessageCircleQuestion />
            <h2>Nothing to ask</h2>
            <p>
              Rows that you code to Ask client gather here, with any missing statements, as a list to send.
            </p>
          </div>
        )}
        <div className="records">
          {value && value.count > 0 && (
            <section aria-label="Rows">
              <header className="records-head">
                <h2>{count(value.count, 'row')} to ask about</h2>
                <p className="quiet">
                  Click under Question to word your own. When the answer comes, choose the category.
                </p>
              </header>
              <table className="table records-table">
                <thead>
                  <tr>
                    <th style={{ width: 112 }}>Date</th>
                    <th style={{ width: '14%' }}>Account</th>
                    <th>Description</th>
                    <th className="figure" style={{ width: 104 }}>
                      Amount
                    </th>
                    <th style={{ width: '22%' }}>Question</th>
                    <th style={{ width: 140 }}>Answer</th>
                  </tr>
                </thead>
                <tbody>
                  {value.items.map(
                    ({ id, date, account, vendor, description, amount, currency, note, split }) => (
                      <tr key={id}>
                        <td className="clip">{formatDate(date)}</td>
                        <td className="clip" title={account}>
                          {account}
                        </td>
                        <td className="clip" title={description}>
                          {description}
                        </td>
                        <td className="figure">{formatMoney(amount, currency)}</td>
                        <td className="clip">
                          {split ? (
                            note
                          ) : (
                            <InPlace
                              label="Question"
                              value={note ?? ''}
                              onSave={(text) => code(id, value.category, text)}
                            />
                          )}
                        </td>
                        <td>
                          {split ? (
                            <button
                              className="text-link"
                              onClick={() => openRows(space, { vendor, from: date, to: date })}
                            >
                              Open the split
                            </button>
                          ) : (
                            <CategorySelect
                              aria-label={`Category of ${description}`}
                              style={{ width: '100%' }}
                              accounts={accounts}
                              value=""
                              onChange={({ target }) => code(id, target.value)}
                            />
                          )}
                        </td>
                      </tr>
                    ),
                  )}
                </tbody>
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
