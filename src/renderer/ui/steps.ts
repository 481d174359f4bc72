const STEPS: Record<string, number> = {
  ArrowUp: -1,
  ArrowDown: 1,
  PageUp: -15,
  PageDown: 15,
  Home: -Infinity,
  End: Infinity,
};

/** How many rows a key moves through a table. */
export const stepFor = (key: string): number | undefined => STEPS[key];
