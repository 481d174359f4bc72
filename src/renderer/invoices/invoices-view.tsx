import { FileText } from 'lucide-react';
import { useState } from 'react';
import { ActionsHead, RowAction, RowActions } from '../books/row-actions.tsx';
import { useBooks } from '../books/use-books.ts';
import { useSave } from '../exports/use-save.tsx';
import { formatMoney } from '../format/money.ts';
import { formatDate } from '../format/time.ts';
import { Empty } from '../ui/empty.tsx';
import { PAGE_SIZE, Pager } from '../ui/pager.tsx';
import { Problem } from '../ui/problem.tsx';
import { Scroller } from '../ui/scroller.tsx';
import { EditDraftForm } from './draft-form.tsx';
import { IssueForm, PaymentForm, VoidForm } from './invoice-forms.tsx';
import type { Company, Invoice, Payment, ViewProps } from './invoice.ts';
import { PAYMENT_FORMS } from './payment-forms.tsx';

type Form =
  | { kind: 'apply' | 'refund'; payment: Payment }
  | { kind: 'edit' | 'issue' | 'payment' | 'void'; invoice: Invoice };

function Standing({ invoice: { status, due_on }, today }: { invoice: Invoice; today: string }) {
  if (status === 'paid') return <span className="good">Paid</span>;
  if (status !== 'issued' || !due_on)
    return <span className="quiet">{status === 'draft' ? 'Draft' : 'Void'}</span>;
  return due_on < today ? (
    <span className="bad">Was due {formatDate(due_on)}</span>
  ) : (
    `Due ${formatDate(due_on)}`
  );
}

export function InvoicesView({ space, submit, company }: ViewProps & { company: Company | undefined }) {
  const [offset, setOffset] = useState(0);
  const { value: invoices, problem } = useBooks(space, 'solo_invoices', {
    offset,
    limit: PAGE_SIZE,
  });
  const owed = useBooks(space, 'solo_outstanding', { limit: 1 }).value;
  const credits = useBooks(space, 'solo_payments', { unapplied: true }).value?.items ?? [];
  const { saveInvoice, notice } = useSave(space);
  const [form, show] = useState<Form>();
  const shared = { submit, onClose: () => show(undefined) };

  const CreditForm = form && 'payment' in form && PAYMENT_FORMS[form.kind];
  return (
    <>
      <Problem text={problem} />
      <Scroller>
        {invoices?.count === 0 && (
          <Empty
            icon={FileText}
            title="No invoices yet"
            about={
              company?.currency
                ? 'Start one with New invoice.'
                : 'Fill in the business details, and you can write the first.'
            }
          />
        )}
        {owed && invoices && invoices.count > 0 && (
          <div className="records">
            {owed.by_currency.map(({ currency, open, by_age }) => (
              <header key={currency} className="records-head">
                <h2>{formatMoney(open, currency)} owed</h2>
                <p className="quiet">
                  {by_age
                    .filter((one) => one.open > 0)
                    .map(
                      (one) =>
                        `${formatMoney(one.open, currency)} ${one.age === 'current' ? 'not yet due' : `${one.age} days late`}`,
                    )
                    .join(' · ')}
                </p>
              </header>
            ))}
            {credits.length > 0 && (
              <section aria-label="Credits">
                {credits.map((payment) => (
                  <p key={payment.id} className="records-head row">
                    <span className="grow clip">
                      {payment.customer} has a credit of {formatMoney(payment.unapplied, payment.currency)},
                      from {formatDate(payment.received_at)}.
                    </span>
                    <RowAction label="Apply…" onClick={() => show({ kind: 'apply', payment })} />
                    <RowAction label="Refund…" onClick={() => show({ kind: 'refund', payment })} />
                  </p>
                ))}
              </section>
            )}
            <table className="table records-table">
              <thead>
                <tr>
                  <th style={{ width: 92 }}>Number</th>
                  <th>Customer</th>
                  <th className="spare" style={{ width: 104 }}>
                    Issued
                  </th>
                  <th style={{ width: 166 }}>Status</th>
                  <th className="figure" style={{ width: 96 }}>
                    Total
                  </th>
                  <th className="figure" style={{ width: 96 }}>
                    Open
                  </th>
                  <ActionsHead width={260} />
                </tr>
              </thead>
              <tbody>
                {invoices.items.map((invoice) => {
                  const {
                    id: invoice_id,
                    number,
                    customer,
                    issued_on,
                    status,
                    total,
                    open,
                    currency,
                  } = invoice;
                  return (
                    <tr key={invoice_id}>
                      <td className="clip">{number}</td>
                      <td className="clip" title={customer}>
                        {customer}
                      </td>
                      <td className="clip spare">{issued_on && formatDate(issued_on)}</td>
                      <td className="clip">
                        <Standing invoice={invoice} today={owed.as_of} />
                      </td>
                      <td className="figure">{formatMoney(total, currency)}</td>
                      <td className="figure">{open > 0 && formatMoney(open, currency)}</td>
                      <RowActions standing>
                        {status === 'draft' && (
                          <>
                            <RowAction label="Edit…" onClick={() => show({ kind: 'edit', invoice })} />
                            <RowAction label="Issue…" onClick={() => show({ kind: 'issue', invoice })} />
                          </>
                        )}
                        {status === 'issued' && (
                          <RowAction label="Payment…" onClick={() => show({ kind: 'payment', invoice })} />
                        )}
                        {(status === 'draft' || open === total) && (
                          <RowAction label="Void…" onClick={() => show({ kind: 'void', invoice })} />
                        )}
                        <RowAction label="PDF…" onClick={() => saveInvoice(invoice_id)} />
                      </RowActions>
                    </tr>
                  );
                })}
              </tbody>
            </table>
          </div>
        )}
      </Scroller>
      <Pager count={invoices?.count ?? 0} offset={offset} onOffset={setOffset} />
      {notice}
      {CreditForm && <CreditForm space={space} payment={form.payment} {...shared} />}
      {form?.kind === 'edit' && company && (
        <EditDraftForm space={space} company={company} invoice={form.invoice} {...shared} />
      )}
      {form?.kind === 'issue' && <IssueForm invoice={form.invoice} {...shared} />}
      {form?.kind === 'payment' && <PaymentForm invoice={form.invoice} {...shared} />}
      {form?.kind === 'void' && <VoidForm invoice={form.invoice} {...shared} />}
    </>
  );
}
