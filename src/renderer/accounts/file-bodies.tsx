// Beside the card of a register or a lender's statement, which waits only when the books cannot tell its account.
import { type ReactNode, useState } from 'react';
import { useBankAccounts, useChart } from '../books/records.ts';
import type { BodyProps } from '../intake/body-props.ts';
import { FormDialog, MenuField } from '../ui/form-dialog.tsx';
import { LoanField } from './loans.tsx';

function WhichAccount({ files: [file], take, children }: BodyProps & { children: ReactNode }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button className="button primary" onClick={() => setOpen(true)}>
        Choose its account…
      </button>
      {open && (
        <FormDialog
          title={`Which account is ${file.name} of?`}
          verb="Import"
          onSubmit={take}
          onClose={() => setOpen(false)}
        >
          {children}
        </FormDialog>
      )}
    </>
  );
}

export function RegisterBody(props: BodyProps) {
  const banks = useBankAccounts(props.space).value?.filter(({ kind }) => kind === 'bank') ?? [];
  return (
    <WhichAccount {...props}>
      <MenuField
        label="Account"
        name="account_id"
        options={[['', 'Choose…'], ...banks.map(({ id, name }): [string, string] => [id, name])]}
      />
    </WhichAccount>
  );
}

export function LoanBody(props: BodyProps) {
  return (
    <WhichAccount {...props}>
      <LoanField accounts={useChart(props.space).value?.items ?? []} />
    </WhichAccount>
  );
}
