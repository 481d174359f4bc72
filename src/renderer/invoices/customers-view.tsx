import { Users } from 'lucide-react';
import { useState } from 'react';
import type { ToolItem } from '../../contract/books.ts';
import { ActionsHead, RowAction, RowActions } from '../books/row-actions.tsx';
import { useBooks } from '../books/use-books.ts';
import { Empty } from '../ui/empty.tsx';
import { type Filled, FormDialog, InputField } from '../ui/form-dialog.tsx';
import { PAGE_SIZE, Pager } from '../ui/pager.tsx';
import { Problem } from '../ui/problem.tsx';
import { Scroller } from '../ui/scroller.tsx';
import type { FormProps, ViewProps } from './invoice.ts';

type Customer = ToolItem<'core_customers'>;

function CustomerForm({ customer, submit, onClose }: FormProps & { customer: Customer }) {
  const save = ({ name, address = '', email = '', tax_id = '', days = '0' }: Filled) =>
    submit('core_update_customer', {
      customer_id: customer.id,
      name,
      address,
      email,
      tax_id,
      terms: Number(days) > 0 ? `net${Number(days)}` : 'immediate',
    });
  return (
    <FormDialog
      title={`Correct ${customer.name}`}
      about="Drafts and new invoices take these details. An issued invoice keeps those that it was issued with."
      verb="Save"
      onSubmit={save}
      onClose={onClose}
    >
      <InputField label="Name" name="name" required defaultValue={customer.name} />
      <InputField label="Billing address" name="address" defaultValue={customer.address ?? ''} />
      <InputField label="Email" name="email" defaultValue={customer.email ?? ''} />
      <InputField label="Tax ID" name="tax_id" defaultValue={customer.tax_id ?? ''} />
      <InputField
        label="Days to pay"
        name="days"
        type="number"
        min={0}
        max={999}
        required
        defaultValue={customer.days_to_pay}
      />
    </FormDialog>
  );
}

export function CustomersView({ space, submit }: ViewProps) {
  const [offset, setOffset] = useState(0);
  const { value: customers, problem } = useBooks(space, 'core_customers', { offset, limit: PAGE_SIZE });
  const [editing, edit] = useState<Customer>();
  return (
    <>
      <Problem text={problem} />
      <Scroller>
        {customers?.count === 0 && (
          <Empty
            icon={Users}
            title="No customers yet"
            about="A customer is added with their first invoice."
          />
        )}
        {customers && customers.count > 0 && (
          <div className="records">
            <table className="table records-table" aria-label="Customers">
              <thead>
                <tr>
                  <th>Name</th>
                  <th>Billing address</th>
                  <th className="spare">Email</th>
                  <th className="figure" style={{ width: 100 }}>
                    Days to pay
                  </th>
                  <ActionsHead width={90} />
                </tr>
              </thead>
              <tbody>
                {customers.items.map((customer) => (
                  <tr key={customer.id}>
                    <td className="clip">{customer.name}</td>
                    <td className="clip">{customer.address}</td>
                    <td className="clip spare">{customer.email}</td>
                    <td className="figure">{customer.days_to_pay}</td>
                    <RowActions standing>
                      <RowAction label="Edit…" onClick={() => edit(customer)} />
                    </RowActions>
                  </tr>
                ))}
              </tbody>
            </table>
          </div>
        )}
      </Scroller>
      <Pager count={customers?.count ?? 0} offset={offset} onOffset={setOffset} />
      {editing && <CustomerForm customer={editing} submit={submit} onClose={() => edit(undefined)} />}
    </>
  );
}
