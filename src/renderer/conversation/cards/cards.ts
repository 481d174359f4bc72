// Which calls are drawn as cards, and what is then left for the answer's own text.
import { AnswerView } from '../../../contract/answer-view.ts';
import type { CallEntry, Entry, TurnEntry } from '../../../contract/events.ts';

const parsed = new WeakMap<CallEntry, AnswerView | undefined>();

/** A card's buttons act on the conversation's books, so no other server may put one there. */
export function cardOf(entry: Entry): AnswerView | undefined {
  if (entry.type !== 'call' || entry.server !== 'books' || entry.view?.kind !== 'answer') return undefined;
  if (!parsed.has(entry)) parsed.set(entry, AnswerView.safeParse(entry.view).data);
  return parsed.get(entry);
}

/** A question that the same turn went on to answer, or the same card again, needs no card of its own. */
export function drawnAsCards(calls: CallEntry[]): CallEntry[] {
  return calls.filter((call, at) => {
    const card = cardOf(call);
    const isOvertaken = (later: CallEntry) =>
      later.answer !== undefined &&
      (later.answer === call.answer ||
        (later.tool === call.tool && card?.parts.length === 0) ||
        Boolean(card?.save && cardOf(later)?.save));
    return card && !calls.slice(at + 1).some(isOvertaken);
  });
}

/** The last card that can be saved, unless something was written, or it was taken back, since. */
export function waitingCard(entries: Entry[]): CallEntry | undefined {
  const last = entries.findLast(
    (entry): entry is CallEntry =>
      entry.type === 'call' &&
      entry.server === 'books' &&
      (cardOf(entry)?.save !== undefined || (entry.write && entry.status === 'done')),
  );
  return last && cardOf(last)?.save && last.undo !== 'done' && !last.gone ? last : undefined;
}

/** The turn's text, less what a card or the receipt says already. */
export function ownWords({ text }: TurnEntry, calls: CallEntry[]): string {
  const isSaidBelow = (call: CallEntry) =>
    cardOf(call) ??
    (call.write && call.status === 'done' && call.summary && call.answer?.includes(call.summary));
  return calls
    .reduce((left, call) => (call.answer && isSaidBelow(call) ? left.replace(call.answer, '') : left), text)
    .trim();
}
