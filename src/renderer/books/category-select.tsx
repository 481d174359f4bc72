import { useState } from 'react';
import { CategoryPicker, focusAfter } from './category-picker.tsx';
import { type ChartAccount, codesOf } from './records.ts';

interface Props {
  accounts: Pick<ChartAccount, 'name' | 'code'>[];
  /** What choosing none is called, where that is allowed. */
  blank?: string;
  value?: string;
  defaultValue?: string;
  onChange?: (event: { target: { value: string } }) => void;
  required?: boolean;
  name?: string;
  id?: string;
  className?: string;
  'aria-label'?: string;
  'aria-describedby'?: string;
}

/** A form's field for an account of the chart, by name. A choice moves on to the form's next field. */
export function CategorySelect({
  accounts,
  blank,
  value,
  defaultValue = '',
  onChange,
  className,
  ...input
}: Props) {
  const [own, setOwn] = useState(defaultValue);
  const chosen = value ?? own;
  const none = input.required ? undefined : (blank ?? 'None');
  return (
    <CategoryPicker
      label={input['aria-label']}
      categories={[...(none && chosen ? [none] : []), ...accounts.map(({ name }) => name)]}
      codes={codesOf(accounts)}
      value={chosen}
      placeholder={blank ?? 'Type a category'}
      className={className}
      input={input}
      onPick={(picked, field) => {
        const to = picked === none ? '' : picked;
        setOwn(to);
        onChange?.({ target: { value: to } });
        focusAfter(field, field.form?.querySelectorAll('input, select, textarea, .primary'));
      }}
    />
  );
}
