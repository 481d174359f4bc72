import { ShieldCheck, TriangleAlert } from 'lucide-react';
import { memo } from 'react';
import { shallow } from 'zustand/shallow';
import type { Conversation } from '../../contract/conversation.ts';
import type { Entry, MessageEntry, TurnEntry } from '../../contract/events.ts';
import { AttachmentCard } from '../attachments/attachment-card.tsx';
import { PastProposal, ProposalCard } from '../proposal/proposal-card.tsx';
import { CallPanel } from './call-panel.tsx';
import type { Exchange } from './exchanges.ts';
import { MadeFiles } from './made-files.tsx';
import { Markdown } from './markdown.tsx';
import { OfferButton, TurnOffers } from './offers.tsx';
import { Receipt } from './receipt.tsx';
import { Thought } from './thought.tsx';

function Message({ entry }: { entry: MessageEntry }) {
  return (
    <div className="message">
      {entry.attachments.map((id) => (
        <AttachmentCard key={id} conversation={entry.conversation} id={id} />
      ))}
      {entry.text && <p>{entry.text}</p>}
    </div>
  );
}

function Answer({ turn }: { turn: TurnEntry }) {
  return (
    <>
      <Markdown text={turn.text} />
      {turn.warnings.map(({ text }, index) => (
        <p key={index} className="banner" role="note" aria-label="Warning">
          <TriangleAlert />
          {text}
        </p>
      ))}
    </>
  );
}

function EntryView({ details, entry }: { details: Conversation; entry: Entry }) {
  switch (entry.type) {
    case 'message':
      return <Message entry={entry} />;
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
      return <Answer turn={entry} />;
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
    <article className="exchange">
      {entries.map((entry) => (
        <EntryView key={entry.id} details={details} entry={entry} />
      ))}
      {turn && <Receipt turn={turn} calls={calls} />}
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
