// Orders choices by how like some words they are. It never leaves one out.
const runsOf = (text: string) => {
  const padded = (text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? []).map((word) => ` ${word} `);
  return new Set(
    padded.flatMap((word) => Array.from({ length: word.length - 2 }, (_, at) => word.slice(at, at + 3))),
  );
};

/** Runs of three letters suit any language and survive a typo. One that many choices share counts for little. */
export function likestFirst<Item>(words: string, items: Item[], textOf: (item: Item) => string): Item[] {
  const wanted = runsOf(words);
  const own = items.map((item) => runsOf(textOf(item)));
  const weights = new Map(
    [...wanted].map((run) => [
      run,
      Math.log((items.length + 1) / (own.filter((runs) => runs.has(run)).length || 1)),
    ]),
  );
  const scores = own.map(
    (runs) => [...runs].reduce((sum, run) => sum + (weights.get(run) ?? 0), 0) / Math.sqrt(runs.size + 20),
  );
  return items
    .map((item, at) => ({ item, score: scores[at]! }))
    .toSorted((a, b) => b.score - a.score)
    .map(({ item }) => item);
}
