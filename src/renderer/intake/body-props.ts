import type { Attachment } from '../../contract/attachment.ts';
import type { Json } from '../../contract/meta.ts';

export interface BodyProps {
  /** The books that it would go into. */
  space: string;
  conversation: string;
  /** The file, and after it any that go in with it. */
  files: [Attachment, ...Attachment[]];
  /** The person's go-ahead. Rejects with the books' reason. */
  take: (details?: Json) => Promise<unknown>;
}
