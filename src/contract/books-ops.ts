// What the books' pages need beside tool calls.
import { z } from 'zod';
import { Attachment } from './attachment.ts';
import { ConversationId, SpaceName } from './conversation.ts';
import { op } from './op.ts';

export const booksOps = {
  /** The files that were dropped on these books and still wait. The ops on attachments take its `conversation`. */
  tray: op(
    { space: SpaceName },
    z.object({ conversation: ConversationId, attachments: z.array(Attachment) }),
  ),
  /** Deletes their conversations, and moves their files to `removed/` in the data folder. */
  'remove-books': op({ space: SpaceName }, z.null()),
  /** The CSV of who gets a form 1099, with whole tax ids. */
  'export-1099': op(
    { space: SpaceName, from: z.string().optional(), to: z.string().optional() },
    z.object({ name: z.string(), text: z.string(), warnings: z.array(z.string()) }),
  ),
  /** As `page` and `text`, of an original that the books keep. */
  'kept-page': op({ path: z.string(), page: z.int().min(1) }, z.string()),
  'kept-text': op({ path: z.string() }, z.string()),
  /**
   * Calls a tool that only proposes, and has the model make the calls that it leaves unfinished, with `filling`
   * events on the way. A model on another computer is used only with `share`.
   */
  'fill-proposal': op(
    { space: SpaceName, tool: z.string(), model: z.string().min(1), share: z.boolean().optional() },
    z.enum(['finished', 'stopped']),
  ),
  'stop-filling': op({ space: SpaceName }, z.null()),
};
