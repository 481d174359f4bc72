// A loan's terms and its lender's statements.
import { Download } from 'lucide-react';
import type { ToolItem } from '../../contract/books.ts';
import { requireAmount } from '../books/amounts.ts';
import type { ChartAccount } from '../books/records.ts';
import { ActionsHead, RowAction, RowActions } from '../books/row-actions.tsx';
import type { Writer } from '../books/use-write.tsx';
import type { Saver } from '../exports/use-save.tsx';
import { decimalsOf, formatAmount, formatMoney } from '../format/money.ts';
import { formatDate } from '../format/time.ts';
import { type Filled, FormDialog, InputField, MenuField } from '../ui/form-dialog.tsx';

export type Loan = ToolItem<'gl_loans'>;

const HOW_OFTEN: Record<string, string> = {
  1: 'a year',
  4: 'a quarter',
  12: 'a month',
  26: 'every two weeks',
  52: 'a week',
};

/** A name of the chart's loans, or a new one. */
export const LoanField = ({ accounts, ...input }: { accounts: ChartAccount[]; defaultValue?: string }) => (
  <>
    <datalist id="loan-names">
      {accounts
        .filter(({ subtype }) => subtype === 'long_term_debt')
        .map(({ id, name }) => (
          <option key={id}>{name}</option>
        ))}
    </datalist>
    <InputField
      label="Loan"
      hint="A new name adds it to the chart."
      name="account"
      list="loan-names"
      required
      {...input}
    />
  </>
);

interface DialogProps {
  loan: Loan | undefined;
  accounts: ChartAccount[];
  currency: string;
  submit: Writer['submit'];
  onClose: () => void;
}

export function TermsDialog({ loan, accounts, currency, submit, onClose }: DialogProps) {
  const terms = loan?.terms;
  const typed = (amount: number | undefined) =>
    amount ? formatAmount(amount, decimalsOf(currency)) : undefined;
  const amount = (text: string | undefined) => Math.abs(requireAmount(text, currency));
  function keep({ account = '', lender, rate = '', payment, escrow, often, owed, owed_on }: Filled) {
    const percent = Number(rate.replace(',', '.').replace('%', ''));
    if (Number.isNaN(percent)) throw new Error(`“${rate}” is no rate. Type one such as 6.5.`);
    return submit('gl_set_loan_terms', {
      account,
      lender,
      owed_on,
      currency,
      rate: percent,
      payment: amount(payment),
      escrow: amount(escrow),
      payments_a_year: Number(often),
      owed: amount(owed) || undefined,
    });
  }
  return (
    <FormDialog
      title="Loan terms"
      about="Review then proposes each payment as principal and interest. A statement from the lender outranks them."
      verb="Keep"
      onSubmit={async (filled) => keep(filled)}
      onClose={onClose}
    >
      <LoanField accounts={accounts} defaultValue={loan?.account} />
      <InputField
        label="Lender"
        hint="As the bank’s rows name it."
        name="lender"
        defaultValue={terms?.lender ?? undefined}
      />
      <InputField
        label="Interest, % a year"
        name="rate"
        inputMode="decimal"
        defaultValue={terms?.rate}
        required
      />
      <InputField
        label={`Payment in ${currency}`}
        name="payment"
        inputMode="decimal"
        defaultValue={typed(terms?.payment)}
        required
      />
      <MenuField
        label="Paid"
        name="often"
        options={Object.entries(HOW_OFTEN).map(([times, words]) => [
          times,
          words.replace(/^a /, 'Once a ').replace(/^e/, 'E'),
        ])}
        defaultValue={String(terms?.payments_a_year ?? 12)}
      />
      <InputField
        label="Escrow in each"
        name="escrow"
        inputMode="decimal"
        defaultValue={typed(terms?.escrow)}
      />
      <InputField
        label="Principal owed"
        hint="Leave it empty if the books have the loan already."
        name="owed"
        inputMode="decimal"
      />
      <InputField label="On the morning of" name="owed_on" type="date" />
    </FormDialog>
  );
}

interface Props {
  loan: Loan;
  saver: Saver;
  write: Writer['write'];
  onTerms: () => void;
}

export function LoanDetails({ loan: { terms, statements, currency }, saver, write, onTerms }: Props) {
  const often = terms && (HOW_OFTEN[terms.payments_a_year] ?? `${terms.payments_a_year} times a year`);
  return (
    <>
      <p className="row records-head">
        <span className="grow quiet">
          {terms
            ? `${formatMoney(terms.payment, currency)} ${often} at ${terms.rate}%, ${terms.typed ? 'as typed' : 'by the lender’s statement'}.`
            : 'With no terms, only the payments on the lender’s statements are parted.'}
        </span>
        <RowAction label="Terms…" onClick={onTerms} />
      </p>
      {statements.length > 0 && (
        <table className="table records-table">
          <thead>
            <tr>
              <th style={{ width: 190 }}>Lender’s statement of</th>
              <th>File</th>
              <th className="figure" style={{ width: 116 }}>
                Owed
              </th>
              <th className="figure" style={{ width: 130 }}>
                Check
              </th>
              <ActionsHead width={166} />
            </tr>
          </thead>
          <tbody>
            {statements.map(({ id, name, to, closing, gap, original }) => (
              <tr key={id}>
                <td>{formatDate(to)}</td>
                <td className="clip">{name}</td>
                <td className="figure">{closing !== null && formatMoney(closing, currency)}</td>
                <td className={gap ? 'figure warn' : 'figure quiet'}>
                  {gap
                    ? `${formatMoney(Math.abs(gap), currency)} off`
                    : closing === null
                      ? 'No balance'
                      : 'No gap'}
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
                  <RowAction label="Discard" onClick={() => write('gl_discard_loan_statement', { id })} />
                </RowActions>
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </>
  );
}
