/** How a space is spoken of: "Acme’s books". */
export function booksName(space: string) {
  if (/\bbooks$/i.test(space)) return space;
  return /s$/i.test(space) ? `${space}’ books` : `${space}’s books`;
}

export const count = (number: number, noun: string) =>
  `${number.toLocaleString()} ${noun}${number === 1 ? '' : 's'}`;

export const gigabytes = (bytes: number) => `${(bytes / 1e9).toFixed(1)} GB`;

export const capitalised = (words: string) => words.replace(/^./u, (first) => first.toUpperCase());
