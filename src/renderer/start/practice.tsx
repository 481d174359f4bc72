// Books to try things on, with a sample statement.
import './start.css';
import type { Status } from '../../contract/conversation.ts';
import { attachFiles } from '../attachments/actions.ts';
import { useAction } from '../bridge/use-action.ts';
import { setDraft, startConversation } from '../conversation/actions.ts';
import { useThread } from '../conversation/threads.ts';
import { importFiles } from '../intake/intake.ts';
import { preferredModel } from '../models/status.ts';
import { useOpenProposal } from '../proposal/use-open-proposal.ts';
import { Problem } from '../ui/problem.tsx';
import { openBooks } from './open-books.ts';
import { sampleStatement } from './sample-statement.ts';

export const PRACTICE = 'Practice books';

const FIRST_PROMPT = 'Import this statement.';
const CATEGORISE = 'Categorise these, and show me before you save anything.';
const APPLY = 'Go ahead.';
const ASK = 'What did I spend the most on?';

/** With a model the sample waits in a conversation, and without one it goes to the Import page. */
async function practise(model: string | undefined) {
  const sample = new File([sampleStatement(new Date())], 'sample-statement.csv');
  if (!model) {
    await openBooks(PRACTICE, 'business');
    return importFiles(PRACTICE, [sample]);
  }
  const id = await startConversation({ space: PRACTICE, chart: 'business', model });
  setDraft(id, FIRST_PROMPT);
  attachFiles(id, [sample]);
}

export function PracticeOffer({ status, primary }: { status: Status; primary?: boolean }) {
  const { run, busy, problem } = useAction();
  return (
    <>
      <div className="card field">
        <div>
          Try it on practice books
          <small>A month of an invented business, apart from any real books.</small>
        </div>
        <button
          className={`button ${primary ? 'primary' : ''}`}
          disabled={busy}
          onClick={() => run(() => practise(preferredModel(status)))}
        >
          Try the sample statement
        </button>
      </div>
      <Problem text={problem} />
    </>
  );
}

/** What to say next on the practice books, for as long as the person follows the script. */
export function PracticeHint({ id, onTake }: { id: string; onTake: () => void }) {
  const { value: proposal } = useOpenProposal(PRACTICE);
  const prompt = useThread(id, ({ entries, activity, draft }) => {
    const last = entries.at(-1);
    if (activity || draft || last?.type !== 'turn' || last.outcome !== 'answered') return undefined;
    const said = entries.findLast((entry) => entry.type === 'message')?.text;
    if (said === FIRST_PROMPT) return CATEGORISE;
    if (said === CATEGORISE && proposal) return APPLY;
    return said === CATEGORISE || said === APPLY ? ASK : undefined;
  });
  if (!prompt) return null;
  return (
    <p className="row quiet">
      Try next:
      <button className="button" onClick={() => (setDraft(id, prompt), onTake())}>
        {prompt}
      </button>
    </p>
  );
}
