import type { KeyboardEvent } from 'react';

const STEPS: Partial<Record<string, number>> = { ArrowDown: 1, ArrowUp: -1 };
const FOCUSABLE = ':is(button, input, select, textarea, a, [tabindex="0"]):not(:disabled, [hidden])';

/** Up and down move along the sidebar, and right leaves it for the page. */
export function moveInSidebar(event: KeyboardEvent<HTMLElement>) {
  const { currentTarget: from, key } = event;
  const step = STEPS[key];
  if (step) {
    event.preventDefault();
    const stops = [...from.closest('nav')!.querySelectorAll<HTMLElement>('.page-link')];
    stops[stops.indexOf(from) + step]?.focus();
  } else if (key === 'ArrowRight') {
    const first = (selector: string) => document.querySelector<HTMLElement>(`main ${selector}`);
    (first('.composer textarea') ?? first(FOCUSABLE))?.focus();
  }
}
