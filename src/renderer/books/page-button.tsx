import type { ReactNode } from 'react';
import { go } from '../shell/navigation.ts';
import type { BooksView } from './pages.ts';

interface Props {
  space: string;
  view: BooksView;
  look?: 'primary' | 'small';
  children: ReactNode;
}

/** Leads to another page of the same books. */
export function PageButton({ space, view, look, children }: Props) {
  return (
    <button className={`button ${look ?? ''}`} onClick={() => go({ kind: 'books', space, view })}>
      {children}
    </button>
  );
}

export const ImportButton = ({ space }: { space: string }) => (
  <PageButton space={space} view="import">
    Import statements
  </PageButton>
);
