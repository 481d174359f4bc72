import { Plus } from 'lucide-react';
import { useState } from 'react';
import { OpeningDialog } from '../accounts/account-dialogs.tsx';
import { BooksFrame, type BooksPageProps } from '../books/books-frame.tsx';
import { CategorySelect } from '../books/category-select.tsx';
import { byType, type ChartAccount, useChart } from '../books/records.ts';
import { ActionsHead, RowAction, RowActions } from '../books/row-actions.tsx';
import { useWrite, type Writer } from '../books/use-write.tsx';
import { openRows } from '../shell/navigation.ts';
import { Field } from '../ui/field.tsx';
import { FormDialog } from '../ui/form-dialog.tsx';
import { InPlace } from '../ui/in-place.tsx';
import { Scroller } from '../ui/scroller.tsx';
import { AddCategory } from './add-category.tsx';
import { PlaceFields, placeIn } from './place-fields.tsx';

type Asking = { kind: 'add' } | { kind: 'merge' | 'opening' | 'place'; account: ChartAccount };

type Nested = ChartAccount & { depth: number };

/** Each account before those under it. */
const nested = (accounts: ChartAccount[], parent?: string, depth = 0): Nested[] =>
  accounts
    .filter(({ parent_id }) => parent_id === parent)
    .flatMap((account) => [{ ...account, depth }, ...nested(accounts, account.id, depth + 1)]);

interface LineProps {
  space: string;
  account: Nested;
  kindTitle: string | undefined;
  write: Writer['write'];
  onAsk: (asking: Asking) => void;
}

function Line({ space, account, kindTitle, write, onAsk }: LineProps) {
  const { id, name, type, kind, depth, contra, built_in, posted_to } = account;
  const cell = (field: 'code' | 'name' | 'about', label: string) => (
    <td {...(field === 'name' ? { style: { paddingLeft: 6 + 18 * depth } } : { className: 'quiet' })}>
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
      <td>
        <button
          className="in-place clip quiet"
          title={`Kind and parent of ${name}`}
          onClick={() => onAsk({ kind: 'place', account })}
        >
          {kindTitle}
          {contra && ', contra'}
        </button>
      </td>
      {cell('about', 'Description')}
      <RowActions>
        {!kind && type !== 'income' && type !== 'expense' && (
          <RowAction label="Opening balance…" onClick={() => onAsk({ kind: 'opening', account })} />
        )}
        {!kind && !built_in && <RowAction label="Merge…" onClick={() => onAsk({ kind: 'merge', account })} />}
        {posted_to ? (
          <RowAction
            label="Rows"
            onClick={() => openRows(space, kind ? { account: name } : { category: name })}
          />
        ) : (
          !built_in && (
            <RowAction label="Delete" onClick={() => write('gl_delete_account', { account: id })} />
          )
        )}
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
                      <th style={{ width: 150 }}>Kind</th>
                      <th>What belongs in it</th>
                      <ActionsHead width={280} />
                    </tr>
                  </thead>
                  <tbody>
                    {nested(some).map((account) => (
                      <Line
                        key={account.id}
                        {...{ space, account, write }}
                        kindTitle={chart.subtypes.find(({ subtype }) => subtype === account.subtype)?.title}
                        onAsk={ask}
                      />
                    ))}
                  </tbody>
                </table>
              </section>
            ))}
        </div>
      </Scroller>
      {receipt}
      {asking?.kind === 'add' && (
        <AddCategory
          chart={chart}
          onSubmit={(category) => submit('gl_add_account', category)}
          onClose={onClose}
        />
      )}
      {asking?.kind === 'place' && chart && (
        <FormDialog
          title={`Kind and parent of ${asking.account.name}`}
          verb="Save"
          onSubmit={(filled) => {
            const { subtype, parent = '', contra = false } = placeIn(filled);
            return submit('gl_update_account', { account: asking.account.id, subtype, parent, contra });
          }}
          onClose={onClose}
        >
          <PlaceFields chart={chart} type={asking.account.type} account={asking.account} />
        </FormDialog>
      )}
      {asking?.kind === 'merge' && (
        <FormDialog
          title={`Merge ${asking.account.name}`}
          about="Its rows, rules and vendors go to the other category, and it leaves the chart."
          verb="Merge"
          onSubmit={({ into = '' }) => submit('purch_rename_category', { from: asking.account.id, to: into })}
          onClose={onClose}
        >
          <Field label="Into">
            {(control) => (
              <CategorySelect {...control} name="into" required accounts={alike(asking.account)} />
            )}
          </Field>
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
