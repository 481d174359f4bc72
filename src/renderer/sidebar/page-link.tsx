import type { ComponentProps, ReactNode } from 'react';
import { shallow } from 'zustand/shallow';
import { go, type Page, useNavigation } from '../shell/navigation.ts';
import { bringIntoView } from '../ui/bring-into-view.ts';
import { moveInSidebar } from './arrow-keys.ts';

type Props = ComponentProps<'button'> & { page: Page; icon: ReactNode; label: string };

export function PageLink({ page, icon, label, ...rest }: Props) {
  const current = useNavigation((state) =>
    shallow({ ...state.page, filter: undefined }, { ...page, filter: undefined }),
  );
  return (
    <button
      ref={current ? bringIntoView : undefined}
      className="page-link"
      aria-current={current ? 'page' : undefined}
      onClick={() => go(page)}
      onKeyDown={moveInSidebar}
      {...rest}
    >
      {icon}
      <span className="clip">{label}</span>
    </button>
  );
}
