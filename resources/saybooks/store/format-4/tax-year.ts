import type { Part } from '../format-3/part.ts';

/** Every column starts empty, which means that nobody has said, so earlier writes undo as they did. */
export const taxYear: Part = {
  schema: `
ALTER TABLE payee ADD address TEXT;
ALTER TABLE payee ADD entity TEXT;
ALTER TABLE payee ADD provides TEXT;
ALTER TABLE payee ADD w9_on_file INTEGER;
ALTER TABLE payee ADD paid_by_network INTEGER;
ALTER TABLE payee ADD sealed_tax_id TEXT;
ALTER TABLE payee ADD merged_into INTEGER;
ALTER TABLE account ADD tax_line TEXT;
ALTER TABLE account ADD form_1099 TEXT;
`,
};
