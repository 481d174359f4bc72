// What a person reads of a call is spelled as the client's country spells. What a program reads keeps the stored names.
import { spellerFor } from '../reports/country.ts';
import type { Books } from '../store/books.ts';
import type { Json } from './tool.ts';

const WORDS = new Set(['summary', 'answer', 'flags', 'text', 'title', 'says', 'notes']);
const FOR_PROGRAMS = new Set(['arguments', 'data', 'figures', 'next']);

export function withWordsSpelled(books: Books, meta: Json): Json {
  const spell = spellerFor(books);
  function spelled(value: unknown, key: string): unknown {
    if (typeof value === 'string') return WORDS.has(key) ? spell(value) : value;
    if (typeof value !== 'object' || value === null || FOR_PROGRAMS.has(key)) return value;
    if (Array.isArray(value)) return value.map((one) => spelled(one, key));
    return Object.fromEntries(Object.entries(value).map(([name, one]) => [name, spelled(one, name)]));
  }
  return spelled(meta, '') as Json;
}
