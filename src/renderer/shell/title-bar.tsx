import type { ReactNode } from 'react';

interface Props {
  title: string;
  subtitle?: string;
  /** Controls at the right end. */
  children?: ReactNode;
}

export function TitleBar({ title, subtitle, children }: Props) {
  return (
    <header className="title-bar">
      <div className="grow">
        <h1 className="clip">{title}</h1>
        {subtitle && <p className="clip quiet">{subtitle}</p>}
      </div>
      {children}
    </header>
  );
}
