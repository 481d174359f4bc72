import { requireAmount } from '../books/amounts.ts';
import { IntoField, ReasonField } from '../books/fields.tsx';
import type { BankAccount, StoredStatement } from '../books/records.ts';
import type { Writer } from '../books/use-write.tsx';
import { FormDialog, InputField, MenuField } from '../ui/form-dialog.tsx';
import { OutstandingDialog } from './outstanding.tsx';

export type Asking =
  | { kind: 'add'; currency: string }
  | { kind: 'merge' | 'opening' | 'outstanding'; account: BankAccount }
  | { kind: 'move' | 'discard'; account: BankAccount; statement: StoredStatement };

/** The accounts that this one's statements could go to. */
export const othersLike = (account: BankAccount, accounts: BankAccount[]) =>
  accounts.filter(({ id, currency }) => id !== account.id && currency === account.currency);

interface OpeningProps {
  account: { id: string; name: string };
  currency: string;
  hint?: string;
  submit: Writer['submit'];
  onClose: () => void;
}

export function OpeningDialog({ account, currency, hint, submit, onClose }: OpeningProps) {
  return (
    <FormDialog
      title={`Opening balance of ${account.name}`}
      about="What it held when these books began. It replaces any that was set before, and 0 removes it."
      verb="Set"
      onSubmit={({ date = '', amount }) =>
        submit('gl_set_opening_balance', {
          account: account.id,
          date,
          amount: requireAmount(amount, currency),
        })
      }
      onClose={onClose}
    >
      <InputField label="Date" name="date" type="date" required />
      <InputField label={`Amount in ${currency}`} hint={hint} name="amount" inputMode="decimal" required />
    </FormDialog>
  );
}

interface Props {
  asking: Asking;
  accounts: BankAccount[];
  submit: Writer['submit'];
  onClose: () => void;
}

export function AccountDialog({ asking, accounts, submit, onClose }: Props) {
  const into = (account: BankAccount) => (
    <IntoField options={othersLike(account, accounts).map(({ id, name }) => [id, name])} />
  );
  switch (asking.kind) {
    case 'add':
      return (
        <FormDialog
          title="Add an account"
          verb="Add"
          onSubmit={({ name = '', kind, currency = '' }) =>
            submit('purch_add_account', { name, kind: kind as BankAccount['kind'], currency })
          }
          onClose={onClose}
        >
          <InputField
            label="Name"
            hint="End it with its last four digits, and its statements find it."
            name="name"
            required
          />
          <MenuField
            label="Kind"
            name="kind"
            options={[
              ['bank', 'Bank'],
              ['card', 'Card'],
              ['loan', 'Loan'],
              ['other', 'Other'],
            ]}
          />
          <InputField label="Currency" name="currency" defaultValue={asking.currency} required />
        </FormDialog>
      );
    case 'opening':
      return (
        <OpeningDialog
          account={asking.account}
          currency={asking.account.currency}
          hint={
            asking.account.kind === 'loan' ? 'What is owed is positive.' : 'What is owed takes a minus sign.'
          }
          submit={submit}
          onClose={onClose}
        />
      );
    case 'outstanding':
      return <OutstandingDialog account={asking.account} submit={submit} onClose={onClose} />;
    case 'merge':
      return (
        <FormDialog
          title={`Merge ${asking.account.name}`}
          about="For one account that came in under two names. Rows that both have are kept once."
          verb="Merge"
          onSubmit={({ into = '' }) => submit('purch_merge_accounts', { from: asking.account.id, into })}
          onClose={onClose}
        >
          {into(asking.account)}
        </FormDialog>
      );
    case 'move':
      return (
        <FormDialog
          title={`Move ${asking.statement.name}`}
          about="Its rows keep their categories."
          verb="Move"
          onSubmit={({ into = '' }) =>
            submit('purch_move_source', { source_id: asking.statement.id, account_id: into })
          }
          onClose={onClose}
        >
          {into(asking.account)}
        </FormDialog>
      );
    case 'discard':
      return (
        <FormDialog
          title={`Discard ${asking.statement.name}?`}
          about="Its rows leave the books, except those that another statement also lists."
          verb="Discard"
          onSubmit={({ reason = '' }) =>
            submit('purch_discard_source', { source_id: asking.statement.id, reason })
          }
          onClose={onClose}
        >
          <ReasonField required />
        </FormDialog>
      );
  }
}
