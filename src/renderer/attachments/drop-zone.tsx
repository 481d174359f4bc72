import { FileDown } from 'lucide-react';
import { useEffect, useState } from 'react';
import { attachFiles } from './actions.ts';

/** Takes files that are dropped anywhere on the window. */
export function DropZone({ conversation }: { conversation: string }) {
  const [hovering, setHovering] = useState(false);

  useEffect(() => {
    const listening = new AbortController();
    const on = (type: 'dragover' | 'dragleave' | 'drop', handle: (event: DragEvent) => void) =>
      window.addEventListener(
        type,
        (event) => {
          if (!event.dataTransfer?.types.includes('Files')) return;
          event.preventDefault();
          handle(event);
        },
        { signal: listening.signal },
      );

    on('dragover', () => setHovering(true));
    on('dragleave', ({ relatedTarget }) => setHovering(relatedTarget !== null));
    on('drop', ({ dataTransfer }) => {
      setHovering(false);
      if (dataTransfer) attachFiles(conversation, dataTransfer.files);
    });
    return () => listening.abort();
  }, [conversation]);

  if (!hovering) return null;
  return (
    <div className="drop-zone">
      <FileDown /> Drop to attach
    </div>
  );
}
