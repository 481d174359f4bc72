import './search.css';
import { useCombobox } from 'downshift';
import { Search as Lens } from 'lucide-react';
import { useRef, useState } from 'react';
import { useWatchClients } from '../board/clients.ts';
import { Modal } from '../ui/modal.tsx';
import { Problem } from '../ui/problem.tsx';
import { Spinner } from '../ui/spinner.tsx';
import type { Hit } from './hits.ts';
import { useHits } from './use-hits.ts';

/** Finds any client, page, payee, amount or conversation. With `clientsOnly` it is the sidebar's switcher. */
export function Search({ clientsOnly, onClose }: { clientsOnly: boolean; onClose: () => void }) {
  const [typed, setTyped] = useState('');
  const { hits, isLooking, problem } = useHits(typed, clientsOnly);
  const dialog = useRef<HTMLDivElement>(null);
  useWatchClients(clientsOnly);
  const { highlightedIndex, getInputProps, getMenuProps, getItemProps } = useCombobox<Hit>({
    items: hits,
    isOpen: true,
    inputValue: typed,
    selectedItem: null,
    initialHighlightedIndex: 0,
    defaultHighlightedIndex: 0,
    stateReducer: (state, { type, changes }) => {
      const { InputBlur, MenuMouseLeave, InputChange } = useCombobox.stateChangeTypes;
      if (type === InputChange) return { ...changes, highlightedIndex: 0 };
      return type === InputBlur || type === MenuMouseLeave ? state : changes;
    },
    onSelectedItemChange({ selectedItem }) {
      if (!selectedItem) return;
      // First, since closing gives the focus back to where it was.
      dialog.current?.closest('dialog')?.close();
      selectedItem.act();
    },
  });
  const label = clientsOnly ? 'Switch client' : 'Search';
  return (
    <Modal className="search" aria-label={label} closedby="any" onClose={onClose}>
      <div ref={dialog} className="row">
        <Lens />
        <input
          {...getInputProps({
            'aria-label': label,
            'aria-labelledby': undefined,
            placeholder: clientsOnly ? 'A client’s name' : 'A client, page, payee, amount or conversation',
            maxLength: 200,
            onChange: ({ currentTarget }) => setTyped(currentTarget.value),
            // Escape is the dialog's.
            onKeyDown: ({ key, nativeEvent }) =>
              Object.assign(nativeEvent, { preventDownshiftDefault: key === 'Escape' }),
          })}
        />
        {isLooking && <Spinner />}
      </div>
      <ul
        {...getMenuProps({ 'aria-label': 'Found', 'aria-labelledby': undefined })}
        hidden={hits.length === 0}
      >
        {hits.map((item, index) => (
          <li key={index} data-chosen={index === highlightedIndex} {...getItemProps({ item, index })}>
            <item.icon />
            <span className="clip grow">{item.label}</span>
            <small className="clip">{item.note}</small>
          </li>
        ))}
      </ul>
      {hits.length === 0 && (
        <output className="quiet">{isLooking ? 'Looking…' : 'Nothing has that name or amount.'}</output>
      )}
      <Problem text={problem} />
    </Modal>
  );
}
