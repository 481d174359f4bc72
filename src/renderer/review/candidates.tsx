import { CircleCheck } from 'lucide-react';
import { formatMoney } from '../format/money.ts';
import type { QueueLine } from './queue.ts';

/** Figures are not used, since they start an account's number. */
const OTHER_KEYS = [',', '.', ';'];

/** A line's categories, the likeliest first, each with the key that chooses it. */
export const candidatesOf = ({ category, others }: QueueLine) => [
  ...(category ? [{ category, key: 'Enter' }] : []),
  ...others.map((other, at) => ({ category: other, key: OTHER_KEYS[at]! })),
];

export const Reason = ({ category, source, sure }: QueueLine) => (
  <span className="reason">
    {sure && <CircleCheck className="good" aria-label="Sure" />}
    <small className="source">{category && source}</small>
  </span>
);

export function Candidates({ line, onPick }: { line: QueueLine; onPick: (category: string) => void }) {
  const candidates = candidatesOf(line);
  if (candidates.length === 0) return null;
  return (
    <section className="candidates" aria-label="Likeliest categories">
      {candidates.map(({ category, key }) => (
        <button
          key={key}
          tabIndex={-1}
          onMouseDown={(event) => event.preventDefault()}
          onClick={() => onPick(category)}
        >
          <span className="clip grow">{category}</span>
          <kbd>{key === 'Enter' ? 'Return' : key}</kbd>
          {key === 'Enter' &&
            line.parts?.map((part) => (
              <small key={part.category} className="row">
                <span className="clip grow">{part.category}</span>
                <span className="figure">{formatMoney(part.amount, line.currency)}</span>
              </small>
            ))}
        </button>
      ))}
    </section>
  );
}
