// Books of earlier releases named payees more crudely. Their names stay until the person accepts better ones.
import { isGoBetween } from '../coding/go-betweens.ts';
import { isPrintedIn, payeeNamer } from '../coding/payee-names.ts';
import { lockedThrough } from '../ledger/lock.ts';
import { lockedLeft, mergePayees, renamePayee } from '../payees/merge.ts';
import { findPayee, givePayee } from '../payees/payees.ts';
import { list, name, paging } from '../registry/fields.ts';
import { pageOf } from '../registry/paging.ts';
import { refuse } from '../registry/refusal.ts';
import { boolean, int, objects, paged, string } from '../registry/shapes.ts';
import { defineTool } from '../registry/tool.ts';
import { counted, sum } from '../registry/wording.ts';
import type { Books } from '../store/books.ts';
import type { Txn } from './rows.ts';
import { vendorIn } from './vendors.ts';

type Named = Pick<Txn, 'id' | 'vendor' | 'payee_id' | 'description' | 'check_number' | 'move_id'> & {
  is_open: number;
};

/** Each name that would change, with the rows that would go to each new one. A name that the person gave stays. */
function tidier(books: Books) {
  const rows = books.all<Named>(
    `SELECT id, vendor, payee_id, description, check_number, move_id, coalesce(posted_on, date) > ? AS is_open FROM txn
     WHERE vendor NOT IN (SELECT name FROM customer) AND vendor NOT IN (SELECT vendor FROM alias) ORDER BY id`,
    lockedThrough(books) ?? '',
  );
  const coming = rows.map(({ description }) => description);
  const [payeeIn, plainlyIn] = [payeeNamer([], { tidy: true, coming }), payeeNamer([], { coming })];
  const isUntidy = (row: Named, to: string | null) =>
    (to === null
      ? row.payee_id !== null
      : row.payee_id === null || to.toLowerCase() !== row.vendor.toLowerCase()) &&
    (vendorIn(row.description, row.check_number).toLowerCase() === row.vendor.toLowerCase() ||
      (row.move_id === null &&
        isPrintedIn(row.vendor, row.description) &&
        !isPrintedIn(row.description, row.vendor)));
  return [...Map.groupBy(rows, ({ vendor }) => vendor)].flatMap(([from, own]) => {
    const into = [...Map.groupBy(own, ({ description }) => payeeIn(description))]
      .map(([to, some]) => ({ to, rows: some.filter((row) => isUntidy(row, to)) }))
      .filter((one) => one.rows.some(({ is_open }) => is_open));
    const isGuess = into.some(({ to, rows: some }) =>
      some.some(({ description }) => plainlyIn(description) !== to),
    );
    return into.length > 0 ? { from, into, isGuess, isWhole: into[0]!.rows.length === own.length } : [];
  });
}

export const tidyUp = defineTool({
  name: 'purch_tidy_up',
  title: 'List payees that could have better names',
  module: 'review',
  kind: 'read',
  personOnly: 'call',
  description:
    'For the person only: payees whose rows would be named otherwise if they were imported today. A null name means no payee. With guess, the two names may be different payees.',
  input: paging,
  output: paged({
    payee: string,
    into: objects({ name: string.nullable(), rows: int }),
    guess: boolean.optional(),
  }),
  run(books, args, call) {
    const items = tidier(books).map(({ from, into, isGuess }) => ({
      payee: from,
      into: into.map(({ to, rows }) => ({ name: to, rows: rows.length })),
      ...(isGuess && { guess: true }),
    }));
    return {
      result: pageOf(call, args, items),
      summary: `${counted(items.length, 'payee')} could be tidied.`,
    };
  },
});

export const applyTidyUp = defineTool({
  name: 'purch_apply_tidy_up',
  title: 'Give payees their better names',
  module: 'review',
  kind: 'write',
  personOnly: 'call',
  description:
    'For the person only: rename, merge and split these payees as purch_tidy_up lists. No category changes.',
  input: { payees: list(name, 1, 20_000) },
  output: { payees: int },
  run(books, { payees }) {
    const offered = new Map(tidier(books).map((one) => [one.from.toLowerCase(), one]));
    const chosen = [...new Set(payees.map((one) => one.toLowerCase()))].map(
      (one) =>
        offered.get(one) ??
        refuse('nothing-to-change', `${one} has no better name to take.`, { field: 'payees' }),
    );
    const locked = sum(chosen, ({ from, into, isWhole }) => {
      const [payee, to] = [findPayee(books, from), into[0]!.to];
      // Where a way of paying stood for a payee, its next rows must not all follow these.
      if (payee && to && isWhole && !isGoBetween(from) && payeeNamer([])(from) !== null) {
        const other = findPayee(books, to);
        if (other && other.id !== payee.id) return mergePayees(books, payee, other).locked;
        renamePayee(books, payee, to);
        return 0;
      }
      books.run('DELETE FROM vendor WHERE name = ?', from);
      return sum(
        into,
        (one) =>
          givePayee(
            books,
            one.rows.map(({ id }) => id),
            one.to,
          ).locked,
      );
    });
    return {
      result: { payees: chosen.length },
      summary: `Tidied the names of ${counted(chosen.length, 'payee')}.`,
      flags: lockedLeft(locked),
    };
  },
});
