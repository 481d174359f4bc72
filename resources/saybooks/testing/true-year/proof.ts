// The property: the figures equal the truth, or the period is not ready.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { monthEnd } from '../../ledger/dates.ts';
import type { Books } from '../../store/books.ts';
import { openBooks } from '../../store/open.ts';
import { type Bookkeeper, bookkeeperOf, rowKey } from './bookkeeper.ts';
import { trueYear } from './business.ts';
import { diceFor } from './dice.ts';
import { type Paper, papersOf, withheldOf } from './papers.ts';
import { type Dating, type Figures, tally, trueDebts, trueFigures } from './truth.ts';
import { MONTHS, type Year } from './year.ts';

const MONTH_ENDS = MONTHS.slice(0, 12).map(monthEnd);
const ROWS_TO_A_DOUBT = 100;

export interface Verdict {
  seed: number;
  withheld: string[];
  rows: number;
  doubts: string[];
  /** Of the twelve month ends, how many were ready, and how many were not ready with a figure wrong. */
  ready: number;
  caught: number;
  /** Empty where the property holds. */
  faults: string[];
}

/** A row whose statement never came may stand on the day of purchase that its export gave, which is as true. */
function datingOf(keeper: Bookkeeper, withheld: Paper[]): Dating {
  const keys = keeper.rows().map((row) => rowKey(row.account, row));
  const early = new Set(
    (withheld[0]?.movements ?? []).filter(({ account, made, amount, words }) => {
      const at = keys.indexOf(rowKey(account, { date: made, amount, description: words.export }));
      return at >= 0 && keys.splice(at, 1);
    }),
  );
  return (movement) => (early.has(movement) ? movement.made : movement.posted);
}

const differences = (what: string, found: Figures, truth: Figures) =>
  Object.keys({ ...found, ...truth })
    .filter((name) => found[name] !== truth[name])
    .map((name) => `${name} (${what}) is ${found[name] ?? 0}, and truly ${truth[name] ?? 0}`);

function wrongFigures({ call }: Bookkeeper, year: Year, through: string, dating: Dating): string[] {
  const owed = call('solo_outstanding', { as_of: through }).invoices;
  return [
    ...(['accrual', 'cash'] as const).flatMap((basis) => {
      const { items } = call('gl_trial_balance', { as_of: through, basis });
      const found = tally(items.map(({ account, debit, credit }) => [account, debit - credit]));
      return differences(basis, found, trueFigures(year, through, basis, dating));
    }),
    ...differences(
      'owed',
      tally(owed.map(({ customer, open }) => [customer, open])),
      trueDebts(year, through, dating),
    ),
  ];
}

/** The files come in any order, over one to four sittings, and each sitting reviews the rows that it has. */
function keepYear(keeper: Bookkeeper, year: Year, seed: number) {
  const dice = diceFor(`papers ${seed}`);
  const papers = papersOf(year, dice);
  const withheld = withheldOf(papers, dice);
  const given = dice.shuffled(papers.filter((paper) => !withheld.includes(paper)));
  const sitting = Math.ceil(given.length / dice.between(1, 4));
  keeper.recordPayments();
  for (const [index, paper] of given.entries()) {
    if (index > 0 && index % sitting === 0) keeper.review();
    keeper.take(paper);
  }
  const doubts = keeper.settleDoubts();
  keeper.review();
  doubts.push(...keeper.settleDoubts());
  keeper.review();
  return { withheld, doubts };
}

let invoiced: { invoices: Year['invoices']; content: Buffer } | undefined;

/** Books that hold the year's invoices. They are copied from the last year's, if that had the same ones. */
function booksFor(year: Year, file: string): Books {
  const copy = isDeepStrictEqual(invoiced?.invoices, year.invoices) && invoiced?.content;
  if (copy) writeFileSync(file, copy);
  const books = openBooks(file, 'business');
  books.db.pragma('synchronous = OFF');
  if (copy) return books;
  bookkeeperOf(books, year).enterInvoices();
  invoiced = { invoices: year.invoices, content: books.db.serialize() };
  return books;
}

/** `meddle` may spoil the finished books, to show that the property can fail. */
export function proveSeed(seed: number, meddle?: (keeper: Bookkeeper) => void): Verdict {
  const folder = mkdtempSync(join(tmpdir(), 'true-year-'));
  const year = trueYear(seed);
  const books = booksFor(year, join(folder, 'books.db'));
  try {
    const keeper = bookkeeperOf(books, year);
    const { withheld, doubts } = keepYear(keeper, year, seed);
    meddle?.(keeper);

    const dating = datingOf(keeper, withheld);
    const months = MONTH_ENDS.map((through) => {
      const wrong = wrongFigures(keeper, year, through, dating);
      const checklist = keeper.call('gl_checklist', { through });
      if (checklist.ready || wrong.length > 0) return { ...checklist, wrong };
      // A card may truly be overpaid. The close then asks for the person's word, which the truth gives.
      for (const { kind, id } of keeper.call('gl_close_checklist', { through }).blockers)
        if (kind === 'wrong-side' && id) keeper.call('gl_confirm_finding', { through, id });
      return { ...keeper.call('gl_checklist', { through }), wrong };
    });
    const untrue = months.find(({ ready, wrong }) => ready && wrong.length > 0);
    const unready = withheld.length === 0 && months.find(({ ready }) => !ready);
    const rows = year.movements.length;
    const tooMany = withheld.length === 0 && doubts.length * ROWS_TO_A_DOUBT > rows;
    return {
      seed,
      withheld: withheld.map(({ name }) => name),
      rows,
      doubts: doubts.map(({ why }) => why),
      ready: months.filter(({ ready }) => ready).length,
      caught: months.filter(({ ready, wrong }) => !ready && wrong.length > 0).length,
      faults: [
        ...(untrue ? [`Ready on ${untrue.through}, but ${untrue.wrong.join('; ')}.`] : []),
        ...(unready
          ? [`Nothing was withheld, but ${unready.through} is not ready: ${unready.issues.join(' ')}`]
          : []),
        ...(tooMany ? [`${doubts.length} doubts in ${rows} rows.`] : []),
      ],
    };
  } finally {
    books.db.close();
    rmSync(folder, { recursive: true, force: true });
  }
}
