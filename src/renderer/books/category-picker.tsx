import { useCombobox } from 'downshift';
import { type KeyboardEvent, useLayoutEffect, useRef, useState } from 'react';
import { capitalised } from '../format/words.ts';
import { matching } from './matching.ts';

interface Props {
  label: string;
  categories: string[];
  /** The accounts' numbers, by name. Typing one finds its account. */
  codes?: Record<string, string>;
  placeholder?: string;
  /** Whether it takes the focus when it appears. */
  focused?: boolean;
  onPick: (category: string) => void;
  /** Offered when no category fits what was typed. */
  onNew?: (name: string) => void;
  /** Gets the keys that are pressed while the list is closed. */
  onKeyDown?: (event: KeyboardEvent) => void;
  onBlur?: () => void;
}

/** A few letters and Return choose a category. */
export function CategoryPicker({
  label,
  categories,
  codes = {},
  placeholder,
  focused,
  onPick,
  onNew,
  onKeyDown,
  onBlur,
}: Props) {
  const [typed, setTyped] = useState('');
  const picker = useRef<HTMLElement>(null);
  // Unlike `autoFocus`, this does not jerk a list in which the field has scrolled back into being.
  useLayoutEffect(() => {
    if (focused) picker.current?.querySelector('input')?.focus({ preventScroll: true });
  }, [focused]);
  const fitting = matching(typed, categories, codes);
  const isNew = fitting.length === 0 && onNew !== undefined;
  const items = isNew ? [capitalised(typed.trim())] : fitting;
  const { isOpen, highlightedIndex, getInputProps, getMenuProps, getItemProps } = useCombobox({
    items,
    inputValue: typed,
    selectedItem: null,
    defaultHighlightedIndex: 0,
    // Leaving the field chooses nothing.
    stateReducer: (_state, { type, changes }) =>
      type === useCombobox.stateChangeTypes.InputBlur ? { ...changes, selectedItem: null } : changes,
    onIsOpenChange: ({ isOpen: open }) => open || setTyped(''),
    onSelectedItemChange: ({ selectedItem }) =>
      selectedItem && (categories.includes(selectedItem) ? onPick : onNew)?.(selectedItem),
  });

  function keyDown(event: KeyboardEvent) {
    if (isOpen || !onKeyDown) return;
    Object.assign(event.nativeEvent, { preventDownshiftDefault: !event.altKey });
    if (!event.altKey) onKeyDown(event);
  }

  return (
    <span className="picker" ref={picker}>
      <input
        {...getInputProps({
          'aria-label': label,
          'aria-labelledby': undefined,
          placeholder,
          onChange: ({ currentTarget }) => setTyped(currentTarget.value),
          onKeyDown: keyDown,
          onBlur,
        })}
      />
      <ul {...getMenuProps({ 'aria-label': 'Categories', 'aria-labelledby': undefined })} hidden={!isOpen}>
        {isOpen &&
          items.map((item, index) => (
            <li key={item} data-chosen={index === highlightedIndex} {...getItemProps({ item, index })}>
              {isNew ? `Add “${item}” to the chart…` : item}
              {Object.hasOwn(codes, item) && <small> {codes[item]}</small>}
            </li>
          ))}
        {isOpen && items.length === 0 && <li className="quiet">None. Add it in Chart of accounts.</li>}
      </ul>
    </span>
  );
}
