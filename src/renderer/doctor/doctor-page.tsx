import './doctor.css';
import { Check as Tick, Circle, CircleAlert, Minus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { Check } from '../../contract/doctor.ts';
import { ask, copyText } from '../bridge/ask.ts';
import { useAction } from '../bridge/use-action.ts';
import { count } from '../format/words.ts';
import { FormFrame } from '../shell/form-page.tsx';
import { Spinner } from '../ui/spinner.tsx';
import { startCheckup, useCheckup } from './checkup.ts';

const MARKS: Record<Check['state'], ReactNode> = {
  waiting: <Circle aria-label="Waiting" />,
  running: <Spinner />,
  passed: <Tick aria-label="Passed" />,
  failed: <CircleAlert aria-label="Failed" />,
  skipped: <Minus aria-label="Skipped" />,
};

function verdictOn(checks: Check[]): string {
  const [failed, skipped] = ['failed', 'skipped'].map(
    (wanted) => checks.filter(({ state }) => state === wanted).length,
  );
  if (failed) return `${count(failed, 'check')} failed. The list says what to do.`;
  return skipped ? `No check failed, and ${skipped} did not run.` : 'Everything works.';
}

export function DoctorPage() {
  const { running, checks, report, problem } = useCheckup();
  const [copied, setCopied] = useState<string>();
  const action = useAction();
  const copy = (text: string) => action.run(() => copyText(text).then(() => setCopied(text)));
  return (
    <FormFrame title="Check this computer" problem={problem ?? action.problem}>
      <div className="row">
        <output className="grow">
          {running && 'Checking. The model may take a few minutes, and you can use other pages meanwhile.'}
          {report && verdictOn(checks)}
          {!running &&
            !report &&
            'hostel tries each of its parts on a sample. Your own books are not opened.'}
        </output>
        {report && (
          <button className="button" onClick={() => copy(report)}>
            {copied === report ? 'Copied' : 'Copy report'}
          </button>
        )}
        {running ? (
          <button className="button" onClick={() => action.run(() => ask('stop-doctor', {}))}>
            Stop
          </button>
        ) : (
          <button className={`button ${report ? '' : 'primary'}`} onClick={() => void startCheckup()}>
            {report ? 'Check again' : 'Check'}
          </button>
        )}
      </div>
      {checks.length > 0 && (
        <ul className="card checks" aria-label="Checks">
          {checks.map(({ name, title, state, text }) => (
            <li key={name} className={state} aria-label={title}>
              {MARKS[state]}
              <div>
                {title}
                {text && <small>{text}</small>}
              </div>
            </li>
          ))}
        </ul>
      )}
      {report && (
        <p className="quiet">The report holds these lines and the kind of computer, and nothing private.</p>
      )}
    </FormFrame>
  );
}
