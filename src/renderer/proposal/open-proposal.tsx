import type { Done } from '../../contract/books.ts';
import type { ProposalLine, ProposalView } from '../../contract/views.ts';
import { callBooks } from '../books/call-books.ts';
import { useAction } from '../bridge/use-action.ts';
import { count } from '../format/words.ts';
import { Problem } from '../ui/problem.tsx';
import { type Change, ProposalTable } from './proposal-table.tsx';

const rowsIn = (lines: ProposalLine[]) => lines.reduce((sum, { rows }) => sum + rows.length, 0);

/** A vendor's name would change all of its lines, so one line of several is named by its rows. */
function namesOf({ vendor, rows }: ProposalLine, lines: ProposalLine[]) {
  const alone = lines.filter((other) => other.vendor.toLowerCase() === vendor.toLowerCase()).length === 1;
  return alone ? [vendor] : rows.map(({ id }) => id);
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
