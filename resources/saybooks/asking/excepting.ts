// Words that leave something out. Passed over as stray words are, they would turn a request into its opposite.
const EXCEPTING =
  /\b(?:except(?:ing)?(?: for)?|exclud(?:e|ing)|excl|without|but(?: not)?|not(?: including| counting)?|non|minus|besides|other than|(?:apart|aside) from)\b/i;

/** What stands before the first such word, the word, and what it leaves out. */
export function excepting(typed: string): { kept: string; word: string; left: string } | undefined {
  const found = EXCEPTING.exec(typed);
  if (!found) return undefined;
  return {
    kept: typed.slice(0, found.index).replace(/[\s,;(]+$/, ''),
    word: found[0],
    left: typed.slice(found.index + found[0].length).replace(/^[\s.-]+|\)$/g, ''),
  };
}
