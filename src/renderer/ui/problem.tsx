import { CircleAlert } from 'lucide-react';

/** A failure in a sentence; nothing when there is none. */
export function Problem({ text }: { text: string | undefined }) {
  if (!text) return null;
  return (
    <p className="problem" role="alert">
      <CircleAlert />
      {text}
    </p>
  );
}
