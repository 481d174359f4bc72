import './invoices.css';
import { Plus } from 'lucide-react';
import { useState } from 'react';
import { BooksFrame, type BooksPageProps } from '../books/books-frame.tsx';
import { useChart } from '../books/records.ts';
import { useBooks } from '../books/use-books.ts';
import { useWrite } from '../books/use-write.tsx';
import { CustomersView } from './customers-view.tsx';
import { NewDraftForm } from './draft-form.tsx';
import { CompanyForm } from './invoice-forms.tsx';
import { InvoicesView } from './invoices-view.tsx';
import { PaymentsView } from './payments-view.tsx';

const VIEWS = ['All invoices', 'Payments', 'Customers'] as const;

export function InvoicesPage({ space }: BooksPageProps) {
  const { value: company, problem } = useBooks(space, 'core_company_profile');
  const home = useChart(space).value?.currency;
  const { submit, receipt } = useWrite(space);
  const [view, setView] = useState<(typeof VIEWS)[number]>('All invoices');
  const [form, show] = useState<'company' | 'draft'>();
  const shared = { submit, onClose: () => show(undefined) };

  const actions = (
    <>
      <button className="button" onClick={() => show('company')}>
        Business details…
      </button>
      <button
        className="button"
        disabled={!company?.currency}
        onClick={() => (setView('All invoices'), show('draft'))}
      >
        <Plus /> New invoice
      </button>
    </>
  );
  return (
    <BooksFrame space={space} title="Invoices" actions={actions} problem={problem}>
      <div className="tool-bar">
        <div className="segments">
          {VIEWS.map((one) => (
            <button key={one} className="button" aria-pressed={one === view} onClick={() => setView(one)}>
              {one}
            </button>
          ))}
        </div>
      </div>
      {view === 'All invoices' && <InvoicesView space={space} submit={submit} company={company} />}
      {view === 'Payments' && <PaymentsView space={space} submit={submit} />}
      {view === 'Customers' && <CustomersView space={space} submit={submit} />}
      {receipt}
      {form === 'company' && company && (
        <CompanyForm company={{ name: space, currency: home, ...company }} {...shared} />
      )}
      {form === 'draft' && company?.currency && (
        <NewDraftForm space={space} company={company} currency={company.currency} {...shared} />
      )}
    </BooksFrame>
  );
}
