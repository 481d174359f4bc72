import type { Part } from '../format-3/part.ts';

/** The balance that a download gives for a day on which it does not close. */
export const datedBalances: Part = {
  schema: `
ALTER TABLE statement ADD COLUMN dated_on TEXT;
ALTER TABLE statement ADD COLUMN dated_balance INTEGER;
`,
};
