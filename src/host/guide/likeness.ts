// How like some words each of many texts is. It only ever orders choices, and leaves none out.

/** Runs of three letters suit any language and survive a typo. Pairs of words keep a little of their order. */
function traitsOf(text: string): Set<string> {
  const plain = text.toLowerCase().normalize('NFD').replace(/\p{M}/gu, '').replace(/\d+/g, '0');
  const words = plain.match(/[\p{L}\p{N}]+|[?$]/gu) ?? [];
  return new Set(
    words.flatMap((word, at) => [
      ` ${word} `,
      `${words[at - 1] ?? word}_${word}`,
      ...Array.from({ length: word.length }, (_, from) => ` ${word} `.slice(from, from + 3)),
    ]),
  );
}

/** Gives the cosine of some words with each of `texts`. A trait that many of them share counts for little. */
export function likenessTo(texts: string[]): (words: string) => number[] {
  const own = texts.map(traitsOf);
  const counts = new Map<string, number>();
  for (const traits of own) for (const trait of traits) counts.set(trait, (counts.get(trait) ?? 0) + 1);
  const weight = (trait: string) =>
    Math.log((texts.length + 1) / (counts.get(trait) ?? texts.length + 1)) ** 2;
  const sum = (traits: Iterable<string>) => [...traits].reduce((total, trait) => total + weight(trait), 0);
  const sizes = own.map(sum);
  return (words) => {
    const wanted = traitsOf(words);
    const size = sum(wanted);
    return own.map((traits, at) => sum(wanted.intersection(traits)) / (Math.sqrt(size * sizes[at]!) || 1));
  };
}

export function likestFirst<Item>(words: string, items: Item[], textOf: (item: Item) => string): Item[] {
  const scores = likenessTo(items.map(textOf))(words);
  return items
    .map((item, at) => ({ item, score: scores[at]! }))
    .toSorted((a, b) => b.score - a.score)
    .map(({ item }) => item);
}
