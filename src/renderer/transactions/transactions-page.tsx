import './transactions.css';
import { List, SearchX } from 'lucide-react';
import { useState } from 'react';
import { BooksFrame, type BooksPageProps } from '../books/books-frame.tsx';
import { CategoryPicker } from '../books/category-picker.tsx';
import { KeyHints } from '../books/key-hints.tsx';
import { NothingYet } from '../books/nothing-yet.tsx';
import { codesOf, useChart } from '../books/records.ts';
import { useWrite } from '../books/use-write.tsx';
import { formatMoney } from '../format/money.ts';
import { count } from '../format/words.ts';
import { PayeeDialog } from '../payees/payee-dialog.tsx';
import { Empty } from '../ui/empty.tsx';
import { FilterBar } from './filter-bar.tsx';
import { focusOn } from './places.ts';
import { type Listing, useRows } from './rows.ts';
import { TransactionsTable } from './transactions-table.tsx';
import { useSelection } from './use-selection.ts';

const KEY_HINTS = {
  Return: 'category',
  V: 'vendor',
  N: 'note',
  S: 'split',
  M: 'match',
  O: 'original',
  Space: 'select',
  '/': 'search',
};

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
    focusOn('rows');
    if (await writer.write('purch_review_batch', { rows: coded })) selection.clear();
  }

  const [naming, setNaming] = useState(false);
  const nameSelected = () => setNaming(true);

  // The search box keeps its own text, so it is made anew.
  const [cleared, setCleared] = useState(0);
  const empty = Object.values({ ...filter, order: undefined }).some(Boolean) ? (
    <Empty icon={SearchX} title="No row fits" about="Try fewer words, or other filters.">
      <button className="button" onClick={() => (setFilter({}), setCleared(cleared + 1))}>
        Show every row
      </button>
    </Empty>
  ) : (
    <NothingYet
      space={space}
      icon={List}
      title="No transactions yet"
      about="Drop statements on this window, and their rows appear here."
    />
  );
  const actions = selection.ids.size > 0 && (
    <>
      <span>{count(selection.ids.size, 'row')} selected</span>
      <CategoryPicker
        label="Category for the selected rows"
        placeholder="Set their category"
        categories={accounts.map(({ name }) => name)}
        codes={codesOf(accounts)}
        onPick={(category) => void codeSelected(category)}
        onKeyDown={({ key }) => key === 'Escape' && focusOn('rows')}
      />
      <button className="button" onClick={nameSelected}>
        Set payee…
      </button>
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
      <FilterBar key={cleared} space={space} accounts={accounts} filter={filter} onChange={setFilter} />
      <TransactionsTable
        {...{ space, rows, filter, selection, accounts, writer, empty }}
        onNameSelected={nameSelected}
        onOrder={(order) => setFilter({ ...filter, order })}
      />
      <p className="page-foot row transaction-keys">
        <KeyHints hints={KEY_HINTS} />
      </p>
      {rows.totals && <Totals {...rows.totals} />}
      {receipt}
      {naming && (
        <PayeeDialog
          space={space}
          rows={selection.ids.size}
          onSubmit={(payee) =>
            writer.submit('gl_set_payee', { rows: [...selection.ids], payee }).then(selection.clear)
          }
          onClose={() => (setNaming(false), focusOn('rows'))}
        />
      )}
    </BooksFrame>
  );
}
