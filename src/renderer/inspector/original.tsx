import { useCallback } from 'react';
import type { Attachment, Row } from '../../contract/attachment.ts';
import { ask } from '../bridge/ask.ts';
import { OriginalPages } from './original-pages.tsx';
import { OriginalText } from './original-text.tsx';

interface Props {
  conversation: string;
  attachment: Attachment;
  /** The row whose line is highlighted. */
  row?: Row;
}

export function Original({ conversation, attachment: { id, pages }, row }: Props) {
  const draw = useCallback(
    (page: number) => ask('page', { conversation, attachment: id, page }),
    [conversation, id],
  );
  const read = useCallback(() => ask('text', { conversation, attachment: id }), [conversation, id]);
  return (
    <section className="original" aria-label="Original">
      {pages > 0 ? (
        <OriginalPages draw={draw} pages={pages} place={row?.place} />
      ) : (
        <OriginalText read={read} line={row?.line} />
      )}
    </section>
  );
}
