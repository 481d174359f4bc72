// Logistic regression over texts that come in pieces. Any one piece may show a label, so a long text does not drown it.

/** A text's pieces, each a list of traits. */
export type Pieces = string[][];
/** What is left of 1 is the odds that the text has no label. */
export type Odds = Map<string, number>;

const [ROUNDS, RATE, SLIGHT] = [7, 9, 0.005];
/** Each step leaves out this share of the traits, so that no label hangs on a few of them. */
const DROPPED = 0.4;
/** Against no label at all, the odds of one in a piece whose traits are all strange. */
const UNLIKELY = Math.exp(-5);
/** Steps of this size visit the examples in a mixed order that is the same every time. */
const GOLDEN = (Math.sqrt(5) - 1) / 2;

export function learn(examples: [text: Pieces, label: string | null][]): (text: Pieces) => Odds {
  const labels = [...new Set(examples.flatMap(([, label]) => label ?? []))];
  const [rows, blank] = [new Map<string, Float32Array>(), () => new Float32Array(labels.length)];
  const rowOf = (trait: string) => rows.get(trait) ?? rows.set(trait, blank()).get(trait)!;
  /** The odds of each label in each piece, and in all. */
  function oddsIn(pieces: Float32Array[][]) {
    const each = pieces.map((piece) => {
      const sums = labels.map(() => 0);
      for (const row of piece) for (let at = 0; at < row.length; at++) sums[at]! += row[at]!;
      return sums.map((sum) => UNLIKELY * Math.exp(sum / Math.sqrt(piece.length || 1)));
    });
    const all = labels.map((_, at) => each.reduce((sum, odds) => sum + odds[at]!, 0));
    return { each, all, total: all.reduce((sum, one) => sum + one, 1) };
  }
  const texts = examples.map(([text]) => text.map((piece) => piece.map(rowOf)));
  let seed = 1;
  const chance = () => (seed = Math.imul(seed, 69_069) + 1) / 2 ** 32 + 0.5;
  for (let step = 0, steps = ROUNDS * texts.length; step < steps; step++) {
    const at = Math.floor(((step * GOLDEN) % 1) * texts.length);
    const pieces = texts[at]!.map((piece) => piece.filter(() => chance() > DROPPED));
    const { each, all, total } = oddsIn(pieces);
    pieces.forEach((piece, part) =>
      each[part]!.forEach((odds, label) => {
        const error = odds / total - (labels[label] === examples[at]![1] ? odds / all[label]! : 0);
        const change = (RATE * (1 - step / steps) * error) / Math.sqrt(piece.length);
        if (Math.abs(error) > SLIGHT) for (const row of piece) row[label]! -= change;
      }),
    );
  }
  return (text) => {
    const { all, total } = oddsIn(text.map((piece) => piece.map((trait) => rows.get(trait) ?? blank())));
    return new Map(labels.map((label, at) => [label, all[at]! / total]));
  };
}
