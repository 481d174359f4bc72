import { useState } from 'react';
import type { ToolOutput } from '../../contract/books.ts';
import { CategorySelect } from '../books/category-select.tsx';
import { useChart } from '../books/records.ts';
import { useAction } from '../bridge/use-action.ts';
import { formatMoney } from '../format/money.ts';
import { Field } from '../ui/field.tsx';
import { type Filled, FormDialog } from '../ui/form-dialog.tsx';
import { Problem } from '../ui/problem.tsx';
import type { BodyProps } from './body-props.ts';
import { booksWithFiles } from './intake.ts';
import { OldDaysField } from './old-days-field.tsx';

type Preview = ToolOutput<'gl_preview_payroll'>;

function LineFields({
  space,
  preview: { lines, currency, usual_accounts },
}: {
  space: string;
  preview: Preview;
}) {
  const chart = useChart(space).value?.items;
  if (!chart) return null;
  const lacking = usual_accounts.filter((usual) => !chart.some(({ name }) => name === usual));
  const accounts = [...chart, ...lacking.map((name) => ({ name }))];
  return lines.map(({ line, amount, account, state }) => (
    <Field
      key={line}
      label={line}
      hint={`${amount > 0 ? 'Debit' : 'Credit'} of ${formatMoney(Math.abs(amount), currency)}`}
    >
      {(control) => (
        <CategorySelect
          {...control}
          name={line}
          required
          accounts={accounts}
          defaultValue={state === 'unknown' ? '' : account}
        />
      )}
    </Field>
  ));
}

/** Each line is given its account once. Later journals go in by themselves. */
export function PayrollBody({ space, conversation, files, take }: BodyProps) {
  const [preview, show] = useState<Preview>();
  const { run, busy, problem } = useAction();
  const open = () =>
    run(async () => show(await booksWithFiles(space, conversation, files).read('gl_preview_payroll')));
  const send = ({ old_days, ...filled }: Filled) =>
    take({ old_days, accounts: Object.entries(filled).map(([line, account]) => ({ line, account })) });
  return (
    <>
      <button className="button primary" disabled={busy} onClick={open}>
        Choose accounts…
      </button>
      <Problem text={problem} />
      {preview && (
        <FormDialog
          title="Where each line of the payroll goes"
          about="You say this once. What is withdrawn from the bank goes to Payroll clearing, where it meets the bank’s row."
          verb="Import"
          onSubmit={send}
          onClose={() => show(undefined)}
        >
          <OldDaysField space={space} from={preview.from} />
          <LineFields space={space} preview={preview} />
        </FormDialog>
      )}
    </>
  );
}
