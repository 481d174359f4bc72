import { ChevronRight } from 'lucide-react';
import { type ReactNode, useState } from 'react';

interface Props {
  summary: ReactNode;
  className?: string;
  children: ReactNode;
}

/** One line that opens to more. What is inside is not drawn until then, since it may be huge. */
export function Fold({ summary, className = '', children }: Props) {
  const [open, setOpen] = useState(false);
  return (
    <details className={`fold ${className}`} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>
        <ChevronRight className="fold-arrow" />
        {summary}
      </summary>
      {open && children}
    </details>
  );
}
