// The reader on layouts that nobody picked.
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { readText } from './read-text.ts';
import { dice } from './testing/dice.ts';
import { closingOf, ledgerOf } from './testing/ledger.ts';
import { outcomeOf } from './testing/outcome.ts';
import { printCsv } from './testing/printed-table.ts';
import { traitsOf } from './testing/traits.ts';

function made(seed: number) {
  const throws = dice(seed);
  const kind = throws.pick(['bank', 'bank', 'card']);
  return { throws, ledger: ledgerOf(throws, kind), traits: traitsOf(throws, kind, 'csv') };
}

const forSeeds = (numRuns: number, holds: (seed: number) => void) =>
  fc.assert(fc.property(fc.noShrink(fc.nat()), holds), { seed: 1, numRuns });

const descriptionsOf = ({ rows }) => rows.map(({ amount, description }) => `${amount} ${description}`).sort();

test('any CSV export is read exactly, with no question', async () => {
  await forSeeds(400, (seed) => {
    const { ledger, traits } = made(seed);
    const reading = readText(printCsv(ledger, traits));
    expect(outcomeOf(reading, [ledger])).toBe('right');
    expect(descriptionsOf(reading.statements[0])).toEqual(descriptionsOf(ledger));
    if (traits.ends !== 'none')
      expect(reading.statements[0]).toMatchObject({
        check: 'reconciled',
        opening: ledger.opening,
        closing: closingOf(ledger),
      });
  });
});

test('a row that is lost or altered between stated balances is never passed', async () => {
  await forSeeds(300, (seed) => {
    const { throws, ledger, traits } = made(seed);
    const at = throws.int(0, ledger.rows.length - 1);
    const row = ledger.rows[at]!;
    const rows = throws.chance(0.5)
      ? ledger.rows.toSpliced(at, 1)
      : ledger.rows.with(at, { ...row, amount: row.amount + Math.sign(row.amount) * throws.int(1, 900) });
    const reading = readText(
      printCsv({ ...ledger, rows, closing: closingOf(ledger) }, { ...traits, ends: 'box' }),
    );
    expect(reading.statements.map(({ check }) => check)).toEqual(['mismatch']);
  });
});

test('no text makes the reader throw, or give an amount or a date that is none', async () => {
  const piece = fc.constantFrom(
    ',',
    ';',
    '\t',
    '\n',
    '\n',
    '"',
    ' ',
    '   ',
    '-',
    '1',
    '12.40',
    '1.234,5',
    '03/04',
    '2024-02-29',
    'Jan 3',
    'Date',
    'Amount',
    'Balance',
    'Opening balance',
    'CR',
    '€',
    'x',
  );
  const holds = (pieces: string[]) => {
    for (const { date, amount } of readText(pieces.join('')).statements.flatMap(({ rows }) => rows)) {
      expect(date).toMatch(/^(19[5-9]|20\d)\d-\d\d-\d\d$/);
      expect(Number.isSafeInteger(amount)).toBe(true);
    }
  };
  await fc.assert(fc.property(fc.array(piece, { minLength: 20, maxLength: 80 }), holds), {
    seed: 1,
    numRuns: 1500,
  });
});
