import { useState } from 'react';
import type { ToolItem } from '../../contract/books.ts';
import { useBooks } from '../books/use-books.ts';
import type { Writer } from '../books/use-write.tsx';
import { count } from '../format/words.ts';

const namesOf = ({ into }: ToolItem<'purch_tidy_up'>) =>
  into.map(({ name }) => name ?? 'No payee').join(', ');

/** Shown only where some payee could have a better name. A guess starts unticked. */
export function TidyUp({ space, write }: { space: string; write: Writer['write'] }) {
  const items = useBooks(space, 'purch_tidy_up', { limit: 20_000 }).value?.items ?? [];
  const [clicked, setClicked] = useState<ReadonlySet<string>>(new Set());
  if (items.length === 0) return null;
  const isTicked = ({ payee, guess = false }: ToolItem<'purch_tidy_up'>) => clicked.has(payee) === guess;
  const payees = items.filter(isTicked).map(({ payee }) => payee);
  return (
    <section aria-label="Tidier names">
      <header className="records-head">
        <div className="row">
          <h2 className="grow">Tidier names</h2>
          <button
            className="button"
            disabled={payees.length === 0}
            onClick={() => void write('purch_apply_tidy_up', { payees })}
          >
            Tidy {count(payees.length, 'payee')}
          </button>
        </div>
        <p className="quiet">
          These payees keep their names until you tidy them. No category or figure changes.
        </p>
      </header>
      <table className="table records-table">
        <thead>
          <tr>
            <th>Now</th>
            <th style={{ width: '50%' }}>Would be</th>
          </tr>
        </thead>
        <tbody>
          {items.map((item) => (
            <tr key={item.payee}>
              <td className="clip">
                <label className="row">
                  <input
                    type="checkbox"
                    checked={isTicked(item)}
                    onChange={() => setClicked(clicked.symmetricDifference(new Set([item.payee])))}
                  />
                  {item.payee}
                </label>
              </td>
              <td className="clip" title={namesOf(item)}>
                {namesOf(item)}
                {item.guess && <span className="quiet">, if they are the same</span>}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
