import type { Attachment, Row } from '../../contract/attachment.ts';
import { OriginalPages } from './original-pages.tsx';
import { OriginalText } from './original-text.tsx';

interface Props {
  conversation: string;
  attachment: Attachment;
  /** The row whose line is highlighted. */
  row?: Row;
}

export function Original({ conversation, attachment: { id, pages }, row }: Props) {
  return (
    <section className="original" aria-label="Original">
      {pages > 0 ? (
        <OriginalPages conversation={conversation} attachment={id} pages={pages} place={row?.place} />
      ) : (
        <OriginalText conversation={conversation} attachment={id} line={row?.line} />
      )}
    </section>
  );
}
