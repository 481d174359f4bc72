import { Lock } from 'lucide-react';
import { useState } from 'react';
import { BooksFrame, type BooksPageProps } from '../books/books-frame.tsx';
import { PageButton } from '../books/page-button.tsx';
import { ReasonField } from '../books/fields.tsx';
import { useChart } from '../books/records.ts';
import { useBooks } from '../books/use-books.ts';
import { useWrite } from '../books/use-write.tsx';
import { SaveReport, useSave } from '../exports/use-save.tsx';
import { dayFormat, formatDate } from '../format/time.ts';
import { count } from '../format/words.ts';
import { SaveAllReports } from '../reports/save-all.tsx';
import { SaveClosedPackages } from '../reports/save-package.tsx';
import { DayInput } from '../ui/day-input.tsx';
import { Choice } from '../ui/field.tsx';
import { FormDialog } from '../ui/form-dialog.tsx';
import { Scroller } from '../ui/scroller.tsx';
import { Checklist } from './checklist.tsx';
import { FindingLedger } from './finding-ledger.tsx';
import type { Rows } from './findings.tsx';

const monthName = dayFormat({ month: 'long' });
const MONTHS = Array.from({ length: 12 }, (_, index) => String(index + 1)).map((value) => ({
  value,
  label: monthName(`2000-${value.padStart(2, '0')}`),
}));

export function ClosePage({ space }: BooksPageProps) {
  const [day, setDay] = useState<string>();
  const { value: checked, problem } = useBooks(space, 'gl_close_checklist', { through: day });
  const { submit, write, receipt } = useWrite(space);
  const chart = useChart(space).value;
  const saver = useSave(space);
  const [asking, ask] = useState<'close' | 'reopen'>();
  const [opened, open] = useState<Rows>();
  if (opened) return <FindingLedger space={space} rows={opened} onBack={() => open(undefined)} />;
  if (!checked) return <BooksFrame space={space} title="Close" problem={problem} />;

  const { through, ready, locked_through: locked, blockers, closed_anyway: anyway } = checked;
  const closeClear = () => write('gl_close_period', { through, reason: 'The checklist was clear' });
  const close = () => (ready ? void closeClear() : ask('close'));
  async function closeAndSave() {
    if (await closeClear()) saver.save(['package'], { from: `${through.slice(0, 8)}01`, to: through });
  }
  return (
    <BooksFrame space={space} title="Close">
      <Scroller>
        <div className="form-page wide">
          <div className="row wrapping">
            <h2>The period ending</h2>
            <DayInput aria-label="Close through" value={through} onDay={setDay} />
            <span className="grow" />
            {!(locked && locked >= through) && (
              <div className="row">
                <button className="button" onClick={close}>
                  <Lock /> {ready ? 'Close the period' : 'Close anyway…'}
                </button>
                {ready && (
                  <button className="button primary" onClick={() => void closeAndSave()}>
                    Close and save package…
                  </button>
                )}
              </div>
            )}
          </div>
          {locked && (
            <section className="card field" aria-label="Closed period">
              <div className="grow">
                <h3>Closed through {formatDate(locked)}</h3>
                <small>
                  Nothing dated up to then can change.{' '}
                  <button className="text-link" onClick={() => ask('reopen')}>
                    Reopen…
                  </button>
                </small>
                {anyway && (
                  <p className="warn">
                    It was closed with {count(anyway.unsettled.length, 'thing')} unsettled, and its reports
                    say so.
                  </p>
                )}
              </div>
              <div className="row">
                <SaveClosedPackages
                  space={space}
                  saver={saver}
                  to={locked}
                  look={locked >= through ? 'primary' : undefined}
                />
              </div>
            </section>
          )}
          <Checklist
            space={space}
            checked={checked}
            open={open}
            confirm={(id) => void write('gl_confirm_finding', { through, id })}
          />
          <section className="card field" aria-label="Reconciliation report">
            <div className="grow">
              <h3>Reconciliation report</h3>
              <small>Each account’s statements, and how its balance follows from them.</small>
            </div>
            <div className="row">
              <SaveReport saver={saver} report="reconciliation" scope={{ to: through }} />
            </div>
          </section>
          {locked && (
            <section className="card field" aria-label="For the accountant">
              <div className="grow">
                <h3>For the accountant</h3>
                <small>The year’s ledgers and statements up to the close.</small>
              </div>
              <div className="row">
                <SaveAllReports saver={saver} scope={{ to: locked }} />
                <PageButton space={space} view="export" filter={{ to: locked }}>
                  Export the journal
                </PageButton>
              </div>
            </section>
          )}
          {chart && (
            <div className="card">
              <Choice
                label="The fiscal year starts in"
                hint="Reports count the year’s profit from then."
                value={String(chart.fiscal_year_start_month)}
                options={MONTHS}
                onChange={(month) => void write('gl_set_fiscal_year', { start_month: Number(month) })}
              />
            </div>
          )}
        </div>
      </Scroller>
      {receipt}
      {saver.notice}
      {asking === 'close' && (
        <FormDialog
          title={`Close through ${formatDate(through)}?`}
          about={`With ${count(blockers.length, 'thing')} unsettled, its figures may be wrong. The reports will print what was open, and your reason. Nothing in the period can change until you reopen it.`}
          verb="Close the period"
          onSubmit={({ reason = 'Closed with items open' }) => submit('gl_close_period', { through, reason })}
          onClose={() => ask(undefined)}
        >
          <ReasonField />
        </FormDialog>
      )}
      {asking === 'reopen' && locked && (
        <FormDialog
          title={`Reopen the period ending ${formatDate(locked)}?`}
          about="Reports that you have sent may no longer agree with the books."
          verb="Reopen"
          onSubmit={({ reason = 'Reopened by hand' }) => submit('gl_reopen_period', { reason })}
          onClose={() => ask(undefined)}
        >
          <ReasonField />
        </FormDialog>
      )}
    </BooksFrame>
  );
}
