// The check of this computer, which goes on while the person looks at other pages.
import { create } from 'zustand';
import type { Check } from '../../contract/doctor.ts';
import { ask, sentenceOf } from '../bridge/ask.ts';

interface Checkup {
  running: boolean;
  checks: Check[];
  report?: string;
  problem?: string;
}

export const useCheckup = create<Checkup>(() => ({ running: false, checks: [] }));

export const noteChecks = (checks: Check[]) => useCheckup.setState({ checks });

export async function startCheckup() {
  if (useCheckup.getState().running) return;
  useCheckup.setState({ running: true, checks: [] }, true);
  const ended = await ask('doctor', {}).then(
    ({ checks, report }) => ({ checks, report }),
    (error: unknown) => ({ problem: sentenceOf(error) }),
  );
  useCheckup.setState({ running: false, ...ended });
}
