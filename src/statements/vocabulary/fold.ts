const PLAIN: Record<string, string> = { ø: 'o', ł: 'l', ß: 'ss', ı: 'i', æ: 'ae', đ: 'd', ð: 'd' };

/** Text as the vocabulary spells it: lower case, no accents, and single spaces for all but letters and `#`. */
export function fold(text: string): string {
  // A heading may be set in spaced letters.
  const lower = text
    .toLowerCase()
    .replace(/\b[a-z](?: [a-z]\b){3,}/g, (letters) => letters.replaceAll(' ', ''));
  if (/^[ -~]*$/.test(lower)) return lower.replace(/[^a-z#]+/g, ' ').trim();
  return lower
    .normalize('NFKD')
    .replace(/[\u0300-\u036f]/g, '')
    .normalize('NFC')
    .replace(/[øłßıæđð]/g, (letter) => PLAIN[letter]!)
    .replace(/[^\p{L}#]+/gu, ' ')
    .trim();
}

/** Each term is a regular expression over folded text; a list is split at commas. */
const either = (terms: string) =>
  terms
    .trim()
    .split(/\s*,\s*/)
    .join('|');

/** Finds one of the terms as whole words, or one of `unspaced` (for scripts without spaces) anywhere. */
export function anyOf(terms: string, unspaced?: string): RegExp {
  return new RegExp(`(?:^| )(?:${either(terms)})(?= |$)${unspaced ? `|${either(unspaced)}` : ''}`);
}

/** Matches text made of nothing but the terms. */
export function onlyOf(terms: string): RegExp {
  return new RegExp(`^(?:(?:${either(terms)})(?: |$))+$`);
}
