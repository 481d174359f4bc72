import type { ReactNode } from 'react';
import { go } from '../shell/navigation.ts';
import type { BooksView } from './page-names.ts';
import type { RowFilter } from './row-filter.ts';

interface Props {
  space: string;
  view: BooksView;
  /** The rows or the days that the page opens on. */
  filter?: RowFilter;
  look?: 'primary' | 'small';
  children: ReactNode;
}

/** Leads to another page of the same books. */
export function PageButton({ space, view, filter, look, children }: Props) {
  return (
    <button className={`button ${look ?? ''}`} onClick={() => go({ kind: 'books', space, view, filter })}>
      {children}
    </button>
  );
}
