import type { ReactNode } from 'react';
import { shallow } from 'zustand/shallow';
import { go, type Page, useNavigation } from '../shell/navigation.ts';

export function PageLink({ page, icon, label }: { page: Page; icon: ReactNode; label: string }) {
  const current = useNavigation((state) =>
    shallow({ ...state.page, filter: undefined }, { ...page, filter: undefined }),
  );
  return (
    <button className="page-link" aria-current={current ? 'page' : undefined} onClick={() => go(page)}>
      {icon}
      <span className="clip">{label}</span>
    </button>
  );
}
