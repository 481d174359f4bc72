import { block, sinceLastWrite, type Gate } from '../rule.ts';

/** A call that was refused in this turn is not run again unchanged. */
export const verbatimRetry: Gate = (call, { turn }) =>
  sinceLastWrite(turn).some(
    ({ status, trace }) => status === 'refused' && !trace.lost && trace.key === call.key,
  )
    ? block(
        'verbatim-retry',
        'Not run: this exact call was already refused, so change what the refusal names, or tell the person.',
        'The model repeated a refused request unchanged, so it was not sent again.',
      )
    : undefined;
