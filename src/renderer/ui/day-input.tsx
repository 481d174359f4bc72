import { type ComponentProps, useState } from 'react';

type Props = Omit<ComponentProps<'input'>, 'value'> & {
  value?: string;
  onDay: (day: string | undefined) => void;
};

/** Tells only of whole days: on the way to typing 2026, a date field passes through the years 2, 20 and 202. */
export function DayInput({ value = '', onDay, ...input }: Props) {
  const [typed, setTyped] = useState<string>();
  return (
    <input
      {...input}
      type="date"
      min="1900-01-01"
      max="2199-12-31"
      value={typed ?? value}
      onChange={({ target }) => {
        setTyped(target.value);
        if (target.validity.valid) onDay(target.value || undefined);
      }}
      onBlur={() => setTyped(undefined)}
    />
  );
}
