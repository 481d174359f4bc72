// The hop that a model's profile calls for.
import { profileIn, type Turn } from '../turn/turn-state.ts';
import { freeHop, type Hop } from '../turn/while-writing/free-hop.ts';
import type { Ask } from '../turn/while-writing/request.ts';
import { examplesHop } from './examples-hop.ts';
import { heldHop } from './held-hop.ts';
import { Slipped } from './requests.ts';

const HOPS = { native: freeHop, held: heldHop, examples: examplesHop };

export const takeHop = (turn: Turn, ask: Ask): Promise<Hop> =>
  HOPS[profileIn(turn)](turn, ask).catch((error: unknown) =>
    error instanceof Slipped ? { kind: 'slip', slip: error.slip } : Promise.reject(error),
  );
