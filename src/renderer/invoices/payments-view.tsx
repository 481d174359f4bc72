import { Banknote } from 'lucide-react';
import { useState } from 'react';
import { ActionsHead, RowAction, RowActions } from '../books/row-actions.tsx';
import { useBooks } from '../books/use-books.ts';
import { formatMoney } from '../format/money.ts';
import { formatDate } from '../format/time.ts';
import { Empty } from '../ui/empty.tsx';
import { PAGE_SIZE, Pager } from '../ui/pager.tsx';
import { Problem } from '../ui/problem.tsx';
import { Scroller } from '../ui/scroller.tsx';
import type { Payment, ViewProps } from './invoice.ts';
import { PAYMENT_FORMS } from './payment-forms.tsx';

type Kind = keyof typeof PAYMENT_FORMS;

function Purpose({ payment: { kind, invoices, unapplied, currency, void_reason } }: { payment: Payment }) {
  if (void_reason) return <span className="quiet">Void: {void_reason}</span>;
  if (kind !== 'payment') return kind === 'refund' ? 'Refund' : 'Returned by the bank';
  return (
    <>
      {unapplied > 0 && <span className="warn">{formatMoney(unapplied, currency)} credit </span>}
      {invoices.join(', ')}
    </>
  );
}

function actionsFor({ kind, unapplied, invoices, deposit, void_reason }: Payment) {
  const all: [Kind, string, boolean][] = [
    ['deposit', deposit ? 'Unmatch…' : 'Match…', true],
    ['apply', 'Apply…', unapplied > 0],
    ['refund', 'Refund…', unapplied > 0],
    ['unapply', 'Unapply…', invoices.length > 0],
    ['return', 'Returned…', kind === 'payment' && (unapplied > 0 || invoices.length > 0)],
    ['void', 'Void…', true],
  ];
  return void_reason ? [] : all.filter(([, , can]) => can);
}

export function PaymentsView({ space, submit }: ViewProps) {
  const [offset, setOffset] = useState(0);
  const { value: payments, problem } = useBooks(space, 'solo_payments', { offset, limit: PAGE_SIZE });
  const [form, show] = useState<{ kind: Kind; payment: Payment }>();
  const Form = form && PAYMENT_FORMS[form.kind];
  return (
    <>
      <Problem text={problem} />
      <Scroller>
        {payments?.count === 0 && (
          <Empty
            icon={Banknote}
            title="No payments yet"
            about="Record one on its invoice, or accept its deposit in Review."
          />
        )}
        {payments && payments.count > 0 && (
          <div className="records">
            <table className="table records-table payments" aria-label="Payments">
              <thead>
                <tr>
                  <th style={{ width: 120 }}>Date</th>
                  <th>Customer</th>
                  <th>For</th>
                  <th className="figure" style={{ width: 104 }}>
                    Amount
                  </th>
                  <th style={{ width: 110 }}>At the bank</th>
                  <ActionsHead width={8} />
                </tr>
              </thead>
              <tbody>
                {payments.items.map((payment) => (
                  <tr key={payment.id}>
                    <td className="clip">{formatDate(payment.received_at)}</td>
                    <td className="clip" title={payment.reference}>
                      {payment.customer}
                    </td>
                    <td className="clip">
                      <Purpose payment={payment} />
                    </td>
                    <td className="figure">{formatMoney(payment.amount, payment.currency)}</td>
                    <td className="clip">
                      {payment.deposit
                        ? 'Matched'
                        : !payment.void_reason && <span className="quiet">Not yet</span>}
                    </td>
                    <RowActions>
                      {actionsFor(payment).map(([kind, label]) => (
                        <RowAction key={kind} label={label} onClick={() => show({ kind, payment })} />
                      ))}
                    </RowActions>
                  </tr>
                ))}
              </tbody>
            </table>
          </div>
        )}
      </Scroller>
      <Pager count={payments?.count ?? 0} offset={offset} onOffset={setOffset} />
      {Form && <Form space={space} payment={form.payment} submit={submit} onClose={() => show(undefined)} />}
    </>
  );
}
