import type { Done } from '../../contract/books.ts';
import type { ProposalLine, ProposalView } from '../../contract/views.ts';
import { callBooks } from '../books/call-books.ts';
import { useAction } from '../bridge/use-action.ts';
import { count } from '../format/words.ts';
import { Problem } from '../ui/problem.tsx';
import { type Change, ProposalTable } from './proposal-table.tsx';

const rowsIn = (lines: ProposalLine[]) => lines.reduce((sum, line) => sum + line.count, 0);

const MOST_CHOICES = 2000;

/** A vendor's name would change all of its lines, and none that is for its own rows only. Those are named by their rows. */
function namesOf({ vendor, rows, category, always }: ProposalLine, lines: ProposalLine[]) {
  const isOnly = lines.filter((other) => other.vendor.toLowerCase() === vendor.toLowerCase()).length === 1;
  return isOnly && (always || category === null || rows.length > MOST_CHOICES)
    ? [vendor]
    : rows.map(({ id }) => id);
}

interface Props {
  space: string;
  proposal: ProposalView;
  onApplied: (result: Done<'purch_apply_proposal'>) => void;
}

/** Each change goes into the stored proposal at once, so it holds whether the person clicks Apply or says go. */
export function OpenProposal({ space, proposal, onApplied }: Props) {
  const { run, busy, problem } = useAction();
  const { lines } = proposal;
  const blank = rowsIn(lines.filter(({ category }) => category === null));
  const filled = rowsIn(lines) - blank;

  const change: Change = (line, to) => {
    const categories = namesOf(line, lines).map((vendor) => ({ vendor, ...to }));
    run(() => callBooks(space, 'purch_propose_review', { categories }));
  };
  const apply = () => run(() => callBooks(space, 'purch_apply_proposal').then(onApplied));

  return (
    <section className="proposal card" aria-label="Proposed categories">
      <ProposalTable proposal={proposal} onChange={change} />
      <Problem text={problem} />
      <footer className="row">
        <p className="grow quiet">
          Nothing is saved until you apply it.
          {blank > 0 && ` ${count(blank, 'row')} will stay unreviewed.`}
        </p>
        <button className="button primary" disabled={busy || filled === 0} onClick={apply}>
          Apply to {count(filled, 'row')}
        </button>
      </footer>
    </section>
  );
}
