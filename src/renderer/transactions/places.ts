const PLACES = {
  search: '.filter-bar > input',
  rows: '.transactions',
  selection: '.title-bar .picker > input',
};

/** The keys pass between these without a walk through the filters. */
export const focusOn = (place: keyof typeof PLACES) =>
  document.querySelector<HTMLElement>(PLACES[place])?.focus({ preventScroll: true });
