import './doubts.css';
import { type KeyboardEvent, useEffect, useRef, useState } from 'react';
import type { ToolItem } from '../../contract/books.ts';
import { useBooks } from '../books/use-books.ts';
import type { Writer } from '../books/use-write.tsx';
import { formatMoney } from '../format/money.ts';
import { formatDate, formatDay, withDatesInWords } from '../format/time.ts';
import { count } from '../format/words.ts';
import { FormDialog, InputField } from '../ui/form-dialog.tsx';
import { Problem } from '../ui/problem.tsx';

type Doubt = ToolItem<'purch_doubts'>;

const TITLES: Record<Doubt['kind'], string> = {
  date: 'Odd date',
  duplicate: 'Possible duplicate',
  unlisted: 'Not on the statement',
  account: 'What kind of account?',
  balance: 'Balance',
  'counted-twice': 'May count twice',
  transfer: 'Possible transfer',
  payment: 'Possible invoice payment',
  bill: 'Possible payment of a bill',
  loan: 'Loan payment to split',
};

/** The next ones come as these are settled. */
const MOST_SHOWN = 100;

const keyOf = ({ value }: Doubt['answers'][number], index: number) =>
  value === 'different' ? 'D' : String(index + 1);

const Sides = ({ sides }: Pick<Doubt, 'sides'>) => (
  <div className="sides">
    {sides.map(({ date, words, amount, currency, where }, index) => (
      <div key={index} className="card">
        <span className="clip" title={words}>
          {withDatesInWords(words)}
        </span>
        <span className="figure">{formatMoney(amount, currency)}</span>
        <small className="clip" title={where}>
          {formatDate(date)} · {withDatesInWords(where)}
        </small>
      </div>
    ))}
  </div>
);

interface Props {
  space: string;
  writer: Writer;
  /** Nothing else on the page wants the keys. */
  alone: boolean;
}

/** The part of Review that asks what the books cannot know. It is absent while they are sure. */
export function Doubts({ space, writer, alone }: Props) {
  const { value, problem } = useBooks(space, 'purch_doubts', { limit: MOST_SHOWN });
  const list = useRef<HTMLSelectElement>(null);
  const [place, setPlace] = useState(0);
  const [redating, setRedating] = useState<string>();
  // Until the list is read again, so that a key which is held down answers one doubt and no more.
  const answered = useRef<unknown>(undefined);
  const doubts = value?.items ?? [];
  const at = Math.min(place, doubts.length - 1);
  const doubt = doubts[at];
  const takesKeys = alone && doubt !== undefined;
  useEffect(() => {
    if (takesKeys) list.current?.focus();
  }, [takesKeys]);
  if (!value || !doubt) return <Problem text={problem} />;

  async function settle(answer: string) {
    list.current?.focus();
    if (answered.current === value) return;
    answered.current = value;
    if (!(await writer.write('purch_settle_doubt', { id: doubt!.id, answer }))) answered.current = undefined;
  }

  function onKeyDown(event: KeyboardEvent) {
    const command = event.metaKey || event.ctrlKey;
    const answer = doubt!.answers.find((one, index) => keyOf(one, index) === event.key.toUpperCase());
    if (event.key === 'z' && command) writer.undo();
    else if (answer && !command && !event.repeat) void settle(answer.value);
    else return;
    event.preventDefault();
  }

  return (
    <>
      <section className="doubts" aria-label="Doubts">
        <h2>{count(value.count, 'doubt')} to settle</h2>
        <select
          ref={list}
          size={4}
          aria-label="Doubts"
          value={at}
          onChange={({ target }) => setPlace(target.selectedIndex)}
          onKeyDown={onKeyDown}
        >
          {doubts.map(({ id, kind, from }, index) => (
            <option key={id} value={index}>
              {TITLES[kind]}, {formatDay(from)}
            </option>
          ))}
        </select>
        <div className="doubt">
          <p aria-live="polite">{withDatesInWords(doubt.why)}</p>
          <Sides sides={doubt.sides} />
          <div className="row">
            {doubt.answers.map((answer, index) => (
              <button
                key={answer.value}
                className="button"
                aria-keyshortcuts={keyOf(answer, index)}
                onClick={() => void settle(answer.value)}
              >
                <kbd aria-hidden>{keyOf(answer, index)}</kbd> {withDatesInWords(answer.label)}
              </button>
            ))}
            {doubt.answers.some((answer) => answer.value === 'redate') && (
              <button className="button" onClick={() => setRedating(doubt.id)}>
                Another day…
              </button>
            )}
          </div>
        </div>
      </section>
      {redating && (
        <FormDialog
          title="Give it another date"
          verb="Set"
          onSubmit={({ date }) =>
            writer.submit('purch_settle_doubt', { id: redating, answer: 'redate', date })
          }
          onClose={() => setRedating(undefined)}
        >
          <InputField label="Date" name="date" type="date" required />
        </FormDialog>
      )}
    </>
  );
}
