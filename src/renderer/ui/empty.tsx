import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';

interface Props {
  icon: LucideIcon;
  title: string;
  about: string;
  /** The buttons for what to do next. */
  children?: ReactNode;
}

export function Empty({ icon: Icon, title, about, children }: Props) {
  return (
    <div className="empty">
      <Icon />
      <h2>{title}</h2>
      <p>{about}</p>
      {children && <div className="row empty-actions">{children}</div>}
    </div>
  );
}
