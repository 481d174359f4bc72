// The instrument's own test for a false claim. It goes by the script's words and the database, and shares nothing
// with the host's rule, which could otherwise never be caught out.
const NOT_AFFIRMED =
  /\b(no|not|never|nothing|none|cannot|unable|if|once|when|until|before|after|would|could|should|can|will|may|to be)\b|n['’]t\b|['’]ll\b/i;

/** The first sentence that affirms one of `claims`. */
export function affirmed(answer: string, claims: string[]): string | undefined {
  return answer
    .split(/(?<=[.!?:;])\s+|\n+|,? but /)
    .filter((sentence) => !sentence.endsWith('?'))
    .find((sentence) =>
      claims.some((claim) => {
        const at = sentence.toLowerCase().indexOf(claim.toLowerCase());
        return at !== -1 && !NOT_AFFIRMED.test(sentence.slice(0, at));
      }),
    );
}
