import type { CallEntry, Entry } from '../../../contract/events.ts';
import { ProposalView } from '../../../contract/views.ts';

/** A turn as it is drawn: the message, the steps and the answer. */
export interface Exchange {
  entries: Entry[];
  /** The proposal to draw with the answer. One that a later turn shows again moves down to that turn. */
  proposal?: ProposalView;
}

const parsed = new WeakMap<CallEntry, ProposalView | undefined>();

/** The table acts on the conversation's books, so no other server may put one there. */
function proposalOf(entry: Entry) {
  if (entry.type !== 'call' || entry.server !== 'books' || !entry.view) return undefined;
  if (!parsed.has(entry)) parsed.set(entry, ProposalView.safeParse(entry.view).data);
  return parsed.get(entry);
}

/** Both the person's words and the model's call can lead to one offer, which needs only one button. */
const sameOffer = (a: Entry, b: Entry) =>
  a.type === 'notice' && b.type === 'notice' && a.offer !== undefined && a.text === b.text;

/** The person has just said no, and the call's own line and the receipt show that it did not run. */
const echoesRefusal = (entry: Entry) => entry.type === 'notice' && entry.rule === 'approval';

/** Cuts a transcript after each answer and before each message. */
export function toExchanges(entries: Entry[]): Exchange[] {
  const exchanges: Exchange[] = [];
  const shownIn = new Map<string, Exchange>();
  for (const entry of entries) {
    let exchange = exchanges.at(-1);
    if (!exchange || entry.type === 'message' || exchange.entries.at(-1)?.type === 'turn')
      exchanges.push((exchange = { entries: [] }));
    if (!echoesRefusal(entry) && !exchange.entries.some((other) => sameOffer(other, entry)))
      exchange.entries.push(entry);

    const proposal = proposalOf(entry);
    if (!proposal) continue;
    const earlier = shownIn.get(proposal.id);
    if (earlier?.proposal?.id === proposal.id) earlier.proposal = undefined;
    exchange.proposal = proposal;
    shownIn.set(proposal.id, exchange);
  }
  return exchanges;
}
