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
  const holders = new Map<string, number[]>();
  texts.forEach((text, at) => {
    for (const trait of traitsOf(text)) (holders.get(trait) ?? holders.set(trait, []).get(trait)!).push(at);
  });
  const weightOf = ({ length }: number[]) => Math.log((texts.length + 1) / length) ** 2;
  /** For each text, the weight of those of these traits that it has. */
  function shared(lists: Iterable<number[]>): number[] {
    const sums = texts.map(() => 0);
    for (const list of lists) {
      const weight = weightOf(list);
      for (const at of list) sums[at]! += weight;
    }
    return sums;
  }
  const sizes = shared(holders.values());
  return (words) => {
    const lists = [...traitsOf(words)].map((trait) => holders.get(trait)).filter((list) => !!list);
    const size = lists.reduce((sum, list) => sum + weightOf(list), 0);
    return shared(lists).map((sum, at) => sum / (Math.sqrt(size * sizes[at]!) || 1));
  };
}

export function likestFirst<Item>(words: string, items: Item[], textOf: (item: Item) => string): Item[] {
  const scores = likenessTo(items.map(textOf))(words);
  return [...items.keys()].sort((a, b) => scores[b]! - scores[a]!).map((at) => items[at]!);
}
