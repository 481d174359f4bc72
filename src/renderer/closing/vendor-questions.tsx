import type { ToolItem } from '../../contract/books.ts';
import { CategoryPicker } from '../books/category-picker.tsx';
import type { Writer } from '../books/use-write.tsx';
import { formatMoney } from '../format/money.ts';
import { formatDate } from '../format/time.ts';
import { count } from '../format/words.ts';
import { openRows } from '../shell/navigation.ts';
import { InPlace } from '../ui/in-place.tsx';

type Question = ToolItem<'gl_ask_client'>;

interface Props {
  space: string;
  vendor: string;
  rows: Question[];
  /** The name of the account that the rows wait in. */
  ask: string;
  categories: string[];
  write: Writer['write'];
}

/** One vendor's rows. One answer often settles them all. */
export function VendorQuestions({ space, vendor, rows, ask, categories, write }: Props) {
  const whole = rows.filter(({ split }) => !split);
  const answer = (label: string, placeholder: string, some: Question[]) => (
    <CategoryPicker
      label={label}
      placeholder={placeholder}
      categories={categories}
      onPick={(category) =>
        void write('purch_review_batch', {
          rows: some.map(({ id }) => ({ transaction_id: id, category, always: false })),
        })
      }
    />
  );
  const reword = (some: Question[], note: string) =>
    void write('purch_review_batch', {
      rows: some.map(({ id }) => ({ transaction_id: id, category: ask, note, always: false })),
    });
  const shared = whole.every(({ note }) => note === whole[0]?.note) ? whole[0]?.note : undefined;

  return (
    <tbody>
      {whole.length > 1 && (
        <tr>
          <th scope="rowgroup" colSpan={2} className="clip">
            <b>{vendor}</b>
          </th>
          <td className="figure quiet">{count(whole.length, 'row')}</td>
          <td>
            <InPlace
              label={`Question about ${vendor}`}
              value={shared ?? ''}
              otherwise="One question for all"
              onSave={(text) => reword(whole, text)}
            />
          </td>
          <td>{answer(`Category of every row of ${vendor}`, `All ${whole.length} rows`, whole)}</td>
        </tr>
      )}
      {rows.map((row) => {
        const { id, date, account, description, amount, currency, note, question, split } = row;
        return (
          <tr key={id}>
            <td className="clip">{formatDate(date)}</td>
            <td className="clip" title={`${description}\n${account}`}>
              {description} <small className="spare">{account}</small>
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
                  onSave={(text) => reword([row], text)}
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
                answer(`Category of ${description}`, 'Category', [row])
              )}
            </td>
          </tr>
        );
      })}
    </tbody>
  );
}
