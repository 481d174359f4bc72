import './moving-in.css';
import { PackageOpen } from 'lucide-react';
import { BooksFrame, type BooksPageProps } from '../books/books-frame.tsx';
import { useBooks } from '../books/use-books.ts';
import { useWrite } from '../books/use-write.tsx';
import { Empty } from '../ui/empty.tsx';
import { Scroller } from '../ui/scroller.tsx';
import { KindsTable } from './kinds-table.tsx';
import { ProofTable } from './proof-table.tsx';

export function MoveInPage({ space }: BooksPageProps) {
  const { value, problem } = useBooks(space, 'gl_move_in_proof');
  const { write, receipt } = useWrite(space);
  const { proofs = [], guesses = [], kinds = [] } = value ?? {};
  const confirmAll = () =>
    void write('gl_settle_guessed_kinds', { accounts: guesses.map(({ id }) => ({ account: id })) });
  return (
    <BooksFrame space={space} title="Move in" problem={problem}>
      <Scroller>
        {value && proofs.length + guesses.length === 0 ? (
          <Empty
            icon={PackageOpen}
            title="Bring this client’s old books"
            about="In QuickBooks, Xero or Wave, export the chart of accounts, the trial balance and the journal. Drop them together on Import, as CSV, Excel or IIF. The proof will stand here."
          />
        ) : (
          <div className="form-page wide move-in">
            {guesses.length > 0 && (
              <section aria-label="Guessed kinds">
                <div className="row">
                  <h2 className="grow">The kinds of these accounts are guesses</h2>
                  <button className="button" onClick={confirmAll}>
                    They are right
                  </button>
                </div>
                <KindsTable
                  lines={guesses}
                  titles={kinds}
                  onKind={({ id }, kind) =>
                    void write('gl_settle_guessed_kinds', { accounts: [{ account: id, kind }] })
                  }
                />
              </section>
            )}
            {proofs.map((proof, index) => (
              <ProofTable key={index} {...proof} />
            ))}
          </div>
        )}
      </Scroller>
      {receipt}
    </BooksFrame>
  );
}
