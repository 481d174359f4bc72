import type { Saver } from '../exports/use-save.tsx';
import { OFFERED, type Scope, TITLES } from './report.ts';

interface Props {
  saver: Saver;
  scope: Scope;
}

export function SaveAllReports({ saver, scope }: Props) {
  return (
    <button
      className="button"
      title={`A PDF of each: ${Object.values(TITLES).join(', ')}`}
      disabled={saver.busy}
      onClick={() => saver.save(OFFERED, { ...scope, pdf: true })}
    >
      Save all reports…
    </button>
  );
}
