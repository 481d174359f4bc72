import { FileCheck, FileDown, MessageSquare } from 'lucide-react';
import { useMemo, useState } from 'react';
import type { Conversation } from '../../../contract/conversation.ts';
import { Empty } from '../../ui/empty.tsx';
import { Scroller } from '../../ui/scroller.tsx';
import { Earlier } from './earlier.tsx';
import { ExchangeView } from './exchange-view.tsx';
import { toExchanges } from './to-exchanges.ts';
import { LiveTurn } from './live-turn.tsx';
import { useThread } from '../threads.ts';
import { useFollowEnd } from './use-follow-end.ts';

/** How many exchanges are drawn at first, and added each time that the person scrolls up to them. */
const AT_A_TIME = 8;

function Welcome({ details: { id, space, hostedBooks } }: { details: Conversation }) {
  const attached = useThread(id, ({ attachments }) => attachments.length > 0);
  if (attached)
    return (
      <Empty
        icon={FileCheck}
        title="Ready when you are"
        about="Click a card to see what was read. Nothing goes into the books until you send your message."
      />
    );
  if (space === null && !hostedBooks)
    return (
      <Empty
        icon={MessageSquare}
        title="Ask a question"
        about="This conversation has no books. The model can read the files that you drop in."
      />
    );
  return (
    <Empty
      icon={FileDown}
      title="Drop in a statement"
      about="A PDF, a scan, a spreadsheet or a bank’s export will do, and so will pasted rows. Then say “import this”. Or ask about any figure, in your own words."
    />
  );
}

export function Transcript({ details }: { details: Conversation }) {
  const entries = useThread(details.id, (thread) => thread.entries);
  const exchanges = useMemo(() => toExchanges(entries), [entries]);
  const lastProposing = exchanges.findLast(({ proposal }) => proposal);
  const { scroller, content } = useFollowEnd(entries.findLast(({ type }) => type === 'message')?.id);
  const [first, setFirst] = useState(exchanges.length - AT_A_TIME);
  const from = Math.max(0, Math.min(first, exchanges.length - AT_A_TIME));

  return (
    <Scroller ref={scroller}>
      <div className="transcript column" ref={content} role="log" aria-label="Conversation">
        {entries.length === 0 && <Welcome details={details} />}
        {from > 0 && (
          <Earlier key={`before ${from}`} scroller={scroller} onShow={() => setFirst(from - AT_A_TIME)} />
        )}
        {exchanges.slice(from).map((exchange, index) => (
          <ExchangeView
            key={from + index}
            details={details}
            latest={exchange === exchanges.at(-1)}
            latestProposal={exchange === lastProposing}
            {...exchange}
          />
        ))}
        <LiveTurn id={details.id} />
      </div>
    </Scroller>
  );
}
