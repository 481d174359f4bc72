import type { ComponentProps } from 'react';

/** A scrolling area that the keyboard can reach, for content that may hold no control of its own. */
export function Scroller({ className = '', ...rest }: ComponentProps<'div'>) {
  // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- The arrow keys scroll it once it has the focus.
  return <div className={`scroller ${className}`} tabIndex={0} {...rest} />;
}
