import { type RefObject, useLayoutEffect, useState } from 'react';

/** The room inside an element, in whole pixels. It is 0 until the element has been laid out. */
export function useWidth(element: RefObject<HTMLElement | null>) {
  const [width, setWidth] = useState(0);
  useLayoutEffect(() => {
    const watcher = new ResizeObserver(([entry]) => setWidth(Math.floor(entry!.contentRect.width)));
    watcher.observe(element.current!);
    return () => watcher.disconnect();
  }, [element]);
  return width;
}
