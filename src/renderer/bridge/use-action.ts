import { useState } from 'react';
import { sentenceOf } from './ask.ts';

export interface Action {
  run: (work: () => Promise<unknown>) => void;
  busy: boolean;
  /** Why the last run failed. */
  problem: string | undefined;
}

/** Tracks work that a control sets off, so that its failure is shown beside that control. */
export function useAction(): Action {
  const [busy, setBusy] = useState(false);
  const [problem, setProblem] = useState<string>();

  function run(work: () => Promise<unknown>) {
    setBusy(true);
    setProblem(undefined);
    work()
      .catch((error: unknown) => setProblem(sentenceOf(error)))
      .finally(() => setBusy(false));
  }

  return { run, busy, problem };
}
