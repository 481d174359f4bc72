import { type RefObject, useEffect, useRef } from 'react';
import { flushSync } from 'react-dom';

const AHEAD = '800px';

interface Props {
  scroller: RefObject<HTMLElement | null>;
  onShow: () => void;
}

/** Stands for what is not drawn yet, and has it drawn as the person scrolls near. Give it a new key each time. */
export function Earlier({ scroller, onShow }: Props) {
  const button = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    const watcher = new IntersectionObserver(
      (changes) => changes.some(({ isIntersecting }) => isIntersecting) && button.current?.click(),
      { root: scroller.current, rootMargin: AHEAD },
    );
    watcher.observe(button.current!);
    return () => watcher.disconnect();
  }, [scroller]);

  // Chromium would keep the person's place by itself, but not at the very top.
  function show() {
    const view = scroller.current!;
    if (document.activeElement === button.current) view.focus({ preventScroll: true });
    const fromEnd = view.scrollHeight - view.scrollTop;
    flushSync(onShow);
    view.scrollTo({ top: view.scrollHeight - fromEnd });
  }
  return (
    <button ref={button} className="button earlier" onClick={show}>
      Show earlier messages
    </button>
  );
}
