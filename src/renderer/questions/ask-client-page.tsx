import './questions.css';
import { MessageCircleQuestion, Send } from 'lucide-react';
import { useState } from 'react';
import { BooksFrame, type BooksPageProps } from '../books/books-frame.tsx';
import { callBooks } from '../books/call-books.ts';
import { PageButton } from '../books/page-button.tsx';
import { codesOf, useChart } from '../books/records.ts';
import { useBooks } from '../books/use-books.ts';
import { useWrite } from '../books/use-write.tsx';
import { saveCopy } from '../bridge/ask.ts';
import { useAction } from '../bridge/use-action.ts';
import { SaveReport, useSave } from '../exports/use-save.tsx';
import { formatDate } from '../format/time.ts';
import { count } from '../format/words.ts';
import { WaitingFiles } from '../intake/waiting-files.tsx';
import { Empty } from '../ui/empty.tsx';
import { Pager, PAGE_SIZE } from '../ui/pager.tsx';
import { Scroller } from '../ui/scroller.tsx';
import { Answered } from './answered.tsx';
import { EmailDialog } from './email-dialog.tsx';
import { OtherAnswers } from './other-answers.tsx';
import { VendorQuestions } from './vendor-questions.tsx';

export function AskClientPage({ space }: BooksPageProps) {
  const [offset, setOffset] = useState(0);
  const { value, problem } = useBooks(space, 'gl_ask_client', { offset, limit: PAGE_SIZE });
  const accounts = useChart(space).value?.items ?? [];
  const { write, receipt } = useWrite(space);
  const saver = useSave(space);
  const sending = useAction();
  const [email, showEmail] = useState<{ saved?: string }>();
  const chart = { categories: accounts.map(({ name }) => name), codes: codesOf(accounts) };
  const { answered = [], waiting = [] } = Object.groupBy(value?.items ?? [], ({ state }) =>
    state === 'answered' ? 'answered' : 'waiting',
  );
  const missing = [...(value?.missing ?? []), ...(value?.due ?? [])].sort((a, b) =>
    a.account.localeCompare(b.account),
  );
  const none = value?.count === 0 && !value.email && value.other_answers.length === 0;

  const saveForm = () =>
    sending.run(async () => {
      const { view } = await callBooks(space, 'gl_question_form', { owner: space });
      if (!(await saveCopy(view))) return;
      if (value?.unsent) await write('gl_mark_questions_sent');
      showEmail({ saved: view.name });
    });
  const actions = value?.email && (
    <>
      <SaveReport saver={saver} report="ask-client" />
      <button
        className={answered.length > 0 ? 'button' : 'button primary'}
        disabled={sending.busy}
        onClick={saveForm}
      >
        <Send /> Save the form…
      </button>
    </>
  );

  return (
    <BooksFrame space={space} title="Ask client" actions={actions} problem={problem ?? sending.problem}>
      <Scroller>
        {none && (
          <Empty
            icon={MessageCircleQuestion}
            title="Nothing to ask"
            about="Rows that you code to Ask client gather here, with any missing statements and W-9s, as a form to send."
          >
            <PageButton space={space} view="close">
              See the close checklist
            </PageButton>
          </Empty>
        )}
        {value && (
          <div className="records ask-client">
            {missing.length > 0 && <WaitingFiles space={space} />}
            {answered.length > 0 && (
              <Answered rows={answered} ask={value.category} {...{ chart, write, saver }} />
            )}
            <OtherAnswers space={space} answers={value.other_answers} write={write} saver={saver} />
            {waiting.length > 0 && (
              <section aria-label="Rows">
                <header className="records-head">
                  <h2>{count(value.count - value.answered, 'row')} to ask about</h2>
                  <p className="quiet">
                    Click a question to word your own. Send the form with{' '}
                    <button className="text-link" onClick={() => showEmail({})}>
                      this email
                    </button>
                    , and drop the file that comes back on this window.
                  </p>
                </header>
                <table className="table records-table">
                  <thead>
                    <tr>
                      <th>Row</th>
                      <th className="figure" style={{ width: 104 }}>
                        Amount
                      </th>
                      <th style={{ width: '28%' }}>Question</th>
                      <th style={{ width: 124 }}>Category</th>
                    </tr>
                  </thead>
                  {[...Map.groupBy(waiting, ({ vendor }) => vendor)].map(([vendor, rows]) => (
                    <VendorQuestions key={vendor} ask={value.category} {...{ vendor, rows, chart, write }} />
                  ))}
                </table>
              </section>
            )}
            {missing.length > 0 && (
              <section aria-label="Missing statements">
                <header className="records-head">
                  <h2>Missing statements</h2>
                  {missing.map(({ account, from, to }) => (
                    <p key={account + from}>
                      {account}, {formatDate(from)} to {formatDate(to)}
                    </p>
                  ))}
                </header>
              </section>
            )}
            {value.w9s.length > 0 && (
              <section aria-label="Missing W-9s">
                <header className="records-head">
                  <h2>Missing W-9s</h2>
                  {value.w9s.map(({ id, name }) => (
                    <p key={id}>{name}</p>
                  ))}
                </header>
              </section>
            )}
          </div>
        )}
      </Scroller>
      <Pager count={value?.count ?? 0} offset={offset} onOffset={setOffset} />
      {receipt}
      {saver.notice}
      {email && value?.email && (
        <EmailDialog {...value.email} {...email} onClose={() => showEmail(undefined)} />
      )}
    </BooksFrame>
  );
}
