// Logistic regression over texts that come in pieces. Any one piece may show a label, so a long text does not drown it.
import { setImmediate } from 'node:timers/promises';

/** A text's pieces, each a list of traits by number. */
type Pieces = number[][];
export type Example = [text: Pieces, label: string | null];
/** What is left of 1 is the odds that the text has no label. */
export type Odds = Map<string, number>;

const [ROUNDS, RATE, SLIGHT, AT_A_TIME] = [7, 9, 0.005, 500];
/** Each step leaves out this share of the traits, so that no label hangs on a few of them. */
const DROPPED = 0.4;
/** Against no label at all, the odds of one in a piece whose traits are all strange. */
const UNLIKELY = Math.exp(-5);
/** Steps of this size visit the examples in a mixed order that is the same every time. */
const GOLDEN = (Math.sqrt(5) - 1) / 2;

function oddsIn(pieces: Pieces, weights: Float32Array[]) {
  const each = weights.map((own) =>
    pieces.map((piece) => {
      const sum = piece.reduce((soFar, trait) => soFar + own[trait]!, 0);
      return UNLIKELY * Math.exp(sum / Math.sqrt(piece.length || 1));
    }),
  );
  const all = each.map((odds) => odds.reduce((sum, one) => sum + one, 0));
  return { each, all, total: all.reduce((sum, one) => sum + one, 1) };
}

const oddsBy =
  (labels: string[], weights: Float32Array[]) =>
  (text: Pieces): Odds => {
    const { all, total } = oddsIn(text, weights);
    return new Map(labels.map((label, at) => [label, all[at]! / total]));
  };

/** Every trait's number is below `traits`. Other work goes on meanwhile. */
export async function learn(examples: Example[], traits: number) {
  const labels = [...new Set(examples.flatMap(([, label]) => label ?? []))];
  const weights = labels.map(() => new Float32Array(traits));
  let seed = 1;
  const chance = () => (seed = Math.imul(seed, 69_069) + 1) / 2 ** 32 + 0.5;
  for (let step = 0, steps = ROUNDS * examples.length; step < steps; step++) {
    if (step % AT_A_TIME === 0) await setImmediate();
    const [text, label] = examples[Math.floor(((step * GOLDEN) % 1) * examples.length)]!;
    const pieces = text.map((piece) => piece.filter(() => chance() > DROPPED));
    const { each, all, total } = oddsIn(pieces, weights);
    weights.forEach((own, at) =>
      each[at]!.forEach((odds, part) => {
        const error = odds / total - (labels[at] === label ? odds / all[at]! : 0);
        const change = (RATE * (1 - step / steps) * error) / Math.sqrt(pieces[part]!.length);
        if (Math.abs(error) > SLIGHT) for (const trait of pieces[part]!) own[trait]! -= change;
      }),
    );
  }
  return oddsBy(labels, weights);
}
