import { FileText, Link2, Split } from 'lucide-react';
import { CategoryPicker } from '../books/category-picker.tsx';
import type { Writer } from '../books/use-write.tsx';
import { formatMoney } from '../format/money.ts';
import { formatDate } from '../format/time.ts';
import { IconButton } from '../ui/icon-button.tsx';
import { TextEditor } from '../ui/in-place.tsx';
import type { Transaction } from './rows.ts';

/** What can be done to a row: a cell to edit in place, or a dialog to open. */
export type Act = 'vendor' | 'note' | 'category' | 'split' | 'match' | 'source';

interface Props {
  row: Transaction;
  selected: boolean;
  /** Only the row that the keyboard or the pointer is on draws its buttons, which keeps scrolling cheap. */
  near: boolean;
  editing?: Act;
  categories: string[];
  codes: Record<string, string>;
  write: Writer['write'];
  onTick: (range: boolean) => void;
  onAct: (act?: Act) => void;
  onCoded: () => void;
}

export function TransactionCells({
  row,
  selected,
  near,
  editing,
  categories,
  codes,
  write,
  onTick,
  onAct,
  onCoded,
}: Props) {
  const { id: transaction_id, vendor, description, note, parts, amount } = row;
  const end = () => onAct();
  const category = parts ? `Split: ${parts.map((part) => part.category).join(', ')}` : row.category;
  const cell = (act: Act, title: string | undefined) => ({
    className: 'clip editable',
    title,
    onClick: () => editing !== act && onAct(act),
  });

  return (
    <>
      <td>
        <input
          type="checkbox"
          tabIndex={-1}
          aria-label={`Select ${vendor}`}
          checked={selected}
          readOnly
          onClick={({ shiftKey }) => onTick(shiftKey)}
        />
      </td>
      <td className="clip">{formatDate(row.date)}</td>
      <td className="clip quiet" title={row.account}>
        {row.account}
      </td>
      <td {...cell('vendor', row.payee_id ? vendor : 'No payee yet')}>
        {editing === 'vendor' ? (
          <TextEditor
            label="Vendor"
            value={row.payee_id ? vendor : ''}
            onSave={(to) =>
              void (to
                ? write('purch_set_vendor', { transaction_id, vendor: to })
                : write('gl_set_payee', { rows: [transaction_id], payee: '' }))
            }
            onEnd={end}
          />
        ) : row.payee_id ? (
          vendor
        ) : (
          <i className="quiet">{vendor}</i>
        )}
      </td>
      <td {...cell('note', [note, description].filter(Boolean).join('\n'))}>
        {editing === 'note' ? (
          <TextEditor
            label="Note"
            value={note ?? ''}
            onSave={(to) => void write('purch_note_transaction', { transaction_id, note: to })}
            onEnd={end}
          />
        ) : (
          <>
            {row.posted_on && (
              <span className="warn">Posted {formatDate(row.posted_on)}, as its day was locked. </span>
            )}
            {note} <small>{description}</small>
          </>
        )}
      </td>
      <td {...cell(parts ? 'split' : 'category', [category, row.coded_by].filter(Boolean).join('\n'))}>
        {editing === 'category' ? (
          <CategoryPicker
            focused
            label="Category of this row"
            placeholder={category}
            categories={categories}
            codes={codes}
            onPick={(to) => {
              void write('purch_review_transaction', { transaction_id, category: to, always: false });
              end();
              onCoded();
            }}
            onKeyDown={({ key }) => (key === 'Escape' || key === 'Enter') && end()}
            onBlur={end}
          />
        ) : row.status === 'unreviewed' ? (
          <span className="warn">To review</span>
        ) : (
          category
        )}
      </td>
      <td className={amount > 0 ? 'figure good' : 'figure'}>{formatMoney(amount, row.currency)}</td>
      <td className="row-buttons">
        {near && (
          <>
            <IconButton icon={Link2} label="Match to invoices" tabIndex={-1} onClick={() => onAct('match')} />
            <IconButton icon={Split} label="Split" tabIndex={-1} onClick={() => onAct('split')} />
            <IconButton
              icon={FileText}
              label="Show on its statement"
              tabIndex={-1}
              onClick={() => onAct('source')}
            />
          </>
        )}
      </td>
    </>
  );
}
