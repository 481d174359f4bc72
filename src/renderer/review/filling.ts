// The model's work on a proposal, which goes on while the person looks at other pages.
import { create } from 'zustand';
import type { ToolName } from '../../contract/books.ts';
import type { Event, Phase } from '../../contract/events.ts';
import { ask, sentenceOf } from '../bridge/ask.ts';

export type Filling =
  | { state: 'running'; phase: Phase; done: number; total: number; since: number }
  | { state: 'failed'; problem: string };

const useFillings = create<ReadonlyMap<string, Filling | undefined>>(() => new Map());
const set = (space: string, filling?: Filling) =>
  useFillings.setState((all) => new Map(all).set(space, filling), true);

export const useFilling = (space: string) => useFillings((all) => all.get(space));

export function noteFilling({ space, phase, done }: Extract<Event, { type: 'filling' }>) {
  const filling = useFillings.getState().get(space);
  if (filling?.state === 'running') set(space, { ...filling, phase, done });
}

export function startFilling(space: string, model: string, vendors: number, share: boolean) {
  set(space, { state: 'running', phase: 'connecting', done: 0, total: vendors, since: Date.now() });
  ask('fill-proposal', { space, tool: 'purch_propose_review' satisfies ToolName, model, share }).then(
    () => set(space),
    (error: unknown) => set(space, { state: 'failed', problem: sentenceOf(error) }),
  );
}
