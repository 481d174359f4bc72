import { CircleAlert, Download, Landmark, Plus } from 'lucide-react';
import { useState } from 'react';
import { balanceInWords, isDebt } from '../books/amounts.ts';
import { BooksFrame, type BooksPageProps } from '../books/books-frame.tsx';
import { NothingYet } from '../books/nothing-yet.tsx';
import {
  type BankAccount,
  shownIssue,
  type StoredStatement,
  useBankAccounts,
  useChart,
  useReceipts,
  useStatements,
} from '../books/records.ts';
import { ActionsHead, RowAction, RowActions } from '../books/row-actions.tsx';
import { useBooks } from '../books/use-books.ts';
import { useWrite } from '../books/use-write.tsx';
import { type Saver, useSave } from '../exports/use-save.tsx';
import { formatMoney } from '../format/money.ts';
import { formatDate, formatDay } from '../format/time.ts';
import { openRows } from '../shell/navigation.ts';
import { InPlace } from '../ui/in-place.tsx';
import { Scroller } from '../ui/scroller.tsx';
import { AccountDialog, type Asking, othersLike } from './account-dialogs.tsx';
import { BalanceDialog, TypedBalances } from './balances.tsx';
import { type Loan, LoanDetails, TermsDialog } from './loans.tsx';
import { OutstandingRows } from './outstanding.tsx';
import { Receipts } from './receipts.tsx';
import { Takings } from './takings.tsx';

interface Props {
  space: string;
  account: BankAccount;
  statements: StoredStatement[];
  /** Whether there is another account to move them to. */
  movable: boolean;
  saver: Saver;
  onAsk: (asking: Asking) => void;
}

/** A card's or a loan's balances are shown as its statements print them: what is owed is positive. */
function Statements({ space, account, statements, movable, saver, onAsk }: Props) {
  const owes = isDebt(account.kind);
  const printed = (minor: number | null) =>
    minor !== null && formatMoney(owes ? 0 - minor : minor, account.currency);
  return (
    <table className="table records-table">
      <thead>
        <tr>
          <th style={{ width: 190 }}>Period</th>
          <th>File</th>
          <th className="figure spare" style={{ width: 56 }}>
            Rows
          </th>
          <th className="figure spare" style={{ width: 116 }}>
            {owes ? 'Owed at start' : 'Opening'}
          </th>
          <th className="figure" style={{ width: 116 }}>
            {owes ? 'Owed at end' : 'Closing'}
          </th>
          <th className="figure" style={{ width: 100 }}>
            Check
          </th>
          <ActionsHead width={196} />
        </tr>
      </thead>
      <tbody>
        {statements.map((statement) => {
          const { id, name, period_start: from, period_end: to, reconciled, original } = statement;
          return (
            <tr key={id}>
              <td className="clip">
                {(from.slice(0, 4) === to.slice(0, 4) ? formatDay : formatDate)(from)} to {formatDate(to)}
              </td>
              <td>
                <button
                  className="text-link clip"
                  title={name}
                  onClick={() => openRows(space, { source_id: id })}
                >
                  {name}
                </button>
              </td>
              <td className="figure quiet spare">{statement.row_count.toLocaleString()}</td>
              <td className="figure spare">{printed(statement.opening_balance)}</td>
              <td className="figure">{printed(statement.closing_balance)}</td>
              <td className={reconciled ? 'figure good' : 'figure quiet'}>
                {reconciled ? 'Reconciles' : 'Unchecked'}
              </td>
              <RowActions>
                {original && (
                  <button
                    className="button small"
                    aria-label="Save a copy…"
                    title="Save a copy of the original"
                    onClick={() => saver.saveKept(name, original)}
                  >
                    <Download />
                  </button>
                )}
                {movable && (
                  <RowAction label="Move…" onClick={() => onAsk({ kind: 'move', account, statement })} />
                )}
                <RowAction label="Discard…" onClick={() => onAsk({ kind: 'discard', account, statement })} />
              </RowActions>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}

/** No file begins before one that prints its opening balance. */
const opensOnStatement = (statements: StoredStatement[]) =>
  statements.some(
    ({ opening_balance, period_start: first }) =>
      opening_balance !== null && statements.every(({ period_start }) => first <= period_start),
  );

const owedOn = (loan: Loan | undefined) =>
  loan && <span className="figure">{balanceInWords('loan', -loan.owed, loan.currency)}</span>;

export function AccountsPage({ space }: BooksPageProps) {
  const { value: accounts, problem } = useBankAccounts(space);
  const { value: statements = [], problem: unlisted } = useStatements(space);
  const { value: chart } = useChart(space);
  const { submit, write, receipt } = useWrite(space);
  const { value: receipts = [] } = useReceipts(space);
  const saver = useSave(space);
  const [asking, ask] = useState<Asking>();
  const [typing, setTyping] = useState<{ first?: string }>();
  const [terming, setTerming] = useState<{ loan?: Loan }>();
  const loans = useBooks(space, 'gl_loans').value?.items ?? [];
  const loanOf = (id: string) => loans.find(({ account_id }) => account_id === id);
  const all = { limit: 100_000 };
  const outstanding = useBooks(space, 'purch_outstanding', all).value?.items ?? [];
  const reports = useBooks(space, 'gl_reports_and_payrolls', all).value?.items ?? [];
  const typed = Map.groupBy(
    useBooks(space, 'gl_balances', all).value?.items.filter(({ source }) => source === 'typed') ?? [],
    ({ account_id }) => account_id,
  );
  const typedFor = (id: string) => {
    const [account, balances] = [chart?.items.find((one) => one.id === id), typed.get(id)];
    return account && balances && <TypedBalances {...{ account, balances, write }} />;
  };
  const loanFor = (id: string, loan = loanOf(id)) =>
    loan && <LoanDetails {...{ loan, saver, write }} onTerms={() => setTerming({ loan })} />;
  const others = chart?.items.filter(
    ({ id, kind }) => !kind && (loanOf(id) ?? typed.get(id)?.some(({ edge }) => edge === 'closing')),
  );

  const add = chart && (
    <>
      <button className="button" onClick={() => setTerming({})}>
        Loan terms…
      </button>
      <button className="button" onClick={() => setTyping({})}>
        Type a balance…
      </button>
      <button className="button" onClick={() => ask({ kind: 'add', currency: chart.currency })}>
        <Plus /> Add an account
      </button>
    </>
  );
  return (
    <BooksFrame space={space} title="Accounts and statements" actions={add} problem={problem ?? unlisted}>
      <Scroller>
        <div className="records">
          {accounts?.map((account) => {
            const { id, name, kind, balance, currency, issues } = account;
            const own = statements.filter(({ account_id }) => account_id === id);
            const waiting = outstanding.filter(({ account_id }) => account_id === id);
            const movable = othersLike(account, accounts).length > 0;
            return (
              <section key={id} aria-label={name}>
                <header className="row records-head">
                  <h2 className="grow">
                    <InPlace
                      label={`Rename ${name}`}
                      value={name}
                      onSave={(to) => void write('purch_update_account', { account_id: id, name: to })}
                    />
                  </h2>
                  <button className="text-link figure" onClick={() => openRows(space, { account: name })}>
                    {balanceInWords(kind, balance, currency)}
                  </button>
                  {!opensOnStatement(own) && (
                    <RowAction label="Opening balance…" onClick={() => ask({ kind: 'opening', account })} />
                  )}
                  <RowAction label="Balance…" onClick={() => setTyping({ first: id })} />
                  {kind === 'bank' && (
                    <RowAction
                      label="Check or deposit…"
                      onClick={() => ask({ kind: 'outstanding', account })}
                    />
                  )}
                  {own.length + waiting.length === 0 && balance === 0 && (
                    <RowAction label="Delete" onClick={() => write('gl_delete_account', { account: id })} />
                  )}
                  {movable && <RowAction label="Merge…" onClick={() => ask({ kind: 'merge', account })} />}
                </header>
                {issues.map(({ text, brief }) => (
                  <p key={text} className="banner">
                    <CircleAlert /> {shownIssue(brief)}
                  </p>
                ))}
                {own.length > 0 && (
                  <Statements {...{ space, account, movable, saver }} statements={own} onAsk={ask} />
                )}
                {loanFor(id)}
                {typedFor(id)}
                {waiting.length > 0 && <OutstandingRows rows={waiting} write={write} />}
              </section>
            );
          })}
          {others?.map(({ id, name }) => (
            <section key={id} aria-label={name}>
              <header className="row records-head">
                <h2 className="grow">{name}</h2>
                {owedOn(loanOf(id))}
                <RowAction label="Balance…" onClick={() => setTyping({ first: id })} />
              </header>
              {loanFor(id)}
              {typedFor(id)}
            </section>
          ))}
          {reports.length > 0 && <Takings {...{ space, reports, saver, submit, write }} />}
          {receipts.length > 0 && <Receipts receipts={receipts} saver={saver} />}
          {accounts?.length === 0 && receipts.length + reports.length === 0 && others?.length === 0 && (
            <NothingYet
              space={space}
              icon={Landmark}
              title="No accounts yet"
              about="Drop statements on this window, and their accounts appear here."
            />
          )}
        </div>
      </Scroller>
      {receipt}
      {saver.notice}
      {typing && chart && (
        <BalanceDialog
          accounts={chart.items}
          first={typing.first}
          currencyOf={(id) => accounts?.find((one) => one.id === id)?.currency ?? chart.currency}
          submit={submit}
          onClose={() => setTyping(undefined)}
        />
      )}
      {terming && chart && (
        <TermsDialog
          loan={terming.loan}
          accounts={chart.items}
          currency={terming.loan?.currency ?? chart.currency}
          submit={submit}
          onClose={() => setTerming(undefined)}
        />
      )}
      {asking && accounts && (
        <AccountDialog {...{ asking, accounts, submit }} onClose={() => ask(undefined)} />
      )}
    </BooksFrame>
  );
}
