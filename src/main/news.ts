import type { Event } from '../contract/events.ts';

/** A shorter turn ends before the person has settled into something else. */
const LONG_TURN_MS = 10_000;

/** What is worth a notification. It may show on a locked screen, so it quotes no answer. */
export function newsOf(event: Event): string | undefined {
  switch (event.type) {
    case 'turn':
      if (event.usage.ms < LONG_TURN_MS || event.outcome === 'stopped') return undefined;
      if (event.outcome !== 'answered') return 'The model could not finish.';
      return event.warnings.length > 0 ? 'The answer is ready, with a warning.' : 'The answer is ready.';
    case 'approval':
    case 'elicitation':
      return 'A question is waiting for you.';
    case 'pull':
      if (event.state === 'failed') return 'The download failed.';
      return event.state === 'done' ? 'The model is ready.' : undefined;
    default:
      return undefined;
  }
}
