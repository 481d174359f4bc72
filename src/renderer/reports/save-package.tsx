import { useBooks } from '../books/use-books.ts';
import type { Saver } from '../exports/use-save.tsx';
import type { Scope } from './report.ts';

interface Props extends Scope {
  saver: Saver;
  look?: 'primary';
  label?: string;
}

export function SavePackage({ saver, look, label = 'Save package…', ...scope }: Props) {
  return (
    <button
      className={`button ${look ?? ''}`}
      title="One PDF of highlights, financial statements, aging, reconciliations and open items"
      disabled={saver.busy}
      onClick={() => saver.save(['package'], scope)}
    >
      {label}
    </button>
  );
}

/** For the month that ends on `to`, and for its fiscal year where that ends with it. */
export function SaveClosedPackages({ space, saver, to, look }: Props & { space: string; to: string }) {
  const startMonth = useBooks(space, 'gl_client').value?.fiscal_year_start_month;
  const [year, month] = [Number(to.slice(0, 4)), Number(to.slice(5, 7))];
  const yearStart = `${month === 12 ? year : year - 1}-${String(startMonth).padStart(2, '0')}-01`;
  return (
    <>
      <SavePackage saver={saver} from={`${to.slice(0, 8)}01`} to={to} look={look} />
      {(month % 12) + 1 === startMonth && (
        <SavePackage saver={saver} from={yearStart} to={to} label="Save the year’s package…" />
      )}
    </>
  );
}
