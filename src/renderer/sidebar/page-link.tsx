import type { ComponentProps, ReactNode } from 'react';
import { go, type Page, useNavigation } from '../shell/navigation.ts';
import { bringIntoView } from '../ui/bring-into-view.ts';
import { moveInSidebar } from './arrow-keys.ts';

type Props = ComponentProps<'button'> & { icon: ReactNode; label: string; current?: boolean };

/** `children` stand at its right end. */
export function SidebarLink({ icon, label, current, children, ...rest }: Props) {
  return (
    <button
      ref={current ? bringIntoView : undefined}
      className="page-link"
      title={label}
      aria-current={current ? 'page' : undefined}
      onKeyDown={moveInSidebar}
      {...rest}
    >
      {icon}
      <span className="clip grow">{label}</span>
      {children}
    </button>
  );
}

export function PageLink({ page, ...link }: Props & { page: Page }) {
  const current = useNavigation((state) => state.page?.kind === page.kind);
  return <SidebarLink current={current} onClick={() => go(page)} {...link} />;
}
