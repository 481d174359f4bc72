import { useState } from 'react';
import { ask } from '../bridge/ask.ts';
import { useAction } from '../bridge/use-action.ts';
import { FormDialog, InputField } from '../ui/form-dialog.tsx';
import { Problem } from '../ui/problem.tsx';
import type { BodyProps } from './body-props.ts';
import { OldDaysField } from './old-days-field.tsx';

/** A processor is named with its first report. Later ones go in by themselves. */
export function ProcessorBody({ space, conversation, files: [file], take }: BodyProps) {
  const [report, show] = useState<{ processor: string | null; lines: [{ date: string }] }>();
  const { run, busy, problem } = useAction();
  const open = () =>
    run(async () => show((await ask('document', { conversation, attachment: file.id })) as typeof report));
  return (
    <>
      <button className="button primary" aria-label={`Import ${file.name}`} disabled={busy} onClick={open}>
        Import…
      </button>
      <Problem text={problem} />
      {report && (
        <FormDialog
          title={`Import ${file.name}`}
          about="Its sales, tax, tips and fees are posted day by day through a clearing account, and each payout is paired with its deposit."
          verb="Import"
          onSubmit={take}
          onClose={() => show(undefined)}
        >
          <InputField
            label="Processor"
            hint="As the bank’s rows call it"
            name="processor"
            required
            defaultValue={report.processor ?? ''}
          />
          <OldDaysField space={space} from={report.lines[0].date} />
        </FormDialog>
      )}
    </>
  );
}
