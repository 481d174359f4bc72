import { useState } from 'react';
import { CategoryPicker } from '../books/category-picker.tsx';
import type { Writer } from '../books/use-write.tsx';
import type { Saver } from '../exports/use-save.tsx';
import { formatMoney } from '../format/money.ts';
import { formatDate } from '../format/time.ts';
import { count } from '../format/words.ts';
import { InPlace } from '../ui/in-place.tsx';
import { ClientWords } from './client-words.tsx';
import { type Chart, moveOn, type Question, reword } from './question.ts';

interface Props {
  rows: Question[];
  /** The name of the account that the rows wait in. */
  ask: string;
  chart: Chart;
  write: Writer['write'];
  saver: Saver;
}

/** Each answer beside its row. Return accepts what it suggests, and goes on to the next. */
export function Answered({ rows, ask, chart, write, saver }: Props) {
  const [payees, setPayees] = useState<Record<string, string>>({});
  const payeeOf = ({ id, proposal }: Question) => payees[id] ?? proposal?.payee ?? '';
  const decision = (row: Question, category: string) => ({
    transaction_id: row.id,
    category,
    payee: payeeOf(row).trim() || undefined,
  });
  const proposed = rows.flatMap((row) =>
    row.proposal?.category ? decision(row, row.proposal.category) : [],
  );
  function settle(row: Question, category: string, field: HTMLElement) {
    moveOn(field);
    void write('gl_settle_questions', { rows: [decision(row, category)] });
  }

  return (
    <section aria-label="Answers">
      <header className="records-head">
        <div className="row">
          <h2 className="grow">{count(rows.length, 'answer')} from the client</h2>
          <button
            className="button primary"
            disabled={proposed.length === 0}
            onClick={() => void write('gl_settle_questions', { rows: proposed })}
          >
            Accept {count(proposed.length, 'proposal')}
          </button>
        </div>
        <p className="quiet">
          The payees and categories are guesses from the client’s words. Return accepts one. To ask again,
          click the question and reword it.
        </p>
      </header>
      <ul className="card client-answers">
        {rows.map((row, at) => {
          const { id, date, description, amount, currency, question, note, split, answers, proposal } = row;
          return (
            <li key={id} aria-label={description}>
              <div>
                <p className="row">
                  <b className="figure">{formatMoney(amount, currency)}</b>
                  <span className="clip" title={description}>
                    {description}
                  </span>
                </p>
                <small className="row">
                  <span>{formatDate(date)} ·</span>
                  {split ? (
                    question
                  ) : (
                    <InPlace
                      label="Question"
                      value={note ?? ''}
                      otherwise={question}
                      onSave={(text) => reword(write, ask, [row], text)}
                    />
                  )}
                </small>
                <ClientWords answers={answers} saver={saver} />
              </div>
              <div className="proposed">
                <input
                  aria-label={`Payee of ${description}`}
                  placeholder="Payee"
                  maxLength={120}
                  value={payeeOf(row)}
                  onChange={({ target }) => setPayees({ ...payees, [id]: target.value })}
                  onKeyDown={({ key, currentTarget }) => key === 'Enter' && moveOn(currentTarget)}
                />
                <CategoryPicker
                  {...chart}
                  focused={at === 0 && Object.keys(payees).length === 0}
                  label={`Category of ${description}`}
                  className={proposal?.category ? 'guessed' : undefined}
                  placeholder={proposal?.category ?? 'Type a category'}
                  onPick={(category, field) => settle(row, category, field)}
                  onKeyDown={({ key, currentTarget }) =>
                    key === 'Enter' && proposal?.category && settle(row, proposal.category, currentTarget)
                  }
                />
                <small>
                  {proposal?.source}
                  {proposal?.others.map((other) => (
                    <button
                      key={other}
                      className="text-link"
                      tabIndex={-1}
                      onClick={({ currentTarget }) => settle(row, other, currentTarget)}
                    >
                      or {other}
                    </button>
                  ))}
                </small>
              </div>
            </li>
          );
        })}
      </ul>
    </section>
  );
}
