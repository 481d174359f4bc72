export { booksName } from '../../contract/books-name.ts';

export const count = (number: number, noun: string) =>
  `${number.toLocaleString()} ${noun}${number === 1 ? '' : 's'}`;

export const gigabytes = (bytes: number) => `${(bytes / 1e9).toFixed(1)} GB`;

export const capitalised = (words: string) => words.replace(/^./u, (first) => first.toUpperCase());
