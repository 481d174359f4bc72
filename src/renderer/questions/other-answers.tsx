import type { ToolOutput } from '../../contract/books.ts';
import type { Writer } from '../books/use-write.tsx';
import type { Saver } from '../exports/use-save.tsx';
import { formatDate } from '../format/time.ts';
import { openRows } from '../shell/navigation.ts';
import { ClientWords } from './client-words.tsx';

type Other = ToolOutput<'gl_ask_client'>['other_answers'][number];

interface Props {
  space: string;
  answers: Other[];
  write: Writer['write'];
  saver: Saver;
}

function aboutOf({ about, row, files }: Other): string | undefined {
  if (about === 'statement')
    return files.length > 0 ? 'See Import for what became of the statement.' : undefined;
  if (about === 'w9' && files.length > 0)
    return 'This file shows their tax ID, and is kept with the books unencrypted. Only the number that you type in Payees is sealed.';
  if (about !== 'row') return undefined;
  if (!row) return 'Out of date: this row is no longer in the books.';
  return `Out of date: the row of ${formatDate(row.date)} had been taken out of question${row.category ? `, and is ${row.category}` : ''}.`;
}

/** What came back and stands beside no open question. */
export function OtherAnswers({ space, answers, write, saver }: Props) {
  if (answers.length === 0) return null;
  return (
    <section aria-label="Also from the client">
      <header className="records-head">
        <h2>Also from the client</h2>
      </header>
      <ul className="card client-answers">
        {answers.map((one) => {
          const { id: answer, about, subject, row, files } = one;
          return (
            <li key={answer} aria-label={subject}>
              <div>
                <p className="clip" title={subject}>
                  <b>{about === 'w9' ? `W-9 of ${subject}` : subject}</b>
                </p>
                <small>{aboutOf(one)}</small>
                <ClientWords answers={[one]} saver={saver} />
              </div>
              <div className="row">
                {row && (
                  <button
                    className="button"
                    onClick={() => openRows(space, { vendor: row.vendor, from: row.date, to: row.date })}
                  >
                    Open the row
                  </button>
                )}
                {about === 'w9' && files.length > 0 && (
                  <button
                    className="button"
                    onClick={() => void write('gl_dismiss_answer', { answer, w9_on_file: true })}
                  >
                    W-9 is on file
                  </button>
                )}
                <button className="button" onClick={() => void write('gl_dismiss_answer', { answer })}>
                  Put away
                </button>
              </div>
            </li>
          );
        })}
      </ul>
    </section>
  );
}
