import type { Conversation } from '../../../contract/conversation.ts';
import type { Offer } from '../../../contract/events.ts';
import { takeOffer } from '../actions.ts';
import { useThread } from '../threads.ts';

function labelOf(offer: Offer, { space }: Conversation) {
  switch (offer.kind) {
    case 'continue':
      return 'Continue';
    case 'new-conversation':
      return space === null ? 'New conversation' : 'New conversation on these books';
    case 'load-anyway':
      return 'Load it anyway';
    case 'add-module':
      return `Add ${offer.title}`;
    case 'instead':
    case 'do':
      return offer.title;
  }
}

export function OfferButton({ details, offer }: { details: Conversation; offer: Offer }) {
  const running = useThread(details.id, ({ activity }) => activity !== undefined);
  if (offer.kind === 'add-module' && details.modules.includes(offer.module))
    return <span className="quiet">{offer.title} added</span>;
  return (
    <button className="button" disabled={running} onClick={() => takeOffer(details, offer)}>
      {labelOf(offer, details)}
    </button>
  );
}

export function TurnOffers({ details, offers }: { details: Conversation; offers: Offer[] }) {
  if (offers.length === 0) return null;
  return (
    <div className="row">
      {offers.map((offer, index) => (
        <OfferButton key={index} details={details} offer={offer} />
      ))}
    </div>
  );
}
