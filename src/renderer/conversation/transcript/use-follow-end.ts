import { useLayoutEffect, useRef } from 'react';

const NEAR_END = 40;

/** Keeps the end of growing content in sight until the person scrolls up, and again from each new `message`. */
export function useFollowEnd(message: unknown) {
  const scroller = useRef<HTMLDivElement>(null);
  const content = useRef<HTMLDivElement>(null);

  useLayoutEffect(() => {
    const view = scroller.current;
    if (!view || !content.current) return;
    let following = true;
    let lastTop = view.scrollTop;

    const onScroll = () => {
      const atEnd = view.scrollHeight - view.scrollTop - view.clientHeight < NEAR_END;
      following = atEnd || (following && view.scrollTop >= lastTop);
      lastTop = view.scrollTop;
    };
    // What the person unfolds should stay under their eye.
    const onClick = ({ target }: MouseEvent) => {
      if (target instanceof Element && target.closest('summary')) following = false;
    };
    const sizes = new ResizeObserver(() => following && view.scrollTo({ top: view.scrollHeight }));

    sizes.observe(view);
    sizes.observe(content.current);
    view.addEventListener('scroll', onScroll);
    view.addEventListener('click', onClick);
    return () => {
      sizes.disconnect();
      view.removeEventListener('scroll', onScroll);
      view.removeEventListener('click', onClick);
    };
  }, [message]);

  return { scroller, content };
}
