// What a result showed, as the host hands it back with the next call. The books keep nothing of it themselves.
import { z } from 'zod';
import { ASKED } from './question.ts';

const Shown = z.object({
  /** An answer, by the question that finds its rows again. */
  asked: z.object(ASKED).optional(),
});
export type Shown = z.infer<typeof Shown>;

export const shownAs = (shown: Shown) => JSON.stringify(shown);
