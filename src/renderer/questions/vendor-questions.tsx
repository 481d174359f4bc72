import { CategoryPicker } from '../books/category-picker.tsx';
import type { Writer } from '../books/use-write.tsx';
import { formatMoney } from '../format/money.ts';
import { formatDate, formatDay } from '../format/time.ts';
import { count } from '../format/words.ts';
import { InPlace } from '../ui/in-place.tsx';
import { type Chart, moveOn, type Question, reword } from './question.ts';

interface Props {
  vendor: string;
  rows: Question[];
  /** The name of the account that the rows wait in. */
  ask: string;
  chart: Chart;
  write: Writer['write'];
}

/** One vendor's rows. One answer often settles them all. */
export function VendorQuestions({ vendor, rows, ask, chart, write }: Props) {
  const whole = rows.filter(({ split }) => !split);
  const answer = (label: string, placeholder: string, some: Question[]) => (
    <CategoryPicker
      label={label}
      placeholder={placeholder}
      {...chart}
      onPick={(category, field) => {
        moveOn(field.closest(some.length > 1 ? 'tbody' : 'tr')!);
        void write('gl_settle_questions', { rows: some.map(({ id }) => ({ transaction_id: id, category })) });
      }}
    />
  );
  const shared = whole.every(({ note }) => note === whole[0]?.note) ? whole[0]?.note : undefined;

  return (
    <tbody>
      {whole.length > 1 && (
        <tr>
          <th scope="rowgroup" className="clip">
            <b>{vendor}</b>
          </th>
          <td className="figure quiet">{count(whole.length, 'row')}</td>
          <td>
            <InPlace
              label={`Question about ${vendor}`}
              value={shared ?? ''}
              otherwise="One question for all"
              onSave={(text) => reword(write, ask, whole, text)}
            />
          </td>
          <td>{answer(`Category of every row of ${vendor}`, `All ${whole.length} rows`, whole)}</td>
        </tr>
      )}
      {rows.map((row) => {
        const { id, date, account, description, amount, currency, note, question, split, sent_on } = row;
        return (
          <tr key={id}>
            <td className="asked-row">
              {description}
              <small>
                {[formatDate(date), account, sent_on && `sent ${formatDay(sent_on)}`]
                  .filter(Boolean)
                  .join(' · ')}
              </small>
            </td>
            <td className="figure">{formatMoney(amount, currency)}</td>
            <td className="clip">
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
            </td>
            <td>{answer(`Category of ${description}`, split ? 'This part' : 'Category', [row])}</td>
          </tr>
        );
      })}
    </tbody>
  );
}
