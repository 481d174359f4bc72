// Coding rows at once, with no proposal.
import { z } from 'zod';
import { unreviewedCount } from '../ledger/balances.ts';
import { nameVendor } from '../payees/name-rows.ts';
import { clearable, list, name, nonZeroCents, text } from '../registry/fields.ts';
import { mapOrRefuse, refuse } from '../registry/refusal.ts';
import type { Remark } from '../registry/remark.ts';
import { boolean, int, string } from '../registry/shapes.ts';
import { type Call, defineTool } from '../registry/tool.ts';
import { counted, money, sum } from '../registry/wording.ts';
import type { Books } from '../store/books.ts';
import { idOf } from '../store/ids.ts';
import { accountById, isSpentOn, type Role } from '../ledger/accounts.ts';
import { type Categories, categoriesOf, type Category } from './categories.ts';
import { canRemember, codeRow, codingOf, leadingPart, partsOf, remember, statusFor } from './coding.ts';
import { plainly } from './plain-rows.ts';
import { CADENCES, requireTxn, ROW, rowLister, type Status, STATUSES, type Txn, txnById } from './rows.ts';

const BY = { person: 'Chosen by you', model: 'Coded by the model' };

const fields = {
  transaction_id: text,
  status: z.enum(STATUSES).optional(),
  category: name.optional(),
  vendor: name.optional(),
  cadence: z.enum(CADENCES).optional(),
  note: clearable.optional(),
  always: z.boolean().optional(),
};
type Review = z.output<z.ZodObject<typeof fields>>;

const WITHOUT_CATEGORY: Record<Status, Role> = {
  unreviewed: 'uncategorised',
  ignored: 'ignored',
  transfer: 'transit',
  fee: 'fees',
  recurring: 'subscriptions',
  income: 'other-income',
  purchase: 'ask',
  refund: 'ask',
};

function categoryFor(books: Books, categories: Categories, row: Txn, { status, category }: Review): Category {
  if (status === 'unreviewed' || status === 'ignored') return categories.forRole(WITHOUT_CATEGORY[status]);
  if (category)
    return status === 'transfer'
      ? (categories.find(category) ?? categories.away(category))
      : categories.require(category, row.amount);
  if (!status) refuse('invalid', 'give a category, or a status.', { field: 'category' });
  if (row.split)
    refuse(
      'invalid',
      `${idOf('txn', row.id)} is split, and a status alone would lose its parts. Give a category.`,
      { field: 'category' },
    );
  const present = categories.stored(row.category_id, row.elsewhere);
  const spending: Status[] = ['purchase', 'recurring'];
  if (present && (status === row.status || (spending.includes(status) && spending.includes(row.status))))
    return present;
  const isInterest =
    status === 'fee' && plainly(row, accountById(books, row.account_id))?.role === 'interest';
  return categories.forRole(isInterest ? 'interest' : WITHOUT_CATEGORY[status]);
}

/** The category decides what a row is. Among kinds of spending, the caller's status stands. */
function agreedStatus(row: Txn, category: Category, asked: Status | undefined): Status | undefined {
  const id = idOf('txn', row.id);
  const { type } = category.account;
  if ((asked === 'purchase' || asked === 'recurring') && row.amount > 0)
    refuse('invalid', `${id} is money in, so it cannot be ${asked}. A refund takes the status refund.`, {
      field: 'status',
    });
  if (asked === 'income' && row.amount < 0)
    refuse('invalid', `${id} is money out, so it cannot be income.`, { field: 'status' });
  const spending = asked === 'purchase' || asked === 'recurring' || asked === 'fee';
  if (
    (spending && type === 'income') ||
    (asked === 'transfer' && (type === 'income' || isSpentOn(category.account)))
  ) {
    refuse(
      'invalid',
      `${category.name} is ${type}, which does not go with the status ${asked}. A transfer's category is the other account.`,
      { field: 'status' },
    );
  }
  const isFee = statusFor({ category, amount: row.amount }) === 'fee';
  return spending && isSpentOn(category.account) && !(isFee && asked === 'purchase') ? asked : undefined;
}

/** `said` holds the vendors that this call has remembered already. */
function review(books: Books, categories: Categories, args: Review, call: Call, said = new Set<string>()) {
  const before = requireTxn(books, args.transaction_id);
  const category = categoryFor(books, categories, before, args);
  const status = agreedStatus(before, category, args.status);
  const aliased = args.vendor ? nameVendor(books, before, args.vendor, 'unreviewed').others : 0;
  const { vendor, payee_id } = txnById(books, before.id);
  const known = books.get<{ category_id: number }>('SELECT category_id FROM vendor WHERE name = ?', vendor);
  const remembered =
    payee_id !== null &&
    canRemember(category) &&
    (args.always ?? (!known && category.account.role !== 'ignored'));
  const flags = codeRow(books, categories, before.id, category, {
    by: BY[call.actor],
    status,
    cadence: args.cadence,
    note: args.note,
    alone:
      !remembered &&
      canRemember(category) &&
      (args.always === false || (known?.category_id ?? category.account.id) !== category.account.id),
  });
  const row = txnById(books, before.id);
  if (remembered && !(known?.category_id === category.account.id && said.has(vendor)))
    remember(books, row, category);
  if (remembered) said.add(vendor);
  return { row, flags, aliased, remembered };
}

export const reviewTransaction = defineTool({
  name: 'purch_review_transaction',
  title: 'Code a transaction',
  module: 'review',
  kind: 'write',
  description:
    "Code one row at once. status follows from the category if left out; unreviewed clears the row. A transfer's category is the other account. Interest charged is a fee. A new vendor's future rows get the category too, unless always is false; a known vendor's only if it is true.",
  input: fields,
  unlisted: { reason: text.optional() },
  output: { ...ROW, vendor: string, always: boolean, still_unreviewed: int },
  run(books, args, call) {
    const { row, flags, remembered } = review(books, categoriesOf(books), args, call);
    const shown = rowLister(books, call)(row);
    return {
      result: { ...shown, vendor: row.vendor, always: remembered, still_unreviewed: unreviewedCount(books) },
      summary: `${row.vendor}, ${shown.amount_display} on ${row.date}, is ${shown.category}, ${remembered ? 'and so are its future rows' : 'for this row only'}.`,
      subject: shown.id,
      flags,
    };
  },
});

export const reviewBatch = defineTool({
  name: 'purch_review_batch',
  title: 'Code several transactions',
  module: 'review',
  kind: 'write',
  description:
    "Code many rows at once, all or none, after the person has seen and agreed to them. A transfer's category is the other account.",
  input: { rows: list(z.strictObject(fields), 1, 10_000), reason: text.optional() },
  output: {
    reviewed: int,
    by_status: z.record(string, int),
    vendors_named: int,
    rows_aliased: int,
    subscriptions_declared: int,
    still_unreviewed: int,
    note: string,
  },
  run(books, args, call) {
    if (call.actor === 'model' && args.rows.length > 200)
      refuse('too-large', 'purch_review_batch: rows takes at most 200 items.', { field: 'rows' });
    const categories = categoriesOf(books);
    const [seen, said] = [new Set<number>(), new Set<string>()];
    const done = mapOrRefuse('Row', 'rows', args.rows, (one) => {
      const { id } = requireTxn(books, one.transaction_id);
      if (seen.has(id))
        refuse('invalid', `${one.transaction_id} is in the batch twice.`, { field: 'transaction_id' });
      seen.add(id);
      return review(books, categories, one, call, said);
    });
    const byStatus = Map.groupBy(done, ({ row }) => row.status);
    return {
      result: {
        reviewed: done.length,
        by_status: Object.fromEntries([...byStatus].map(([status, group]) => [status, group.length])),
        vendors_named: args.rows.filter(({ vendor }) => vendor).length,
        rows_aliased: sum(done, ({ aliased }) => aliased),
        subscriptions_declared: new Set(byStatus.get('recurring')?.map(({ row }) => row.vendor)).size,
        still_unreviewed: unreviewedCount(books),
        note: 'Saved. Tell the person.',
      },
      summary: `Saved categories for ${counted(done.length, 'row')}.`,
      flags: done.flatMap(({ flags }) => flags).slice(0, 20),
    };
  },
});

export const splitTransaction = defineTool({
  name: 'purch_split_transaction',
  title: 'Split a transaction',
  module: 'review',
  kind: 'write',
  description:
    "Split a row between any accounts. Parts are signed and add up to the row: a loan payment of -100000 is -82000 Loans and -18000 Interest charged; a payout of 97000 is 100000 Sales and -3000 Bank fees. remove leaves the largest part's category.",
  input: {
    transaction_id: text,
    parts: list(
      z.strictObject({ amount: nonZeroCents, category: name, note: text.optional() }),
      2,
      50,
    ).optional(),
    remove: z.boolean().optional(),
  },
  unlisted: { reason: text.optional() },
  output: ROW,
  run(books, args, call) {
    const row = requireTxn(books, args.transaction_id);
    const id = idOf('txn', row.id);
    const categories = categoriesOf(books);
    const shown = (amount: number) => money(amount, row.currency);
    const outcome = (summary: string, flags: Remark[]) => ({
      result: rowLister(books, call)(txnById(books, row.id)),
      summary,
      subject: id,
      flags,
    });
    if (!args.parts) {
      if (!args.remove) refuse('missing', 'purch_split_transaction: parts is required.', { field: 'parts' });
      if (!row.split) refuse('already-done', `${id} is not split.`, { field: 'transaction_id' });
      const { category } = leadingPart(partsOf(books, categories, row), row);
      return outcome(
        `Removed the split of ${row.vendor}; it is ${category.name}.`,
        codeRow(books, categories, row.id, category, { ...codingOf(row), status: undefined }),
      );
    }
    if (args.remove) refuse('invalid', 'Give parts or remove, not both.', { field: 'remove' });
    const total = sum(args.parts, ({ amount }) => amount);
    // The parts of money out may also be given by their size.
    const sign = row.amount < 0 && total > 0 ? -1 : 1;
    const parts = mapOrRefuse('Part', 'parts', args.parts, ({ amount, category: typed, note }) => {
      const category = categories.require(typed, amount * sign);
      if (category.account.role === 'uncategorised')
        refuse('wrong-account', 'a part needs a category. Use "Not sure" for one that is not known.', {
          field: 'category',
        });
      return { amount: amount * sign, category, note };
    });
    if (total * sign !== row.amount)
      refuse(
        'does-not-add-up',
        `The parts add up to ${shown(total * sign)}, but ${id} is ${shown(row.amount)}. Gap ${shown(row.amount - total * sign)}.`,
        { field: 'parts' },
      );
    const flags = codeRow(books, categories, row.id, parts, { by: BY[call.actor] });
    return outcome(
      `Split ${row.vendor} into ${parts.map((part) => `${shown(part.amount)} ${part.category.name}`).join(', ')}.`,
      flags,
    );
  },
});

export const noteTransaction = defineTool({
  name: 'purch_note_transaction',
  title: 'Write a note on a transaction',
  module: 'review',
  kind: 'write',
  personOnly: 'call',
  description: "For the person only: set or clear a row's note, and leave its coding alone.",
  input: { transaction_id: text, note: clearable },
  output: { id: string, note: string },
  run(books, { transaction_id, note }) {
    const row = requireTxn(books, transaction_id);
    books.update('txn', row.id, { note: note || null });
    const id = idOf('txn', row.id);
    return {
      result: { id, note },
      summary: `${note ? 'Wrote a' : 'Cleared the'} note on ${row.vendor}, ${row.date}.`,
      subject: id,
    };
  },
});
