import { useState } from 'react';
import { ask, copyText } from '../bridge/ask.ts';
import { useAction } from '../bridge/use-action.ts';
import { Code } from '../ui/code.tsx';
import { Problem } from '../ui/problem.tsx';

/** Shows what it copied, so that the person can see what they would be sending. */
export function Diagnostics() {
  const [copied, setCopied] = useState<string>();
  const { run, problem } = useAction();

  async function copy() {
    const text = await ask('diagnostics', {});
    await copyText(text);
    setCopied(text);
  }

  return (
    <>
      <h2>If something goes wrong</h2>
      <div className="card">
        <div className="field">
          <div>
            Diagnostics, to paste into a report
            <small>Versions and recent steps. Nothing from your books.</small>
          </div>
          <button className="button" onClick={() => run(copy)}>
            Copy diagnostics
          </button>
        </div>
      </div>
      <Problem text={problem} />
      <div aria-live="polite">{copied && <Code label="Copied" text={copied} />}</div>
    </>
  );
}
