import { useId, useState } from 'react';
import type { ToolItem } from '../../contract/books.ts';
import { useBooks } from '../books/use-books.ts';
import type { Writer } from '../books/use-write.tsx';
import { formatMoney } from '../format/money.ts';
import { formatDate } from '../format/time.ts';
import { FormDialog, InputField } from '../ui/form-dialog.tsx';
import { PayeeNames } from './payee-names.tsx';

const ALL = { limit: 100_000 };
const MOST_SHOWN = 200;

interface Props {
  space: string;
  payee: ToolItem<'gl_payees'>;
  submit: Writer['submit'];
  onClose: () => void;
}

/** Everything that names the payee, under the argument that moves it. */
function useItems(space: string, { id: payee_id, name, customer_id }: Props['payee']) {
  const rows =
    useBooks(space, 'purch_transactions', { payee_id, order: 'newest', ...ALL }).value?.items ?? [];
  const entries = useBooks(space, 'gl_entries', ALL).value?.items ?? [];
  const invoices = useBooks(space, 'solo_invoices', ALL).value?.items ?? [];
  return [
    ...rows.map((row) => ({ ...row, sort: 'rows', words: row.description })),
    ...entries.flatMap((entry) => {
      const line = entry.lines.find(({ payee }) => payee === name);
      return line
        ? { ...entry, sort: 'entries', words: entry.memo, amount: line.debit ?? line.credit ?? 0 }
        : [];
    }),
    ...invoices
      .filter((invoice) => invoice.customer_id === customer_id)
      .map(({ id, number, issued_on, total, currency }) => ({
        id,
        currency,
        date: issued_on,
        amount: total,
        sort: 'invoices',
        words: number ? `Invoice ${number}` : 'A draft invoice',
      })),
  ];
}

export function SplitPayee({ space, payee, submit, onClose }: Props) {
  const names = useId();
  const items = useItems(space, payee);
  const [typed, setTyped] = useState('');
  const [ticked, setTicked] = useState<ReadonlySet<string>>(new Set());
  const fitting = items.filter(({ words }) => words.toLowerCase().includes(typed.toLowerCase()));
  const idsOf = (wanted: string) => {
    const ids = items.filter(({ id, sort }) => sort === wanted && ticked.has(id)).map(({ id }) => id);
    return ids.length > 0 ? ids : undefined;
  };
  return (
    <FormDialog
      title={`Split ${payee.name}`}
      about="Tick what is somebody else’s. Future rows in the same words will follow."
      verb="Split"
      onSubmit={async ({ into = '' }) => {
        if (ticked.size === 0) throw new Error('Tick what should move.');
        const moved = { rows: idsOf('rows'), entries: idsOf('entries'), invoices: idsOf('invoices') };
        await submit('gl_split_payee', { payee: payee.id, into, ...moved });
      }}
      onClose={onClose}
    >
      <InputField label="Whose they are" name="into" list={names} required />
      <div className="form-lines">
        <div className="row">
          <input
            type="search"
            className="grow"
            aria-label="Find by words"
            placeholder="Find by words"
            onChange={({ target }) => setTyped(target.value.trim())}
          />
          <button
            type="button"
            className="button"
            onClick={() => setTicked(ticked.union(new Set(fitting.map(({ id }) => id))))}
          >
            Tick all {fitting.length.toLocaleString()}
          </button>
        </div>
        <div className="payee-items">
          {fitting.slice(0, MOST_SHOWN).map(({ id, date, words, amount, currency }) => (
            <label key={id} className="row">
              <input
                type="checkbox"
                checked={ticked.has(id)}
                onChange={() => setTicked(ticked.symmetricDifference(new Set([id])))}
              />
              <span className="quiet">{date && formatDate(date)}</span>
              <span className="grow clip">{words}</span>
              <span className="figure">{formatMoney(amount, currency)}</span>
            </label>
          ))}
        </div>
        <small>
          {ticked.size.toLocaleString()} ticked.{' '}
          {fitting.length > MOST_SHOWN &&
            `The first ${MOST_SHOWN} are shown; find the others by their words.`}
        </small>
      </div>
      <PayeeNames space={space} id={names} />
    </FormDialog>
  );
}
