// Keeps the books of generated years, and checks that their figures are true or that they say they are not ready.
// Usage: node scripts/prove-books.ts [FIRST_SEED] [LAST_SEED]
import { proveSeed, type Verdict } from '../resources/saybooks/testing/true-year/proof.ts';
import { sum } from '../src/statements/counting.ts';

const [first = 1, last = first] = process.argv.slice(2).map(Number);
if (!Number.isInteger(first) || !Number.isInteger(last) || first > last) {
  console.error('Give the first and the last seed, as whole numbers.');
  process.exit(2);
}

const verdicts: Verdict[] = [];
let failed = 0;
for (let seed = first; seed <= last; seed++) {
  try {
    const verdict = proveSeed(seed);
    verdicts.push(verdict);
    if (verdict.faults.length > 0)
      throw new Error(
        [...verdict.faults, `Withheld: ${verdict.withheld.join(', ') || 'nothing'}.`].join('\n  '),
      );
  } catch (error) {
    failed++;
    console.log(`Seed ${seed}: ${(error as Error).message}`);
  }
}

for (const [label, isWithheld] of [
  ['Nothing withheld', false],
  ['Something withheld', true],
] as const) {
  const some = verdicts.filter(({ withheld }) => withheld.length > 0 === isWithheld);
  const total = (count: (verdict: Verdict) => number) => sum(some, count).toLocaleString('en-US');
  const most = Math.max(0, ...some.map(({ doubts }) => doubts.length));
  console.log(
    `${label}: ${some.length} years, ${total(({ rows }) => rows)} rows, ${total(({ doubts }) => doubts.length)} doubts (at most ${most} in a year).`,
    `Of ${total(() => 12)} month ends, ${total(({ ready }) => ready)} were ready, and ${total(({ caught }) => caught)} were not ready and had a wrong figure.`,
  );
}
console.log(`${failed} of ${last - first + 1} seeds failed.`);
process.exitCode = failed > 0 ? 1 : 0;
