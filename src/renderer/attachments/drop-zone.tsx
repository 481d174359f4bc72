import { FileDown } from 'lucide-react';
import { useEffect, useEffectEvent, useState } from 'react';

interface Props {
  label: string;
  onDrop: (dropped: DataTransfer) => void;
  /** It is the zone of the conversation beside a page. */
  inPane?: boolean;
}

/** Takes files that are dropped anywhere on the window, but for a conversation beside the page, which has its own. */
export function DropZone({ label, onDrop, inPane = false }: Props) {
  const [hovering, setHovering] = useState(false);
  const take = useEffectEvent(onDrop);

  useEffect(() => {
    const listening = new AbortController();
    const on = (type: 'dragover' | 'dragleave' | 'drop', handle: (event: DragEvent) => void) =>
      window.addEventListener(
        type,
        (event) => {
          if (!event.dataTransfer?.types.includes('Files')) return;
          event.preventDefault();
          const isOnPane = Boolean((event.target as Element).closest('.conversation-pane'));
          if (isOnPane === inPane) handle(event);
          else setHovering(false);
        },
        { signal: listening.signal },
      );

    on('dragover', () => setHovering(true));
    on('dragleave', ({ relatedTarget }) => setHovering(relatedTarget !== null));
    on('drop', ({ dataTransfer }) => {
      setHovering(false);
      if (dataTransfer) take(dataTransfer);
    });
    return () => listening.abort();
  }, [inPane]);

  if (!hovering) return null;
  return (
    <div className="drop-zone">
      <FileDown /> {label}
    </div>
  );
}
