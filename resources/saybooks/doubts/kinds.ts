import type { DoubtKind } from './doubt.ts';

/** In the order in which they are best settled: a row put right often closes a gap between balances. */
export const KINDS: DoubtKind[] = [];
