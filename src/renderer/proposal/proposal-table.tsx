import { ChevronRight } from 'lucide-react';
import { useState } from 'react';
import type { ProposalLine, ProposalView } from '../../contract/views.ts';
import { CategoryPicker, focusAfter } from '../books/category-picker.tsx';
import { formatMoney } from '../format/money.ts';
import { formatDay } from '../format/time.ts';
import { count } from '../format/words.ts';

const MOST_ROWS_SHOWN = 100;

/** `always` is left out for a line that had no category, so that the books' own default holds. */
export type Change = (line: ProposalLine, to: { category: string; always?: boolean }) => void;

interface LineProps {
  line: ProposalLine;
  categories: string[];
  onChange?: Change;
}

function Category({ line, categories, onChange }: LineProps) {
  const { vendor, category } = line;
  const always = category === null ? undefined : line.always;
  if (!onChange) return category ?? <span className="quiet">None</span>;
  return (
    <CategoryPicker
      label={`Category for ${vendor}`}
      categories={categories}
      value={category ?? ''}
      placeholder="Type a category"
      onPick={(to, field) => {
        focusAfter(field, field.closest('table')?.querySelectorAll('.picker > input'));
        onChange(line, { category: to, always });
      }}
    />
  );
}

function Rows({ rows, count: all, currency }: ProposalLine) {
  const shown = rows.slice(0, MOST_ROWS_SHOWN);
  return (
    <>
      {shown.map(({ id, date, description, amount }) => (
        <tr key={id} className="proposal-row">
          <td colSpan={4} className="clip">
            {formatDay(date)} · {description}
          </td>
          <td className="figure">{formatMoney(amount, currency)}</td>
        </tr>
      ))}
      {all > shown.length && (
        <tr className="proposal-row">
          <td colSpan={5}>and {count(all - shown.length, 'more row')}</td>
        </tr>
      )}
    </>
  );
}

function Line(props: LineProps) {
  const { line, onChange } = props;
  const { category } = line;
  const [open, setOpen] = useState(false);
  return (
    <>
      <tr>
        <th scope="row">
          <button aria-expanded={open} title={line.vendor} onClick={() => setOpen(!open)}>
            <ChevronRight />
            <span className="clip">{line.vendor}</span>
            {line.count > 1 && <small>×{line.count}</small>}
          </button>
        </th>
        <td className="clip">
          <Category {...props} />
        </td>
        <td className="clip" title={line.source}>
          <small className={line.confidence === 'guess' ? 'warn' : undefined}>{line.source}</small>
        </td>
        <td>
          <input
            type="checkbox"
            aria-label={`Always for ${line.vendor}`}
            title="Also code this vendor’s future rows, and not only these"
            checked={line.always}
            disabled={!onChange || category === null || line.parts !== undefined}
            onChange={(event) =>
              category !== null && onChange?.(line, { category, always: event.target.checked })
            }
          />
        </td>
        <td className="figure">{formatMoney(line.amount, line.currency)}</td>
      </tr>
      {line.parts?.map((part) => (
        <tr key={part.category} className="proposal-row">
          <td colSpan={4} className="clip">
            {part.category}
          </td>
          <td className="figure">{formatMoney(part.amount, line.currency)}</td>
        </tr>
      ))}
      {open && <Rows {...line} />}
    </>
  );
}

/** Without `onChange` it can only be read. */
export function ProposalTable({ proposal, onChange }: { proposal: ProposalView; onChange?: Change }) {
  return (
    <table className="table">
      <thead>
        <tr>
          <th>Vendor</th>
          <th>Category</th>
          <th>Source</th>
          <th>Always</th>
          <th className="figure">Amount</th>
        </tr>
      </thead>
      <tbody>
        {proposal.lines.map((line) => (
          <Line key={line.rows[0]?.id} line={line} categories={proposal.categories} onChange={onChange} />
        ))}
      </tbody>
    </table>
  );
}
