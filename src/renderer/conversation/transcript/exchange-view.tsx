import { ShieldCheck, TriangleAlert } from 'lucide-react';
import { memo } from 'react';
import { shallow } from 'zustand/shallow';
import type { Conversation } from '../../../contract/conversation.ts';
import type { CallEntry, Entry, TurnEntry } from '../../../contract/events.ts';
import { PastProposal, ProposalCard } from '../../proposal/proposal-card.tsx';
import { AnswerButtons } from '../answer/answer-buttons.tsx';
import { CallPanel } from '../calls/call-panel.tsx';
import { AnswerCard, ResultTables } from '../cards/answer-card.tsx';
import { cardOf, drawnAsCards, ownWords } from '../cards/cards.ts';
import type { Exchange } from './to-exchanges.ts';
import { MadeFiles } from '../answer/made-files.tsx';
import { Markdown } from '../answer/markdown.tsx';
import { Message } from './message.tsx';
import { OfferButton, TurnOffers } from '../answer/offers.tsx';
import { Receipt } from '../answer/receipt.tsx';
import { Thought } from './thought.tsx';

interface AnswerProps {
  turn: TurnEntry;
  calls: CallEntry[];
  space: string | null;
  latest: boolean;
}

/** The books' cards come first, and then whatever a model added. */
function Answer({ turn, calls, space, latest }: AnswerProps) {
  const words = ownWords(turn, calls);
  // A read whose summary is all the answer has was put into words by nobody.
  const unworded = calls.filter(
    ({ server, status, write, view, answer, summary }) =>
      server === 'books' &&
      status === 'done' &&
      !write &&
      !view &&
      !answer &&
      summary &&
      words.includes(summary),
  );
  return (
    <>
      {space !== null &&
        drawnAsCards(calls).map((call) => (
          <AnswerCard key={call.id} call={call} card={cardOf(call)!} space={space} latest={latest} />
        ))}
      {words && <Markdown text={words} />}
      {unworded.map(({ id, result }) => result && <ResultTables key={id} result={result} />)}
      {turn.warnings.map(({ text }, index) => (
        <p key={index} className="banner" role="note" aria-label="Warning">
          <TriangleAlert />
          {text}
        </p>
      ))}
    </>
  );
}

function EntryView({ details, entry, latest }: { details: Conversation; entry: Entry; latest: boolean }) {
  switch (entry.type) {
    case 'message':
      return <Message entry={entry} latest={latest} />;
    case 'thought':
      return <Thought text={entry.text} />;
    case 'call':
      return <CallPanel call={entry} />;
    case 'notice':
      return (
        <div className="notice step" role="note" aria-label="Notice">
          <ShieldCheck />
          <p className="grow">{entry.text}</p>
          {entry.offer && <OfferButton details={details} offer={entry.offer} />}
        </div>
      );
    case 'turn':
      return null;
  }
}

interface Props extends Exchange {
  details: Conversation;
  latest: boolean;
  /** The books keep one proposal open, so only the last one shown need ask them. */
  latestProposal: boolean;
}

function ExchangeBody({ details, entries, proposal, latest, latestProposal }: Props) {
  const calls = entries.filter((entry) => entry.type === 'call');
  const turn = entries.find((entry) => entry.type === 'turn');
  return (
    <article className={`exchange ${latest ? 'latest' : ''}`}>
      {entries.map((entry) => (
        <EntryView key={entry.id} details={details} entry={entry} latest={latest} />
      ))}
      {turn && <Answer turn={turn} calls={calls} space={details.space} latest={latest} />}
      {turn && (
        <div className="outcome">
          <Receipt turn={turn} calls={calls} space={details.space} />
          <AnswerButtons turn={turn} latest={latest} />
        </div>
      )}
      <MadeFiles calls={calls} />
      {proposal &&
        (latestProposal && details.space !== null ? (
          <ProposalCard space={details.space} shown={proposal} />
        ) : (
          <PastProposal proposal={proposal} />
        ))}
      {turn && latest && <TurnOffers details={details} offers={turn.offers} />}
    </article>
  );
}

/** Exchanges are cut afresh for each entry, so only their contents can say that one is unchanged. */
export const ExchangeView = memo(
  ExchangeBody,
  ({ entries: before, ...was }, { entries: after, ...is }) => shallow(before, after) && shallow(was, is),
);
