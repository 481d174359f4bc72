const REST_AFTER_MS = 8000;

/** A caret stops blinking when the person has left it alone. Each blink draws the window, which is most of an idle one's work. */
export function restCaretWhenIdle() {
  const { style } = document.documentElement;
  let timer: number | undefined;
  function wake() {
    style.removeProperty('caret-animation');
    clearTimeout(timer);
    timer = window.setTimeout(() => style.setProperty('caret-animation', 'manual'), REST_AFTER_MS);
  }
  for (const sign of ['keydown', 'pointerdown', 'focus']) window.addEventListener(sign, wake, true);
  wake();
}
