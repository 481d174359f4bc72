import { Download, Plus, ReceiptText } from 'lucide-react';
import { useState } from 'react';
import { BooksFrame, type BooksPageProps } from '../books/books-frame.tsx';
import { ReasonField } from '../books/fields.tsx';
import { ActionsHead, RowAction, RowActions } from '../books/row-actions.tsx';
import { useBooks } from '../books/use-books.ts';
import { useWrite } from '../books/use-write.tsx';
import { useSave } from '../exports/use-save.tsx';
import { formatMoney } from '../format/money.ts';
import { formatDate } from '../format/time.ts';
import { Empty } from '../ui/empty.tsx';
import { FormDialog } from '../ui/form-dialog.tsx';
import { PAGE_SIZE, Pager } from '../ui/pager.tsx';
import { Scroller } from '../ui/scroller.tsx';
import { BillDialog } from './bill-dialog.tsx';
import { type Bill, PayDialog } from './pay-dialog.tsx';

type Form = { kind: 'add' } | { kind: 'edit' | 'pay' | 'void'; bill: Bill };

const AGES = {
  current: 'not yet due',
  days_1_30: '1–30 days late',
  days_31_60: '31–60 days late',
  days_61_90: '61–90 days late',
  over_90: 'over 90 days late',
};

function Standing({ bill: { status, due_on, total, paid_by }, today }: { bill: Bill; today: string }) {
  if (status === 'void') return <span className="quiet">Void</span>;
  if (total < 0) return <span className="quiet">{status === 'open' ? 'Credit' : 'Credit, used'}</span>;
  const last = paid_by.at(-1);
  if (status === 'paid') return <span className="good">Paid {last && formatDate(last.date)}</span>;
  return due_on < today ? (
    <span className="bad">Was due {formatDate(due_on)}</span>
  ) : (
    `Due ${formatDate(due_on)}`
  );
}

export function BillsPage({ space }: BooksPageProps) {
  const [offset, setOffset] = useState(0);
  const { value: bills, problem } = useBooks(space, 'purch_bills', { offset, limit: PAGE_SIZE });
  const aging = useBooks(space, 'purch_payables_aging').value;
  const { submit, receipt } = useWrite(space);
  const saver = useSave(space);
  const [form, show] = useState<Form>();
  const shared = { space, onClose: () => show(undefined) };
  const unbilled = aging?.items.filter(({ id }) => !id) ?? [];

  const add = (
    <button className="button" onClick={() => show({ kind: 'add' })}>
      <Plus /> New bill
    </button>
  );
  return (
    <BooksFrame space={space} title="Bills" actions={add} problem={problem}>
      <Scroller>
        {bills?.count === 0 && aging?.count === 0 && (
          <Empty
            icon={ReceiptText}
            title="No bills yet"
            about="Drop a vendor’s invoice on this window, or type one with New bill."
          />
        )}
        {bills && aging && bills.count + aging.count > 0 && (
          <div className="records">
            {aging.totals.map((owed) => (
              <header key={owed.currency} className="records-head">
                <h2>{formatMoney(owed.total, owed.currency)} to pay</h2>
                <p className="quiet">
                  {(Object.keys(AGES) as (keyof typeof AGES)[])
                    .filter((age) => owed[age] !== 0)
                    .map((age) => `${formatMoney(owed[age], owed.currency)} ${AGES[age]}`)
                    .join(' · ')}
                </p>
              </header>
            ))}
            <table className="table records-table">
              <thead>
                <tr>
                  <th>Vendor</th>
                  <th className="spare" style={{ width: 130 }}>
                    Category
                  </th>
                  <th className="spare" style={{ width: 104 }}>
                    Date
                  </th>
                  <th style={{ width: 166 }}>Status</th>
                  <th className="figure" style={{ width: 96 }}>
                    Total
                  </th>
                  <th className="figure" style={{ width: 96 }}>
                    Open
                  </th>
                  <ActionsHead width={236} />
                </tr>
              </thead>
              <tbody>
                {bills.items.map((bill) => {
                  const { id, vendor, number, lines, date, status, total, open, currency, file, original } =
                    bill;
                  return (
                    <tr key={id}>
                      <td className="clip" title={[vendor, number].filter(Boolean).join(', ')}>
                        {vendor} {number && <small>{number}</small>}
                      </td>
                      <td className={bill.uncoded ? 'clip spare warn' : 'clip spare'}>
                        {[...new Set(lines.map(({ category }) => category))].join(', ')}
                      </td>
                      <td className="clip spare">{formatDate(date)}</td>
                      <td className="clip">
                        <Standing bill={bill} today={aging.as_of} />
                      </td>
                      <td className="figure">{formatMoney(total, currency)}</td>
                      <td className="figure">{open !== 0 && formatMoney(open, currency)}</td>
                      <RowActions>
                        {open > 0 && (
                          <RowAction label="Payment…" onClick={() => show({ kind: 'pay', bill })} />
                        )}
                        {status !== 'void' && !bill.locked && (
                          <RowAction label="Edit…" onClick={() => show({ kind: 'edit', bill })} />
                        )}
                        {status !== 'void' && bill.paid_by.length === 0 && (
                          <RowAction label="Void…" onClick={() => show({ kind: 'void', bill })} />
                        )}
                        {file && original && (
                          <button
                            className="button small"
                            aria-label="Save a copy…"
                            title="Save a copy of the original"
                            onClick={() => saver.saveKept(file, original)}
                          >
                            <Download />
                          </button>
                        )}
                      </RowActions>
                    </tr>
                  );
                })}
                {unbilled
                  .slice(0, offset === 0 ? PAGE_SIZE : 0)
                  .map(({ vendor, date, open, currency }, at) => (
                    <tr key={at}>
                      <td className="clip">{vendor}</td>
                      <td className="spare quiet">None</td>
                      <td className="clip spare">{formatDate(date)}</td>
                      <td className="clip quiet" colSpan={2}>
                        {open < 0 ? 'Paid with no bill' : 'Owed with no bill'}
                      </td>
                      <td className="figure">{formatMoney(open, currency)}</td>
                      <RowActions>{null}</RowActions>
                    </tr>
                  ))}
              </tbody>
            </table>
          </div>
        )}
      </Scroller>
      <Pager count={bills?.count ?? 0} offset={offset} onOffset={setOffset} />
      {receipt}
      {saver.notice}
      {form?.kind === 'add' && (
        <BillDialog
          {...shared}
          title="New bill"
          verb="Enter"
          onSubmit={(bill) => submit('purch_add_bill', bill)}
        />
      )}
      {form?.kind === 'edit' && (
        <BillDialog
          {...shared}
          title={`Change the bill from ${form.bill.vendor}`}
          verb="Save"
          bill={form.bill}
          onSubmit={(bill) => submit('purch_update_bill', { bill_id: form.bill.id, ...bill })}
        />
      )}
      {form?.kind === 'pay' && (
        <PayDialog
          {...shared}
          bill={form.bill}
          others={
            bills?.items.filter(
              ({ id, vendor, open }) => open > 0 && vendor === form.bill.vendor && id !== form.bill.id,
            ) ?? []
          }
          submit={submit}
        />
      )}
      {form?.kind === 'void' && (
        <FormDialog
          title={`Void the bill from ${form.bill.vendor}`}
          about="It is no longer owed, and no longer an expense. A locked period keeps its figures."
          verb="Void"
          onSubmit={({ reason = '' }) => submit('purch_void_bill', { bill_id: form.bill.id, reason })}
          onClose={shared.onClose}
        >
          <ReasonField required />
        </FormDialog>
      )}
    </BooksFrame>
  );
}
