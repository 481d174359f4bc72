import { FileDown } from 'lucide-react';
import { useMemo } from 'react';
import type { Conversation } from '../../contract/conversation.ts';
import { Scroller } from '../ui/scroller.tsx';
import { ExchangeView } from './exchange-view.tsx';
import { toExchanges } from './exchanges.ts';
import { LiveTurn } from './live-turn.tsx';
import { useThread } from './threads.ts';
import { useFollowEnd } from './use-follow-end.ts';

function Welcome() {
  return (
    <div className="empty">
      <FileDown />
      <h2>Drop in a statement</h2>
      <p>
        A PDF, a scan, a spreadsheet or a bank’s export will do, and so will pasted rows. Then say “import
        this”.
      </p>
    </div>
  );
}

export function Transcript({ details }: { details: Conversation }) {
  const entries = useThread(details.id, (thread) => thread.entries);
  const exchanges = useMemo(() => toExchanges(entries), [entries]);
  const lastProposing = exchanges.findLast(({ proposal }) => proposal);
  const { scroller, content } = useFollowEnd(entries.findLast(({ type }) => type === 'message')?.id);

  return (
    <Scroller ref={scroller}>
      <div className="transcript column" ref={content} role="log" aria-label="Conversation">
        {entries.length === 0 && details.space !== null && <Welcome />}
        {exchanges.map((exchange, index) => (
          <ExchangeView
            key={index}
            details={details}
            latest={index === exchanges.length - 1}
            latestProposal={exchange === lastProposing}
            {...exchange}
          />
        ))}
        <LiveTurn id={details.id} />
      </div>
    </Scroller>
  );
}
