import './payees.css';
import { type ReactNode, useState } from 'react';
import type { ToolOutput } from '../../contract/books.ts';
import { BooksFrame, type BooksPageProps } from '../books/books-frame.tsx';
import { useBooks } from '../books/use-books.ts';
import { useWrite } from '../books/use-write.tsx';
import { ask as askHost } from '../bridge/ask.ts';
import { SaveReport, useSave } from '../exports/use-save.tsx';
import { formatMoney } from '../format/money.ts';
import { formatDate } from '../format/time.ts';
import { MappingDialog } from '../reports/mapping-dialog.tsx';
import { Scroller } from '../ui/scroller.tsx';
import { type Detailed, DetailsDialog, taxIdWords } from './details-dialog.tsx';
import { PayeeDialog } from './payee-dialog.tsx';
import { daysOf, YearMenu } from './year-menu.tsx';

type Forms = ToolOutput<'gl_1099'>;
type Asking = { payee: Detailed } | { row: string } | 'accounts';
type Parts = { forms: Forms; ask: (asking: Asking) => void };

interface ListProps {
  title: string;
  heads: [string, string, string];
  /** What to do about its lines. */
  about?: string;
  /** What stands in place of an empty list. */
  none: string;
  lines: { key: string; cells: [ReactNode, string, ReactNode]; amount: number }[];
}

function List({ title, heads, about, none, lines }: ListProps) {
  return (
    <section>
      <h2>{title}</h2>
      {about && lines.length > 0 && <p className="quiet">{about}</p>}
      {lines.length === 0 ? (
        <p className="quiet">{none}</p>
      ) : (
        <table className="table records-table" aria-label={title}>
          <thead>
            <tr>
              <th>{heads[0]}</th>
              <th style={{ width: 132 }}>{heads[1]}</th>
              <th style={{ width: '30%' }}>{heads[2]}</th>
              <th className="figure" style={{ width: 110 }}>
                Paid
              </th>
            </tr>
          </thead>
          <tbody>
            {lines.map(({ key, cells, amount }) => (
              <tr key={key}>
                <td>{cells[0]}</td>
                <td className="clip" title={cells[1]}>
                  {cells[1]}
                </td>
                <td>{cells[2]}</td>
                <td className="figure">{formatMoney(amount, 'USD')}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </section>
  );
}

const Name = ({ payee, ask }: { payee: Detailed } & Pick<Parts, 'ask'>) => (
  <button className="text-link" onClick={() => ask({ payee })}>
    {payee.name}
  </button>
);

function Held({ payee }: { payee: Detailed }) {
  const lacking = [!payee.w9_on_file && 'W-9', !payee.tax_id_last4 && 'tax ID', !payee.address && 'address'];
  const words = new Intl.ListFormat('en-GB').format(lacking.filter((one) => one !== false));
  return words ? <span className="warn">Needs {words}</span> : `W-9 on file · ${taxIdWords(payee)}`;
}

function Lists({ forms, ask }: Parts) {
  return (
    <>
      <List
        title="Who gets a form"
        heads={['Payee', 'Form', 'Details']}
        none={`Nobody gets a form for ${forms.year}.`}
        lines={forms.forms.map(({ payee, form, box, amount }) => ({
          key: `${payee.id} ${form} ${box}`,
          cells: [
            <Name key="name" {...{ payee, ask }} />,
            `${form}, box ${box}`,
            <Held key="held" payee={payee} />,
          ],
          amount,
        }))}
      />
      <List
        title="Who is left out"
        heads={['Payee', 'Form', 'Why']}
        none="Nobody who was paid from these accounts is left out."
        lines={forms.left_out.map(({ payee, form, box, reason, why, amount }) => ({
          key: `${payee.id} ${form} ${box} ${reason}`,
          cells: [<Name key="name" {...{ payee, ask }} />, `${form}, box ${box}`, why],
          amount,
        }))}
      />
      <List
        title="Paid from accounts that are not counted"
        heads={['Payee', 'Would be', 'Accounts']}
        about="If this was for services, add the account to those that are counted, or give the rows another category. If it was for goods, or went to a corporation, click the name and say so."
        none="Nobody was paid enough from any other account to need a form."
        lines={forms.other_accounts.map(({ payee, form, box, accounts, amount }) => ({
          key: payee.id,
          cells: [<Name key="name" {...{ payee, ask }} />, `${form}, box ${box}`, accounts.join(', ')],
          amount,
        }))}
      />
      <List
        title="Checks and other payments with no payee"
        heads={['Payment', 'Date', 'Category']}
        none="Every check has a payee."
        lines={forms.without_payee.map(
          ({ transaction_id: row, description, date, category, amount }, index) => ({
            key: String(index),
            cells: [
              row ? (
                <button
                  key="row"
                  className="text-link clip"
                  title="Name its payee"
                  onClick={() => ask({ row })}
                >
                  {description}
                </button>
              ) : (
                description
              ),
              formatDate(date),
              category ?? 'Not reviewed',
            ],
            amount,
          }),
        )}
      />
    </>
  );
}

const Cautions = ({ forms: { questions, notes }, ask }: Parts) =>
  questions.length + notes.length > 0 && (
    <section className="card" aria-label="Before you file">
      {questions.map(({ payee, text }) => (
        <div key={text} className="field">
          <p className="warn grow">{text}</p>
          <button className="button" onClick={() => ask({ payee })}>
            Answer…
          </button>
        </div>
      ))}
      {notes.map((note) => (
        <p key={note} className="field warn">
          {note}
        </p>
      ))}
    </section>
  );

export function FormsPage({ space }: BooksPageProps) {
  const [year, setYear] = useState<number>();
  const { value: forms, problem } = useBooks(space, 'gl_1099', daysOf(year));
  const { submit, receipt } = useWrite(space);
  const saver = useSave(space);
  const [asking, ask] = useState<Asking>();
  const onClose = () => ask(undefined);
  if (!forms) return <BooksFrame space={space} title="1099s" problem={problem} />;

  const days = daysOf(forms.year);
  return (
    <BooksFrame
      space={space}
      title="1099s"
      problem={problem}
      actions={<SaveReport saver={saver} report="1099" scope={days} />}
    >
      <div className="tool-bar forms-bar">
        <YearMenu years={forms.years} year={forms.year} onChange={setYear} />
        <button className="button" onClick={() => ask('accounts')}>
          Accounts…
        </button>
        <p className="quiet clip grow">{forms.accounts.join(', ') || 'No account is counted.'}</p>
        <button
          className="button"
          title="A CSV of those who get a form, with their whole tax IDs"
          disabled={saver.busy}
          onClick={() => saver.saveText(() => askHost('export-1099', { space, ...days }))}
        >
          Save with tax IDs…
        </button>
      </div>
      <Scroller>
        <div className="forms-lists">
          <Cautions {...{ forms, ask }} />
          <Lists {...{ forms, ask }} />
        </div>
      </Scroller>
      {receipt}
      {saver.notice}
      {asking === 'accounts' ? (
        <MappingDialog form="form_1099" year={forms.year} {...{ space, submit, onClose }} />
      ) : asking && 'payee' in asking ? (
        <DetailsDialog payee={asking.payee} {...{ space, submit, onClose }} />
      ) : (
        asking && (
          <PayeeDialog
            rows={1}
            onSubmit={(payee) => submit('gl_set_payee', { rows: [asking.row], payee })}
            {...{ space, onClose }}
          />
        )
      )}
    </BooksFrame>
  );
}
