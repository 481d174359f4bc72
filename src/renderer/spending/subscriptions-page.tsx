import { Plus, Repeat } from 'lucide-react';
import { useState } from 'react';
import type { ToolItem } from '../../contract/books.ts';
import { requireAmount } from '../books/amounts.ts';
import { BooksFrame, type BooksPageProps } from '../books/books-frame.tsx';
import { NothingYet } from '../books/nothing-yet.tsx';
import { useChart } from '../books/records.ts';
import { ActionsHead, RowAction, RowActions } from '../books/row-actions.tsx';
import { useBooks } from '../books/use-books.ts';
import { useWrite } from '../books/use-write.tsx';
import { formatMoney } from '../format/money.ts';
import { formatDate } from '../format/time.ts';
import { openRows } from '../shell/navigation.ts';
import { FormDialog, InputField, MenuField } from '../ui/form-dialog.tsx';
import { Scroller } from '../ui/scroller.tsx';

const CADENCES = { monthly: 'Monthly', yearly: 'Yearly', quarterly: 'Quarterly', weekly: 'Weekly' };

/** The one thing about it that most deserves a look. */
function remarkOn({
  derived_status,
  charged_since_it_ended,
  missed,
  price_changes,
}: ToolItem<'purch_subscriptions'>) {
  const [since, miss, change] = [charged_since_it_ended?.at(-1), missed?.at(-1), price_changes?.at(-1)];
  if (since) return `Ended, yet charged on ${formatDate(since)}`;
  if (derived_status !== 'active') return derived_status === 'ended' ? 'Ended' : 'No longer charged';
  if (change && change.date > (miss ?? '')) return `Was ${change.from} until ${formatDate(change.date)}`;
  return miss && `No charge around ${formatDate(miss)}`;
}

export function SubscriptionsPage({ space }: BooksPageProps) {
  const { value, problem } = useBooks(space, 'purch_subscriptions', { limit: 1000 });
  const home = useChart(space).value?.currency;
  const { submit, write, receipt } = useWrite(space);
  const [adding, setAdding] = useState(false);
  const monthly = value?.monthly_equivalent
    .map(({ amount, currency }) => formatMoney(amount, currency))
    .join(' and ');
  const add = (
    <button className="button" onClick={() => setAdding(true)}>
      <Plus /> Add a subscription
    </button>
  );
  return (
    <BooksFrame space={space} title="Subscriptions" actions={add} problem={problem}>
      <Scroller>
        {value?.items.length === 0 ? (
          <NothingYet
            space={space}
            icon={Repeat}
            title="No subscriptions yet"
            about="Charges that come back at a steady rhythm appear here once they are imported and reviewed."
          />
        ) : (
          value && (
            <div className="records">
              <section>
                <header className="records-head">
                  <h2>{monthly ? `${monthly} a month` : 'None is running'}</h2>
                </header>
                <table className="table records-table">
                  <thead>
                    <tr>
                      <th>Vendor</th>
                      <th className="figure" style={{ width: 92 }}>
                        Amount
                      </th>
                      <th style={{ width: 80 }}>Billed</th>
                      <th className="spare" style={{ width: 104 }}>
                        Last charged
                      </th>
                      <th style={{ width: 104 }}>Next</th>
                      <th style={{ width: '22%' }}>Remark</th>
                      <ActionsHead width={106} />
                    </tr>
                  </thead>
                  <tbody>
                    {value.items.map((one) => (
                      <tr key={one.id} className={one.derived_status === 'active' ? '' : 'quiet'}>
                        <td>
                          <button
                            className="text-link"
                            onClick={() => openRows(space, { vendor: one.vendor })}
                          >
                            {one.vendor}
                          </button>
                        </td>
                        <td className="figure">{formatMoney(one.amount, one.currency)}</td>
                        <td>{CADENCES[one.cadence]}</td>
                        <td className="spare">{one.last_charged && formatDate(one.last_charged)}</td>
                        <td>{one.next_expected && formatDate(one.next_expected)}</td>
                        <td className="clip quiet" title={remarkOn(one)}>
                          {remarkOn(one)}
                        </td>
                        <RowActions>
                          {one.derived_status !== 'ended' && (
                            <RowAction
                              label="Mark ended"
                              onClick={() =>
                                void write('purch_end_subscription', {
                                  subscription_id: one.id,
                                  reason: 'Ended by hand',
                                })
                              }
                            />
                          )}
                        </RowActions>
                      </tr>
                    ))}
                  </tbody>
                </table>
              </section>
            </div>
          )
        )}
      </Scroller>
      {receipt}
      {adding && home && (
        <FormDialog
          title="Add a subscription"
          about="For one that the statements do not show yet."
          verb="Add"
          onSubmit={async ({ vendor = '', cadence, amount, start }) =>
            submit('purch_declare_subscription', {
              vendor,
              cadence: cadence as keyof typeof CADENCES,
              start,
              amount: requireAmount(amount, home),
            })
          }
          onClose={() => setAdding(false)}
        >
          <InputField label="Vendor" name="vendor" required />
          <InputField label={`Amount in ${home}`} name="amount" inputMode="decimal" required />
          <MenuField label="Billed" name="cadence" options={Object.entries(CADENCES)} />
          <InputField label="First charge" name="start" type="date" />
        </FormDialog>
      )}
    </BooksFrame>
  );
}
