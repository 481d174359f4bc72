import './payees.css';
import { Users } from 'lucide-react';
import { useState } from 'react';
import type { ToolItem } from '../../contract/books.ts';
import { BooksFrame, type BooksPageProps } from '../books/books-frame.tsx';
import { IntoField } from '../books/fields.tsx';
import { NothingYet } from '../books/nothing-yet.tsx';
import { ActionsHead, RowAction, RowActions } from '../books/row-actions.tsx';
import { useWrite, type Writer } from '../books/use-write.tsx';
import { formatMoney } from '../format/money.ts';
import { count } from '../format/words.ts';
import { openRows } from '../shell/navigation.ts';
import { FormDialog } from '../ui/form-dialog.tsx';
import { InPlace } from '../ui/in-place.tsx';
import { useVirtualRows } from '../ui/use-virtual-rows.ts';
import { DetailsDialog, taxIdWords } from './details-dialog.tsx';
import { usePayees } from './payee-names.tsx';
import { SplitPayee } from './split-payee.tsx';
import { daysOf, YearMenu } from './year-menu.tsx';

const ROW_HEIGHT = 30;

type Payee = ToolItem<'gl_payees'>;
type Asking = { kind: 'details' | 'merge' | 'split'; payee: Payee };

interface LineProps {
  space: string;
  payee: Payee;
  year: number | undefined;
  write: Writer['write'];
  onAsk: (asking: Asking) => void;
}

function Line({ space, payee, year, write, onAsk }: LineProps) {
  const { id, name, customer_id, rows, by_currency, details, merged_into } = payee;
  const known = merged_into
    ? `Merged into ${merged_into}`
    : [customer_id && 'Customer', details.w9_on_file && 'W-9', taxIdWords(details)]
        .filter(Boolean)
        .join(' · ');
  const flow = (way: 'money_out' | 'money_in') => {
    const words = by_currency
      .flatMap((one) => (one[way] ? formatMoney(one[way], one.currency) : []))
      .join(', ');
    return (
      <td className="figure clip" title={words}>
        {words}
      </td>
    );
  };
  return (
    <tr style={{ height: ROW_HEIGHT }}>
      <td>
        <InPlace
          label={`Rename ${name}`}
          value={name}
          onSave={(to) => void write('gl_update_payee', { payee: id, name: to })}
        />
      </td>
      <td className="quiet clip" title={known}>
        {known}
      </td>
      <td className="figure">
        {rows > 0 && (
          <button
            className="text-link"
            title={`Show the rows of ${name}`}
            onClick={() => openRows(space, { vendor: name, ...daysOf(year) })}
          >
            {rows.toLocaleString()}
          </button>
        )}
      </td>
      {flow('money_out')}
      {flow('money_in')}
      <RowActions>
        {!merged_into && <RowAction label="Details…" onClick={() => onAsk({ kind: 'details', payee })} />}
        <RowAction label="Merge…" onClick={() => onAsk({ kind: 'merge', payee })} />
        <RowAction label="Split…" onClick={() => onAsk({ kind: 'split', payee })} />
      </RowActions>
    </tr>
  );
}

export function PayeesPage({ space }: BooksPageProps) {
  const [year, setYear] = useState<number>();
  const { value, problem } = usePayees(space, daysOf(year));
  const { submit, write, receipt } = useWrite(space);
  const [typed, setTyped] = useState('');
  const [asking, ask] = useState<Asking>();
  const onClose = () => ask(undefined);
  const all = value?.items ?? [];
  const shown = all.filter(
    ({ name, rows, entries }) =>
      (!year || rows + entries > 0) && name.toLowerCase().includes(typed.toLowerCase()),
  );
  const { scroller, indexes, above, below } = useVirtualRows(shown.length, ROW_HEIGHT);
  const unnamed = value?.rows_without_payee ?? 0;

  return (
    <BooksFrame space={space} title="Payees" problem={problem}>
      <search className="tool-bar payees-bar">
        <input
          type="search"
          aria-label="Search payees"
          placeholder="Search"
          onChange={({ target }) => setTyped(target.value.trim())}
        />
        {unnamed > 0 && (
          <button
            className="text-link"
            onClick={() => openRows(space, { payee_id: 'none', ...daysOf(year) })}
          >
            {count(unnamed, 'row')} with no payee
          </button>
        )}
        <YearMenu years={value?.years ?? []} year={year} none="All years" onChange={setYear} />
      </search>
      <div className="scroller" ref={scroller}>
        {value && all.length === 0 ? (
          <NothingYet
            space={space}
            icon={Users}
            title="No payees yet"
            about="Whom the rows paid, and who paid them, appear here."
          />
        ) : (
          <table className="table records-table long-table" aria-label="Payees">
            <thead>
              <tr>
                <th>Name</th>
                <th style={{ width: '18%' }}>Details</th>
                <th className="figure" style={{ width: 56 }}>
                  Rows
                </th>
                <th className="figure" style={{ width: 112 }}>
                  Money out
                </th>
                <th className="figure" style={{ width: 112 }}>
                  Money in
                </th>
                <ActionsHead width={230} />
              </tr>
            </thead>
            <tbody>
              {above > 0 && <tr aria-hidden style={{ height: above }} />}
              {indexes.map((index) => (
                <Line key={shown[index]!.id} payee={shown[index]!} {...{ space, year, write }} onAsk={ask} />
              ))}
              {below > 0 && <tr aria-hidden style={{ height: below }} />}
            </tbody>
          </table>
        )}
      </div>
      {receipt}
      {asking?.kind === 'details' && (
        <DetailsDialog
          payee={{ id: asking.payee.id, name: asking.payee.name, ...asking.payee.details }}
          {...{ space, submit, onClose }}
        />
      )}
      {asking?.kind === 'merge' && (
        <FormDialog
          title={`Merge ${asking.payee.name}`}
          about="Its rows, entries, invoices, rules and details go to the other payee, and so will its future rows."
          verb="Merge"
          onSubmit={({ into = '' }) => submit('gl_merge_payees', { from: asking.payee.id, into })}
          onClose={onClose}
        >
          <IntoField
            options={all.filter(({ id }) => id !== asking.payee.id).map(({ id, name }) => [id, name])}
          />
        </FormDialog>
      )}
      {asking?.kind === 'split' && <SplitPayee payee={asking.payee} {...{ space, submit, onClose }} />}
    </BooksFrame>
  );
}
