import type { Receipt } from '../books/records.ts';
import { ActionsHead, RowAction, RowActions } from '../books/row-actions.tsx';
import type { Saver } from '../exports/use-save.tsx';
import { formatMoney } from '../format/money.ts';
import { formatDate } from '../format/time.ts';

/** They are added on Import or in a conversation, and belong to the books. */
export function Receipts({ receipts, saver }: { receipts: Receipt[]; saver: Saver }) {
  return (
    <section aria-label="Receipts">
      <header className="records-head">
        <h2>Receipts</h2>
      </header>
      <table className="table records-table">
        <thead>
          <tr>
            <th style={{ width: 120 }}>Date</th>
            <th>Vendor and file</th>
            <th className="figure" style={{ width: 116 }}>
              Total
            </th>
            <th className="figure" style={{ width: 124 }}>
              Row
            </th>
            <ActionsHead width={130} />
          </tr>
        </thead>
        <tbody>
          {receipts.map(({ id, name, date, vendor, total, currency, transaction_id, original }) => (
            <tr key={id}>
              <td>{formatDate(date)}</td>
              <td className="clip" title={name}>
                {vendor} <small>{name}</small>
              </td>
              <td className="figure">{formatMoney(total, currency)}</td>
              <td className={transaction_id ? 'figure good' : 'figure quiet'}>
                {transaction_id ? 'Matched' : 'None yet'}
              </td>
              <RowActions>
                {original && (
                  <RowAction label="Save a copy…" onClick={() => saver.saveKept(name, original)} />
                )}
              </RowActions>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
