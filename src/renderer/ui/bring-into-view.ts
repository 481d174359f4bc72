/** As a `ref`, for the one item of a scrolling list that is current. */
export function bringIntoView(element: HTMLElement | null) {
  element?.scrollIntoView({ block: 'nearest' });
}
