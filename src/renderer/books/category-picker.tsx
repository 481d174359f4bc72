import './category-picker.css';
import { useCombobox } from 'downshift';
import {
  type ComponentProps,
  type KeyboardEvent,
  type SyntheticEvent,
  useId,
  useLayoutEffect,
  useRef,
  useState,
} from 'react';
import { capitalised } from '../format/words.ts';
import { matching } from './matching.ts';

interface Props {
  /** Left out where a `<label>` names it. */
  label?: string;
  categories: string[];
  /** The accounts' numbers, by name. Typing one finds its account. */
  codes?: Record<string, string>;
  /** The choice so far, which it shows while its list is closed. Tab then chooses too. */
  value?: string;
  placeholder?: string;
  className?: string;
  input?: Pick<ComponentProps<'input'>, 'id' | 'name' | 'required' | 'aria-describedby'>;
  /** Whether it takes the focus when it appears. */
  focused?: boolean;
  onPick: (category: string, field: HTMLInputElement) => void;
  /** Offered when no category fits what was typed. */
  onNew?: (name: string) => void;
  /** Gets the keys that are pressed while the list is closed. */
  onKeyDown?: (event: KeyboardEvent<HTMLInputElement>) => void;
  onBlur?: () => void;
}

/** Moves the focus to the first of `fields` that stands after `from`, and outside it. */
export function focusAfter(from: Element, fields: Iterable<Element> = []): void {
  const next = [...fields].find(
    (field) => from.compareDocumentPosition(field) === Node.DOCUMENT_POSITION_FOLLOWING,
  );
  if (next instanceof HTMLElement) next.focus();
}

/** A few letters and Return choose a category. */
export function CategoryPicker({
  label,
  categories,
  codes = {},
  value,
  placeholder,
  className = '',
  input,
  focused,
  onPick,
  onNew,
  onKeyDown,
  onBlur,
}: Props) {
  const ownId = useId();
  const inputId = input?.id ?? ownId;
  const [typed, setTyped] = useState('');
  const picker = useRef<HTMLElement>(null);
  // Unlike `autoFocus`, this does not jerk a list in which the field has scrolled back into being.
  useLayoutEffect(() => {
    if (focused) picker.current?.querySelector('input')?.focus({ preventScroll: true });
  }, [focused]);
  const fitting = matching(typed, categories, codes);
  const isNew = fitting.length === 0 && onNew !== undefined;
  const items = isNew ? [capitalised(typed.trim())] : fitting;
  const { isOpen, highlightedIndex, closeMenu, getInputProps, getMenuProps, getItemProps } = useCombobox({
    items,
    inputValue: typed,
    selectedItem: null,
    defaultHighlightedIndex: 0,
    // A list that shrinks from under the pointer keeps its marked item.
    stateReducer: (state, { type, changes }) =>
      type === useCombobox.stateChangeTypes.MenuMouseLeave ? state : changes,
    onIsOpenChange: ({ isOpen: open }) => open || setTyped(''),
    inputId,
  });

  /** Called in the event itself. The library tells of a choice only after drawing, when the next key may have come already. */
  function choose(item: string, event: SyntheticEvent) {
    event.preventDefault();
    Object.assign(event.nativeEvent, { preventDownshiftDefault: true });
    closeMenu();
    setTyped('');
    if (categories.includes(item)) onPick(item, document.getElementById(inputId) as HTMLInputElement);
    else onNew?.(item);
  }

  function keyDown(event: KeyboardEvent<HTMLInputElement>) {
    const marked = items[highlightedIndex];
    const isOnward = event.key === 'Tab' && !event.shiftKey && typed && value !== undefined;
    if (isOpen && marked && !event.nativeEvent.isComposing && (event.key === 'Enter' || isOnward))
      return choose(marked, event);
    // Escape is then for the dialog that it stands in.
    if (!isOpen && event.key === 'Escape')
      Object.assign(event.nativeEvent, { preventDownshiftDefault: true });
    if (isOpen || !onKeyDown) return;
    Object.assign(event.nativeEvent, { preventDownshiftDefault: !event.altKey });
    if (!event.altKey) onKeyDown(event);
  }

  return (
    <span className={`picker ${className}`} ref={picker}>
      <input
        {...getInputProps({
          ...input,
          id: inputId,
          ...(!isOpen && value && { value }),
          'aria-label': label,
          'aria-labelledby': undefined,
          placeholder: value || placeholder,
          onFocus: ({ currentTarget }) => currentTarget.select(),
          // Typing starts afresh, wherever the caret stood in the choice.
          onChange: ({ currentTarget, nativeEvent }) =>
            setTyped(!isOpen && value ? ((nativeEvent as InputEvent).data ?? '') : currentTarget.value),
          onKeyDown: keyDown,
          onBlur,
        })}
      />
      <ul {...getMenuProps({ 'aria-label': 'Categories', 'aria-labelledby': undefined })} hidden={!isOpen}>
        {isOpen &&
          items.map((item, index) => (
            <li
              key={item}
              data-chosen={index === highlightedIndex}
              {...getItemProps({ item, index, onClick: (event) => choose(item, event) })}
            >
              {isNew ? `Add “${item}” to the chart…` : item}
              {Object.hasOwn(codes, item) && <small> {codes[item]}</small>}
            </li>
          ))}
        {isOpen && items.length === 0 && <li className="quiet">None. Add it in Chart of accounts.</li>}
      </ul>
    </span>
  );
}
