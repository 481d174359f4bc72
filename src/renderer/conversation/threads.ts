import { create } from 'zustand';
import type { ConversationEvent } from '../../contract/events.ts';
import { applyEvent, EMPTY_THREAD, type Thread } from './state/apply-event.ts';

const FRAME_MS = 16;

const useThreads = create<ReadonlyMap<string, Thread>>(() => new Map());

export const useThread = <Part>(id: string, select: (thread: Thread) => Part) =>
  useThreads((threads) => select(threads.get(id) ?? EMPTY_THREAD));

export const threadOf = (id: string) => useThreads.getState().get(id) ?? EMPTY_THREAD;
export const watchThreads = useThreads.subscribe;

let waiting: { id: string; change: (thread: Thread) => Thread }[] = [];

function flush() {
  if (waiting.length === 0) return;
  const threads = new Map(useThreads.getState());
  for (const { id, change } of waiting) threads.set(id, change(threads.get(id) ?? EMPTY_THREAD));
  waiting = [];
  useThreads.setState(threads, true);
}

/** Gathers events, so that a fast stream paints once a frame. A timer also fires while the window is hidden. */
export function receive(id: string, event: ConversationEvent) {
  if (waiting.length === 0) setTimeout(flush, FRAME_MS);
  waiting.push({ id, change: (thread) => applyEvent(thread, event, Date.now()) });
}

export function forgetThread(id: string) {
  flush();
  useThreads.setState((threads) => new Map([...threads].filter(([other]) => other !== id)), true);
}

/** Changes a thread now, after the events that came before. */
export function updateThread(id: string, change: (thread: Thread) => Partial<Thread>) {
  waiting.push({ id, change: (thread) => ({ ...thread, ...change(thread) }) });
  flush();
}
