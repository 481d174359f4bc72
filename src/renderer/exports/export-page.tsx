import { type ReactNode, useState } from 'react';
import type { ExportFormat } from '../../contract/exports.ts';
import { BooksFrame, type BooksPageProps } from '../books/books-frame.tsx';
import { useBankAccounts } from '../books/records.ts';
import { RemoveBooks } from '../books/remove-books.tsx';
import { useWrite } from '../books/use-write.tsx';
import type { Scope } from '../reports/report.ts';
import { DayInput } from '../ui/day-input.tsx';
import { Scroller } from '../ui/scroller.tsx';
import { Backups } from './backups.tsx';
import { OpenArchive } from './open-archive.tsx';
import { useSave } from './use-save.tsx';

function Offer({ title, about, children }: { title: string; about: string; children: ReactNode }) {
  return (
    <section className="field" aria-label={title}>
      <div className="grow">
        <p>{title}</p>
        <small>{about}</small>
      </div>
      <div className="row">{children}</div>
    </section>
  );
}

export function ExportPage({ space, filter }: BooksPageProps) {
  const { value: accounts = [], problem } = useBankAccounts(space);
  const [chosen, setChosen] = useState<Scope>({ to: filter?.to });
  const { save, busy, notice } = useSave(space);
  const writer = useWrite(space);
  const choose = (change: Scope) => setChosen({ ...chosen, ...change });

  const currencies = [...new Set(accounts.map(({ currency }) => currency))];
  const dates = { from: chosen.from, to: chosen.to };
  const currency = currencies.length > 1 ? (chosen.currency ?? currencies[0]) : undefined;
  const account = chosen.account ?? accounts[0]?.name;
  const button = (label: string, format: ExportFormat, scope?: Scope) => (
    <button className="button" disabled={busy} onClick={() => save([format], { ...scope, part: 'all' })}>
      {label}…
    </button>
  );
  const menu = (label: string, field: keyof Scope, value: string | undefined, options: string[]) => (
    <select
      aria-label={label}
      style={{ maxWidth: 170 }}
      value={value}
      onChange={({ target }) => choose({ [field]: target.value })}
    >
      {options.map((option) => (
        <option key={option}>{option}</option>
      ))}
    </select>
  );

  return (
    <BooksFrame space={space} title="Export and backups" problem={problem}>
      <Scroller>
        <div className="form-page wide">
          <h2>For the accountant</h2>
          <div className="card">
            <Offer title="Period" about="Leave the days empty for everything.">
              <DayInput aria-label="From" value={chosen.from} onDay={(from) => choose({ from })} />
              <span className="quiet">to</span>
              <DayInput aria-label="To" value={chosen.to} onDay={(to) => choose({ to })} />
              {currency && menu('Currency', 'currency', currency, currencies)}
            </Offer>
            <Offer
              title="QuickBooks Online"
              about="Import the chart first. Then turn account numbers off, and import the journal."
            >
              {button('Chart', 'quickbooks-chart')}
              {button('Journal', 'quickbooks-journal', { ...dates, currency })}
            </Offer>
            <Offer
              title="Xero"
              about="Xero replaces its own chart with this one. Import it first, then the journal as manual journals."
            >
              {button('Chart', 'xero-chart')}
              {button('Journal', 'xero-journal', { ...dates, currency })}
            </Offer>
            <Offer title="hledger" about="The whole journal, as plain text.">
              {button('Journal', 'hledger', dates)}
            </Offer>
            <Offer title="Every row" about="Reviewed or not. The CSV has the categories too.">
              {button('CSV', 'csv', dates)}
              {button('OFX', 'ofx', dates)}
            </Offer>
            {account && (
              <Offer title="Bank CSV" about="One account’s rows, with no coding.">
                {menu(
                  'Account',
                  'account',
                  account,
                  accounts.map(({ name }) => name),
                )}
                {button('QuickBooks', 'quickbooks-bank', { ...dates, account })}
                {button('Xero', 'xero-bank', { ...dates, account })}
              </Offer>
            )}
          </div>
          <h2>To keep, or to move</h2>
          <div className="card">
            <Offer title="Archive" about="The books with every statement and receipt, for another computer.">
              {button('Save an archive', 'archive')}
              <OpenArchive />
            </Offer>
          </div>
          <Backups space={space} writer={writer} />
          <div className="card">
            <Offer
              title="Remove these books"
              about="Their files are kept in the data folder, under “removed”."
            >
              <RemoveBooks space={space}>
                {(ask) => (
                  <button className="button" onClick={ask}>
                    Remove…
                  </button>
                )}
              </RemoveBooks>
            </Offer>
          </div>
        </div>
      </Scroller>
      {writer.receipt}
      {notice}
    </BooksFrame>
  );
}
