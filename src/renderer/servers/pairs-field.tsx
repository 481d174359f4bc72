import { X } from 'lucide-react';
import { IconButton } from '../ui/icon-button.tsx';
import type { Pairs } from './draft.ts';

interface Props {
  title: string;
  hint: string;
  /** What one of them is called. */
  noun: string;
  pairs: Pairs;
  onChange: (pairs: Pairs) => void;
}

export function PairsField({ title, hint, noun, pairs, onChange }: Props) {
  return (
    <div className="field pairs">
      <div className="grow">
        {title}
        <small>{hint}</small>
      </div>
      <button type="button" className="button small" onClick={() => onChange([...pairs, ['', '']])}>
        Add {noun}
      </button>
      {pairs.map(([name, value], at) => (
        <div className="row" key={at}>
          <input
            aria-label={`Name of ${noun} ${at + 1}`}
            placeholder="Name"
            spellCheck={false}
            value={name}
            onChange={({ target }) => onChange(pairs.with(at, [target.value, value]))}
          />
          <input
            aria-label={`Value of ${noun} ${at + 1}`}
            placeholder="Value"
            spellCheck={false}
            value={value}
            onChange={({ target }) => onChange(pairs.with(at, [name, target.value]))}
          />
          <IconButton
            icon={X}
            label={`Remove ${noun} ${at + 1}`}
            onClick={() => onChange(pairs.toSpliced(at, 1))}
          />
        </div>
      ))}
    </div>
  );
}
