// Looking after the conversations themselves.
import { z } from 'zod';
import { Conversation, ConversationId } from './conversation.ts';
import { TurnEntry } from './events.ts';
import { op } from './op.ts';

const conversation = ConversationId;

export const MAX_TITLE_LENGTH = 200;

export const TextFile = z.object({ name: z.string(), text: z.string() });
export type TextFile = z.infer<typeof TextFile>;

export const conversationOps = {
  /**
   * Sends the last message again, or `text` in its place. A turn that wrote nothing is replaced. One that wrote
   * stays, and the same tool writes again only if the person agrees. `form` is that of an `instead` offer.
   */
  retry: op({ conversation, text: z.string().optional(), form: z.string().optional() }, TurnEntry),
  rename: op({ conversation, title: z.string().trim().min(1).max(MAX_TITLE_LENGTH) }, Conversation),
  /** With its attachments, after stopping its turn. What it wrote stays in the books. */
  'delete-conversation': op({ conversation }, z.null()),
  'export-conversation': op({ conversation, format: z.enum(['markdown', 'json']) }, TextFile),
  /** Asks the books what has become of its writes. An entry that has changed is sent again. */
  'check-receipts': op({ conversation }, z.null()),
  /** What was typed and not sent. */
  draft: op({ conversation }, z.string()),
  'save-draft': op({ conversation, text: z.string() }, z.null()),
};
