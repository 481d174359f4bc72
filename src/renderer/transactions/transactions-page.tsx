import './transactions.css';
import { useState } from 'react';
import { BooksFrame, type BooksPageProps } from '../books/books-frame.tsx';
import { CategoryPicker } from '../books/category-picker.tsx';
import { useChart } from '../books/records.ts';
import { useWrite } from '../books/use-write.tsx';
import { formatMoney } from '../format/money.ts';
import { count } from '../format/words.ts';
import { FilterBar } from './filter-bar.tsx';
import { type Listing, useRows } from './rows.ts';
import { TransactionsTable } from './transactions-table.tsx';
import { useSelection } from './use-selection.ts';

function Totals({ count: rows, unreviewed, spend_by_currency }: Listing) {
  return (
    <p className="page-foot row">
      <span className="grow clip">
        {count(rows, 'row')}, {unreviewed ? unreviewed.toLocaleString() : 'none'} to review
      </span>
      {spend_by_currency.map(({ currency, money_in, money_out }) => (
        <span key={currency} className="figure">
          In {formatMoney(money_in, currency)} · Out {formatMoney(money_out, currency)} · Net{' '}
          {formatMoney(money_in - money_out, currency)}
        </span>
      ))}
    </p>
  );
}

export function TransactionsPage({ space, filter: opening = {} }: BooksPageProps) {
  const [filter, setFilter] = useState(opening);
  const rows = useRows(space, filter);
  const selection = useSelection(space, filter);
  const { receipt, ...writer } = useWrite(space);
  const accounts = useChart(space).value?.items ?? [];

  async function codeSelected(category: string) {
    const coded = [...selection.ids].map((transaction_id) => ({ transaction_id, category, always: false }));
    if (await writer.write('purch_review_batch', { rows: coded })) selection.clear();
  }

  const actions = selection.ids.size > 0 && (
    <>
      <span>{count(selection.ids.size, 'row')} selected</span>
      <CategoryPicker
        label="Category for the selected rows"
        placeholder="Set their category"
        categories={accounts.map(({ name }) => name)}
        onPick={(category) => void codeSelected(category)}
      />
      <button className="button" onClick={selection.clear}>
        Deselect
      </button>
    </>
  );
  return (
    <BooksFrame
      space={space}
      title="Transactions"
      actions={actions}
      problem={rows.problem ?? selection.problem}
    >
      <FilterBar space={space} accounts={accounts} filter={filter} onChange={setFilter} />
      <TransactionsTable {...{ space, rows, filter, selection, accounts, writer }} />
      {rows.totals && <Totals {...rows.totals} />}
      {receipt}
    </BooksFrame>
  );
}
