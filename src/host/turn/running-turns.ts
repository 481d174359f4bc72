// The turns that are running now: starting and stopping them, and their questions to the person.
import { randomUUID } from 'node:crypto';
import type { Conversation } from '../../contract/conversation.ts';
import type { ApprovalEvent, TurnEntry } from '../../contract/events.ts';
import { servicesFor, type Services } from '../services.ts';
import {
  claimConversation,
  releaseConversation,
  requireConversation,
  saveConversation,
} from '../store/conversations.ts';
import { markTurnStart } from '../store/last-turn.ts';
import { titleFor } from '../store/titles.ts';
import { openTranscript } from '../store/transcript.ts';
import { closeInterruptedTurn } from './before-ending/receipt.ts';
import { takeUpAgain } from './resend-message.ts';
import { takeTurn, type TurnRequest } from './take-turn.ts';
import type { Decision, Turn } from './turn-state.ts';
import { warmUp } from './room-and-memory/warm-up.ts';

const MAX_MESSAGE_LENGTH = 200_000;

interface Running {
  stop: AbortController;
  ended: PromiseWithResolvers<void>;
  waiting?: { event: ApprovalEvent; decide: (decision: Decision) => void };
}

interface How extends Pick<TurnRequest, 'form' | 'chosen' | 'clicked'> {
  again?: boolean;
  loadAnyway?: boolean;
  /** May take a pasted statement out of the message first. */
  prepare?: (said: string) => Promise<string>;
}

export type Turns = ReturnType<typeof createTurns>;

export function createTurns(services: Services, warms: boolean) {
  const { db, shelf, emit } = services;
  const running = new Map<string, Running>();
  const overridden = new Set<string>();
  let warming = new AbortController();

  const askerFor =
    (conversation: string, run: Running): Turn['ask'] =>
    async (question) => {
      if (run.stop.signal.aborted) return 'no';
      const { promise, resolve } = Promise.withResolvers<Decision>();
      run.waiting = {
        event: { type: 'approval', conversation, approval: randomUUID(), ...question },
        decide: resolve,
      };
      emit(run.waiting.event);
      return promise.finally(() => (run.waiting = undefined));
    };

  /** Not while a turn runs, whose cache it would take. A warm-up that fails costs only time, and the turn will say why. */
  function warm(conversation: Conversation): void {
    if (!warms || running.size) return;
    warming.abort();
    warming = new AbortController();
    warmUp(servicesFor(services, conversation.model), conversation, warming.signal).catch(() => {});
  }

  async function run(id: string, text: string, state: Running, how: How): Promise<TurnEntry> {
    const { again, form, chosen, clicked } = how;
    const { signal } = state.stop;
    await Promise.race([
      shelf.settled(id),
      new Promise((resolve) => signal.addEventListener('abort', resolve)),
    ]);
    if (signal.aborted) throw new Error('Stopped before the message was sent.');
    const message = again
      ? takeUpAgain(services, id, text)
      : { said: text, attachments: chosen ? [] : shelf.send(id) };
    const { said, attachments } = message;
    if (!said && !attachments.length)
      throw new Error('There is nothing to send: write a message, or attach a file.');
    const before = requireConversation(db, id);
    const title = before.title || titleFor(said, attachments);
    const details = { ...before, title, updatedAt: new Date().toISOString() };
    saveConversation(db, details);
    emit({ type: 'conversation', details });
    markTurnStart(db, id);
    return services.pool.keeping(details.space, () =>
      takeTurn(servicesFor(services, details.model), details, {
        ...message,
        form,
        chosen,
        clicked,
        signal,
        ask: askerFor(id, state),
        loadAnyway: overridden.has(id),
      }),
    );
  }

  function stop(id: string): void {
    running.get(id)?.stop.abort();
    running.get(id)?.waiting?.decide('no');
  }

  return {
    warm,
    stop,
    /** Stops the turn, and waits until it has ended. */
    end: async (id: string) => (stop(id), running.get(id)?.ended.promise),
    isRunning: (id: string) => running.has(id),
    approvalOf: (id: string) => running.get(id)?.waiting?.event,

    async take(
      id: string,
      text: string,
      { loadAnyway, prepare = async (said) => said, ...how }: How = {},
    ): Promise<TurnEntry> {
      requireConversation(db, id);
      if (running.has(id) || !claimConversation(db, id))
        throw new Error('This conversation is in the middle of a turn. Wait for it, or stop it.');
      const state: Running = { stop: new AbortController(), ended: Promise.withResolvers() };
      running.set(id, state);
      warming.abort();
      if (loadAnyway) overridden.add(id);
      let entry: TurnEntry;
      try {
        const said = (await prepare(text)).trim();
        if (said.length > MAX_MESSAGE_LENGTH)
          throw new Error('That message is longer than 200,000 characters. Attach it as a file instead.');
        entry = await run(id, said, state, how);
      } finally {
        running.delete(id);
        state.ended.resolve();
        releaseConversation(db, id);
      }
      const thought = openTranscript(db, id, emit).entries.some(
        ({ type, turn }) => type === 'thought' && turn === entry.turn,
      );
      if (thought && entry.outcome === 'answered') warm(requireConversation(db, id));
      return entry;
    },

    decide(id: string, approval: string, decision: Decision): void {
      const waiting = running.get(id)?.waiting;
      if (waiting?.event.approval !== approval) throw new Error('That question is no longer open.');
      waiting.decide(decision);
    },

    /** Ends a turn that a killed process left open. */
    recover(id: string): void {
      if (running.has(id) || !claimConversation(db, id)) return;
      closeInterruptedTurn(openTranscript(db, id, () => {}));
      releaseConversation(db, id);
    },

    async close(): Promise<void> {
      warming.abort();
      for (const id of running.keys()) stop(id);
      await Promise.all([...running.values()].map(({ ended }) => ended.promise));
    },
  };
}
