import { FileDown } from 'lucide-react';
import { useEffect, useEffectEvent, useState } from 'react';

/** Takes files that are dropped anywhere on the window. */
export function DropZone({ label, onDrop }: { label: string; onDrop: (dropped: DataTransfer) => void }) {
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
          handle(event);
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
  }, []);

  if (!hovering) return null;
  return (
    <div className="drop-zone">
      <FileDown /> {label}
    </div>
  );
}
