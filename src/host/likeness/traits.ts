// What some words are like, among many texts. It only ever gives odds or an order, and leaves nothing out.

/** For each word, its traits. Runs of three letters suit any language and survive a typo, and its neighbours keep some order. */
export function traitsOf(text: string): string[][] {
  const plain = text.normalize('NFD').replace(/\p{M}/gu, '').replace(/\d/g, '0');
  const typed = plain.match(/[\p{L}\p{N}]+|[?$<>]/gu) ?? [];
  const words = typed.map((word) => word.toLowerCase());
  return words.map((word, at) => {
    const [before = '', after = ''] = [words[at - 1], words[at + 1]];
    const runs = Array.from({ length: word.length }, (_, from) => ` ${word} `.slice(from, from + 3));
    const isName = at > 0 && word !== typed[at];
    return [
      ` ${word} `,
      `${before}_${word}`,
      `${word}_${after}`,
      `${before}:`,
      `:${after}`,
      ...runs,
      ...(isName ? ['A'] : []),
    ];
  });
}

/** By the traits that each shares with the words. One that many of them have counts for little. */
export function likestFirst<Item>(words: string, items: Item[], textOf: (item: Item) => string): Item[] {
  const own = new Set(traitsOf(words).flat());
  const texts = items.map((item) => [...new Set(traitsOf(textOf(item)).flat())]);
  const holders = Map.groupBy(texts.flat(), (trait) => trait);
  const weightOf = (traits: string[]) =>
    traits.reduce((sum, trait) => sum + Math.log((items.length + 1) / holders.get(trait)!.length) ** 2, 0);
  const scores = texts.map(
    (traits) => weightOf(traits.filter((one) => own.has(one))) / Math.sqrt(weightOf(traits) || 1),
  );
  return [...items.keys()].sort((a, b) => scores[b]! - scores[a]!).map((at) => items[at]!);
}
