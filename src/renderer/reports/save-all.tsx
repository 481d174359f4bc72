import type { Saver } from '../exports/use-save.tsx';
import { OFFERED, type Scope, TITLES } from './report.ts';

interface Props {
  saver: Saver;
  scope: Scope;
  look?: 'primary';
}

export function SaveAllReports({ saver, scope, look }: Props) {
  return (
    <button
      className={`button ${look ?? ''}`}
      title={`A PDF of each: ${Object.values(TITLES).join(', ')}`}
      disabled={saver.busy}
      onClick={() => saver.save(OFFERED, { ...scope, pdf: true })}
    >
      Save all reports…
    </button>
  );
}
