import { Plus } from 'lucide-react';
import { useState } from 'react';
import { OpeningDialog } from '../accounts/account-dialogs.tsx';
import { BooksFrame, type BooksPageProps } from '../books/books-frame.tsx';
import { IntoField } from '../books/fields.tsx';
import { byType, type ChartAccount, useChart } from '../books/records.ts';
import { ActionsHead, RowAction, RowActions } from '../books/row-actions.tsx';
import { useWrite, type Writer } from '../books/use-write.tsx';
import { openRows } from '../shell/navigation.ts';
import { FormDialog } from '../ui/form-dialog.tsx';
import { InPlace } from '../ui/in-place.tsx';
import { Scroller } from '../ui/scroller.tsx';
import { AddCategory } from './add-category.tsx';

type Asking = { kind: 'add' } | { kind: 'merge' | 'opening'; account: ChartAccount };

interface LineProps {
  space: string;
  account: ChartAccount;
  write: Writer['write'];
  onAsk: (asking: Asking) => void;
}

function Line({ space, account, write, onAsk }: LineProps) {
  const { id, name, type, kind } = account;
  const cell = (field: 'code' | 'name' | 'about', label: string) => (
    <td className={field === 'name' ? undefined : 'quiet'}>
      <InPlace
        label={`${label} of ${name}`}
        value={account[field] ?? ''}
        onSave={(to) =>
          // A bank account has to stay known to its statements under its old name.
          void (kind && field === 'name'
            ? write('purch_update_account', { account_id: id, name: to })
            : write('gl_update_account', { account: id, [field]: to }))
        }
      />
    </td>
  );
  return (
    <tr>
      {cell('code', 'Code')}
      {cell('name', 'Name')}
      {cell('about', 'Description')}
      <RowActions>
        {!kind && type !== 'income' && type !== 'expense' && (
          <RowAction label="Opening balance…" onClick={() => onAsk({ kind: 'opening', account })} />
        )}
        {!kind && <RowAction label="Merge…" onClick={() => onAsk({ kind: 'merge', account })} />}
        <RowAction
          label="Rows"
          onClick={() => openRows(space, kind ? { account: name } : { category: name })}
        />
      </RowActions>
    </tr>
  );
}

export function ChartPage({ space }: BooksPageProps) {
  const { value: chart, problem } = useChart(space);
  const { submit, write, receipt } = useWrite(space);
  const [asking, ask] = useState<Asking>();
  const onClose = () => ask(undefined);
  const accounts = chart?.items ?? [];
  const alike = (account: ChartAccount) =>
    accounts.filter(({ id, type, kind }) => id !== account.id && type === account.type && !kind);

  const add = (
    <button className="button" onClick={() => ask({ kind: 'add' })}>
      <Plus /> Add a category
    </button>
  );
  return (
    <BooksFrame space={space} title="Chart of accounts" actions={add} problem={problem}>
      <Scroller>
        <div className="records">
          {chart &&
            byType(accounts).map(({ title, accounts: some }) => (
              <section key={title} aria-label={title}>
                <header className="records-head">
                  <h2>{title}</h2>
                </header>
                <table className="table records-table">
                  <thead>
                    <tr>
                      <th style={{ width: 84 }}>Code</th>
                      <th style={{ width: '27%' }}>Name</th>
                      <th>What belongs in it</th>
                      <ActionsHead width={270} />
                    </tr>
                  </thead>
                  <tbody>
                    {some.map((account) => (
                      <Line key={account.id} {...{ space, account, write }} onAsk={ask} />
                    ))}
                  </tbody>
                </table>
              </section>
            ))}
        </div>
      </Scroller>
      {receipt}
      {asking?.kind === 'add' && (
        <AddCategory onSubmit={(category) => submit('gl_add_account', category)} onClose={onClose} />
      )}
      {asking?.kind === 'merge' && (
        <FormDialog
          title={`Merge ${asking.account.name}`}
          about="Its rows, rules and vendors go to the other category, and it leaves the chart."
          verb="Merge"
          onSubmit={({ into = '' }) => submit('purch_rename_category', { from: asking.account.id, to: into })}
          onClose={onClose}
        >
          <IntoField options={alike(asking.account).map(({ name }) => [name, name])} />
        </FormDialog>
      )}
      {asking?.kind === 'opening' && chart && (
        <OpeningDialog
          account={asking.account}
          currency={chart.currency}
          hint={asking.account.type === 'liability' ? 'What is owed is positive.' : undefined}
          submit={submit}
          onClose={onClose}
        />
      )}
    </BooksFrame>
  );
}
