// Saying which payments and invoices a row of a statement is, or that it is not those.
import './invoices.css';
import { useState } from 'react';
import type { ToolOutput } from '../../contract/books.ts';
import { requireAmount, totalTyped } from '../books/amounts.ts';
import { useBooks } from '../books/use-books.ts';
import { decimalsOf, formatAmount, formatMoney } from '../format/money.ts';
import { formatDate } from '../format/time.ts';
import { FormDialog } from '../ui/form-dialog.tsx';
import { Problem } from '../ui/problem.tsx';
import type { FormProps } from './invoice.ts';

type Props = FormProps & { found: ToolOutput<'rec_candidates'> };

const rowWords = ({ found: { row } }: Props) =>
  `${formatMoney(row.amount, row.currency)} of ${formatDate(row.date)}`;

function UnmatchForm(props: Props) {
  const { row, matched } = props.found;
  return (
    <FormDialog
      title={`Unmatch ${rowWords(props)}?`}
      about="The row goes back to Review. A payment that was recorded from it is voided, and any other waits for its deposit again."
      verb="Unmatch"
      onSubmit={() => props.submit('rec_unmatch', { match_id: row.id, reason: 'Unmatched by hand' })}
      onClose={props.onClose}
    >
      <div className="form-lines">
        {matched.map(({ item, customer, date, amount }) => (
          <div key={item} className="row">
            <span className="grow clip">{customer}</span>
            <span className="quiet">{formatDate(date)}</span>
            <span className="figure">{formatMoney(amount, row.currency)}</span>
          </div>
        ))}
      </div>
    </FormDialog>
  );
}

function MatchForm(props: Props) {
  const { row, items, likeliest } = props.found;
  const { currency } = row;
  const figure = (minor: number) => formatAmount(minor, decimalsOf(currency));
  // What is typed for each item that is ticked.
  const [chosen, choose] = useState<Partial<Record<string, string>>>(
    Object.fromEntries(likeliest?.items.map(({ item, amount }) => [item, figure(amount)]) ?? []),
  );
  const [fee, setFee] = useState(likeliest?.fee ? figure(likeliest.fee) : '');
  const ticked = items.filter(({ item }) => chosen[item] !== undefined);
  const gross = totalTyped(
    ticked.map(({ item }) => chosen[item]!),
    currency,
  );
  const left = row.amount - gross + totalTyped([fee], currency);

  async function save() {
    if (ticked.length === 0) throw new Error('Tick the payments or invoices that this row is.');
    await props.submit('rec_match', {
      transaction_id: row.id,
      items: ticked.map(({ item, kind }) => ({
        item,
        amount: kind === 'invoice' ? requireAmount(chosen[item], currency) : undefined,
      })),
      fee: requireAmount(fee, currency),
      reason: 'Matched by hand',
    });
  }
  return (
    <FormDialog
      title={`Match ${rowWords(props)}`}
      about={row.description}
      verb="Match"
      onSubmit={save}
      onClose={props.onClose}
    >
      <div className="form-lines match-items">
        {items.length === 0 && <p className="quiet">No payment waits for a row, and no invoice is open.</p>}
        {items.map(({ item, kind, customer, date, invoices, amount }) => {
          const what = kind === 'invoice' ? `Invoice ${invoices[0]}` : amount < 0 ? 'Refund' : 'Payment';
          return (
            <div key={item} className="row">
              <label className="row grow">
                <input
                  type="checkbox"
                  checked={chosen[item] !== undefined}
                  onChange={({ target }) =>
                    choose({ ...chosen, [item]: target.checked ? figure(amount) : undefined })
                  }
                />
                <span className="grow clip">{customer}</span>
                <span className="quiet clip">
                  {what}, {formatDate(date)}
                </span>
              </label>
              <input
                className="figure"
                aria-label={`Amount of ${what}, ${customer}`}
                disabled={kind === 'payment' || chosen[item] === undefined}
                value={chosen[item] ?? figure(amount)}
                onChange={({ target }) => choose({ ...chosen, [item]: target.value })}
              />
            </div>
          );
        })}
      </div>
      <div className="form-lines match-rest">
        <div className="row">
          <output className={left === 0 ? 'grow good' : 'grow warn'}>
            {left === 0
              ? 'It adds up'
              : `${formatMoney(Math.abs(left), currency)} ${left > 0 ? 'left over' : 'too much'}`}
          </output>
          <label className="row">
            Fee kept from it
            <input className="figure" value={fee} onChange={({ target }) => setFee(target.value)} />
          </label>
        </div>
      </div>
    </FormDialog>
  );
}

export function MatchDialog({ space, rowId, ...form }: FormProps & { space: string; rowId: string }) {
  const { value, problem } = useBooks(space, 'rec_candidates', { transaction_id: rowId });
  // The dialog stays as it opened, since its own write would otherwise turn it into the other one.
  const [found, keep] = useState(value);
  if (value && !found) keep(value);
  if (!found) return <Problem text={problem} />;
  return found.matched.length > 0 ? (
    <UnmatchForm found={found} {...form} />
  ) : (
    <MatchForm found={found} {...form} />
  );
}
