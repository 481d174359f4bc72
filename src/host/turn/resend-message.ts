// Try again, and editing the last message.
import type { Services } from '../services.ts';
import { requireConversation, saveConversation } from '../store/conversations.ts';
import { lastTurn } from '../store/last-turn.ts';
import { titleFor } from '../store/titles.ts';
import type { TurnRequest } from './take-turn.ts';

/** Makes way for the last message to be sent again, as `edited` if that is not empty. */
export function takeUpAgain(
  { db, shelf, emit }: Services,
  id: string,
  edited: string,
): Pick<TurnRequest, 'said' | 'attachments' | 'retries'> {
  const { message, takeBack } = lastTurn(db, id);
  const said = edited || message.text;
  const attachments = shelf.cards(id).filter((card) => message.attachments.includes(card.id));
  if (!takeBack) return { said, attachments, retries: message.retries ?? message.id };

  takeBack();
  emit({ type: 'rewound', conversation: id, from: message.id });
  const details = requireConversation(db, id);
  if (message.id === 1 && details.title === titleFor(message.text, attachments))
    saveConversation(db, { ...details, title: '' });
  return { said, attachments, retries: message.retries };
}
