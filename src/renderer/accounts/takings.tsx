import { useState } from 'react';
import type { ToolItem } from '../../contract/books.ts';
import { CategorySelect } from '../books/category-select.tsx';
import { useChart } from '../books/records.ts';
import { ActionsHead, RowAction, RowActions } from '../books/row-actions.tsx';
import { useBooks } from '../books/use-books.ts';
import type { Writer } from '../books/use-write.tsx';
import type { Saver } from '../exports/use-save.tsx';
import { formatDate, formatDay } from '../format/time.ts';
import { capitalised } from '../format/words.ts';
import { Field } from '../ui/field.tsx';
import { Fold } from '../ui/fold.tsx';
import { FormDialog } from '../ui/form-dialog.tsx';

type Report = ToolItem<'gl_reports_and_payrolls'>;
type Props = Pick<Writer, 'submit' | 'write'> & { space: string };

function LineAccounts({ space, write }: Props) {
  const lines = useBooks(space, 'gl_line_accounts', {}).value?.items ?? [];
  const accounts = useChart(space).value?.items.filter(({ kind }) => !kind) ?? [];
  return (
    <div className="card">
      {lines.map(({ source, line, account }) => (
        <Field
          key={source + line}
          label={source === 'payroll' ? line : capitalised(line.replace('-', ' '))}
          hint={source === 'payroll' ? 'In a payroll journal' : 'In a processor’s report'}
        >
          {(control) => (
            <CategorySelect
              {...control}
              accounts={accounts}
              value={account}
              onChange={({ target }) =>
                target.value && void write('gl_set_line_account', { source, line, account: target.value })
              }
            />
          )}
        </Field>
      ))}
    </div>
  );
}

/** Processors' reports and payroll journals. */
export function Takings({ reports, saver, ...props }: Props & { reports: Report[]; saver: Saver }) {
  const [discarding, discard] = useState<Report>();
  return (
    <section aria-label="Processors and payroll">
      <header className="records-head">
        <h2>Processors and payroll</h2>
      </header>
      <table className="table records-table">
        <thead>
          <tr>
            <th style={{ width: 190 }}>Period</th>
            <th>File</th>
            <th className="figure" style={{ width: 124 }}>
              At the bank
            </th>
            <ActionsHead width={216} />
          </tr>
        </thead>
        <tbody>
          {reports.map((report) => {
            const { id, name, source, from, to, expected, arrived, original } = report;
            return (
              <tr key={id}>
                <td className="clip">
                  {from && from !== to && `${formatDay(from)} to `}
                  {to && formatDate(to)}
                </td>
                <td className="clip" title={name}>
                  {source} <small>{name}</small>
                </td>
                <td className={arrived === expected ? 'figure good' : 'figure quiet'}>
                  {expected > 0 && `${arrived} of ${expected}`}
                </td>
                <RowActions>
                  {original && (
                    <RowAction label="Save a copy…" onClick={() => saver.saveKept(name, original)} />
                  )}
                  <RowAction label="Discard…" onClick={() => discard(report)} />
                </RowActions>
              </tr>
            );
          })}
        </tbody>
      </table>
      <Fold summary="Where their lines go from now on">
        <LineAccounts {...props} />
      </Fold>
      {discarding && (
        <FormDialog
          title={`Discard ${discarding.name}?`}
          about="Its entries leave the books, and the bank rows that were paired with it go back to Review."
          verb="Discard"
          onSubmit={() => props.submit('gl_discard_report', { id: discarding.id })}
          onClose={() => discard(undefined)}
        />
      )}
    </section>
  );
}
