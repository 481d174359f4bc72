// The context grows before anything is cut, and history is never dropped.
import type { Ending, Notice } from '../rule.ts';

const RULE = 'room';
const FIRST_SIZE = 32_768;
const CHARACTERS_PER_TOKEN = 3;
const RESULT_LENGTH = 12_000;

export const firstContextSize = (limit: number): number => Math.min(FIRST_SIZE, limit);

export const nextContextSize = (size: number, limit: number): number | undefined =>
  size < limit ? Math.min(size * 2, limit) : undefined;

/** Ollama has no way to count tokens, so this adds a cautious guess for what is new to its last real count. */
export const estimateTokens = (
  characters: number,
  measured: { tokens: number; characters: number },
): number =>
  Math.max(0, Math.ceil(measured.tokens + (characters - measured.characters) / CHARACTERS_PER_TOKEN));

export const grewNotice = (size: number): Notice => ({
  rule: RULE,
  text: `The conversation outgrew the model's working space, so that was raised to ${Math.round(size / 1024)}k tokens. The next reply takes longer.`,
});

export const NO_ROOM: Ending = {
  outcome: 'no-room',
  text: 'This conversation is too long for the model to take in, so start a new one on the same books.',
  offers: [{ kind: 'new-conversation' }],
};

/** A huge result is shortened for the model. Its panel keeps the whole. */
export function shortened(result: string): { text: string; notice?: Notice } {
  if (result.length <= RESULT_LENGTH) return { text: result };
  return {
    text: `${result.slice(0, RESULT_LENGTH * 0.8)}\n…\n${result.slice(-RESULT_LENGTH * 0.1)}`.toWellFormed(),
    notice: {
      rule: 'long-result',
      told: `This result had ${result.length} characters and was shortened in the middle; ask for less to see the rest.`,
      text: 'A very long result was shortened for the model. Its panel has all of it.',
    },
  };
}
