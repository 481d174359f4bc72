// The names that the app itself gives to accounts, where America spells them otherwise. A payee's own spelling stands.
const AMERICAN = { Uncategorised: 'Uncategorized', 'Taxes and licences': 'Taxes and licenses' };
const BRITISH = new RegExp(Object.keys(AMERICAN).join('|'), 'g');

/** Each name as it is first stored, and as America spells it. */
export const SPELLINGS = Object.entries(AMERICAN);

export const inAmerican = (words: string) =>
  words.replace(BRITISH, (name) => AMERICAN[name as keyof typeof AMERICAN]);

/** A name may have been read in one spelling, and be stored in the other. */
export function spelledOtherwise<T extends { name: string }>(typed: string, items: T[]): T | undefined {
  const pair = SPELLINGS.find((names) => names.some((name) => name.toLowerCase() === typed.toLowerCase()));
  return pair && items.find(({ name }) => pair.includes(name));
}
