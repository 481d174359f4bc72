import { X } from 'lucide-react';
import { useState } from 'react';
import { IconButton } from '../ui/icon-button.tsx';

/** A form's lines, which come and go down to `fewest`. `noun` names one, as in “Part 2 amount”. */
export function useLines<Line extends Record<string, string>>(noun: string, first: Line[], fewest: number) {
  const [lines, setLines] = useState(first);
  return {
    lines,
    add: (line: Line) => setLines([...lines, line]),
    bound: (index: number, name: keyof Line & string) => ({
      'aria-label': `${noun} ${index + 1} ${name}`,
      value: lines[index]![name],
      onChange: ({ target }: { target: { value: string } }) =>
        setLines(lines.with(index, { ...lines[index]!, [name]: target.value })),
    }),
    removeButton: (index: number) => (
      <IconButton
        icon={X}
        label={`Remove ${noun.toLowerCase()} ${index + 1}`}
        disabled={lines.length <= fewest}
        onClick={() => setLines(lines.toSpliced(index, 1))}
      />
    ),
  };
}
