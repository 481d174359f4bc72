// The person's rules, and forgetting what was learned of a vendor.
import { z } from 'zod';
import { accountById, requireBankAccount } from '../ledger/accounts.ts';
import { currency, day, list, name, nonZeroCents, paging, positiveCents, text } from '../registry/fields.ts';
import { folded } from '../registry/names.ts';
import { pageOf } from '../registry/paging.ts';
import { mapOrRefuse, refuse } from '../registry/refusal.ts';
import { int, objects, optional, paged, string, withoutNulls } from '../registry/shapes.ts';
import { defineTool } from '../registry/tool.ts';
import { counted, sum } from '../registry/wording.ts';
import { vendorMeant } from '../spending/transactions.ts';
import type { Books } from '../store/books.ts';
import { idOf, requireById } from '../store/ids.ts';
import { categoriesOf } from './categories.ts';
import { STATUSES } from './rows.ts';
import { partsOfRule, type Rule, ruleFinder } from './rules.ts';
import { waitingRows } from './waiting.ts';

export const forgetVendor = defineTool({
  name: 'purch_forget_vendor',
  title: 'Forget a vendor’s category',
  module: 'review',
  kind: 'write',
  personOnly: 'call',
  description:
    "For the person only: stop proposing a vendor's remembered category, and learning from its rows so far. They stay as they are.",
  input: { vendor: text },
  output: { vendor: string },
  run(books, { vendor }) {
    const rows = books.run(
      "INSERT OR IGNORE INTO forgotten (txn_id) SELECT id FROM txn WHERE vendor = ? AND status <> 'unreviewed'",
      vendor,
    );
    if (!books.run('DELETE FROM vendor WHERE name = ?', vendor) && !rows)
      refuse('not-found', `No category is remembered for ${vendor}.`, { field: 'vendor' });
    return { result: { vendor }, summary: `Forgot the category of ${vendor}.` };
  },
});

const direction = z.enum(['in', 'out']);

const RULE = {
  id: string,
  label: string,
  category: string,
  ...optional({ match: string, vendor: string, currency: string, ended: string, from: string, to: string }),
  ...optional({ min_amount: int, max_amount: int, direction, account: string }),
  parts: objects({ category: string, ...optional({ amount: int, percent: z.number() }) }).optional(),
};

function shownRule(books: Books, rule: Rule) {
  const { id, label, category_id, account_id, from_date: from, to_date: to, ...rest } = rule;
  const parts = partsOfRule(books, rule).map((part) => ({
    category: accountById(books, part.category_id).name,
    ...withoutNulls({ amount: part.amount, percent: part.share_bp && part.share_bp / 100 }),
  }));
  return {
    id: idOf('rule', id),
    label,
    category: accountById(books, category_id).name,
    ...withoutNulls({ ...rest, from, to, account: account_id ? accountById(books, account_id).name : null }),
    ...(parts.length > 0 && { parts }),
  };
}

const part = z.strictObject({
  category: name,
  amount: nonZeroCents.optional(),
  percent: z
    .number()
    .refine(
      (share) => Math.abs(share) >= 0.01 && Math.abs(share) < 100,
      'must be from 0.01 to under 100 in size',
    )
    .optional(),
});

function addParts(books: Books, rule_id: number, parts: z.output<typeof part>[]): void {
  const categories = categoriesOf(books);
  if (sum(parts, ({ percent = 0 }) => percent) >= 100)
    refuse(
      'does-not-add-up',
      'The shares come to 100% or more, which leaves nothing for the rule’s own category.',
      { field: 'parts' },
    );
  mapOrRefuse('Part', 'parts', parts, ({ category, amount, percent }) => {
    if ((amount === undefined) === (percent === undefined))
      refuse('invalid', 'give an amount or a percent, and not both.', { field: 'amount' });
    const { account } = categories.require(category);
    if (account.role === 'uncategorised')
      refuse('wrong-account', 'a part needs a category.', { field: 'category' });
    books.insert('rule_part', {
      rule_id,
      category_id: account.id,
      amount,
      share_bp: percent && Math.round(percent * 100),
    });
  });
}

export const addRule = defineTool({
  name: 'purch_add_rule',
  title: 'Add a rule',
  module: 'review',
  kind: 'write',
  description:
    'Add a rule that the person states: rows that pass all its tests are proposed with this category. match is text in the description; amounts are sizes. Each of parts splits off an amount or a percent (negative: against the row, as a fee in a payout), and category takes the rest. It codes nothing by itself.',
  input: {
    label: name,
    category: name,
    match: text.optional(),
    vendor: name.optional(),
    from: day.optional(),
    to: day.optional(),
    min_amount: positiveCents.optional(),
    max_amount: positiveCents.optional(),
    direction: direction.optional(),
    account: name.optional(),
    parts: list(part, 0, 20).optional(),
  },
  unlisted: { currency: currency.optional(), status: z.enum(STATUSES).optional(), reason: text.optional() },
  output: { ...RULE, unreviewed_rows_it_fits: int, note: string.optional() },
  run(books, args) {
    const { min_amount, max_amount, account } = args;
    if (!(
      args.match ??
      args.vendor ??
      args.from ??
      args.to ??
      min_amount ??
      max_amount ??
      args.direction ??
      account
    ))
      refuse(
        'invalid',
        'A rule needs match, vendor, from or to, or else an amount, a direction or an account.',
        { field: 'match' },
      );
    if (args.match && !folded(args.match))
      refuse('invalid', 'match needs a letter or a digit.', { field: 'match' });
    if (min_amount && max_amount && min_amount > max_amount)
      refuse('invalid', 'The least amount is above the greatest.', { field: 'min_amount' });
    if (books.get('SELECT 1 FROM rule WHERE label = ? AND ended IS NULL', args.label))
      refuse('taken', `There is already a rule named ${args.label}.`, { field: 'label' });
    const number = books.insert('rule', {
      label: args.label,
      category_id: categoriesOf(books).require(args.category).account.id,
      match: args.match,
      vendor: args.vendor && vendorMeant(books, args.vendor),
      from_date: args.from,
      to_date: args.to,
      currency: args.currency,
      min_amount,
      max_amount,
      direction: args.direction,
      account_id: account && requireBankAccount(books, account).id,
    });
    addParts(books, number, args.parts ?? []);
    const id = idOf('rule', number);
    const rule = requireById<Rule>(books, 'rule', id);
    const fits = waitingRows(books).filter(ruleFinder([rule])).length;
    return {
      result: {
        ...shownRule(books, rule),
        unreviewed_rows_it_fits: fits,
        ...(args.status && { note: 'A rule keeps no status: that follows from its category.' }),
      },
      summary: `Added the rule ${args.label}; it fits ${counted(fits, 'unreviewed row')}.`,
      subject: id,
    };
  },
});

export const endRule = defineTool({
  name: 'purch_end_rule',
  title: 'End a rule',
  module: 'review',
  kind: 'write',
  description: 'Stop using a rule. Reviewed rows stay as they are.',
  input: { rule_id: text, reason: text },
  output: { id: string, ended: string },
  run(books, args) {
    const rule = requireById<Rule>(books, 'rule', args.rule_id);
    if (rule.ended) refuse('already-done', `The rule ${rule.label} has already ended.`, { field: 'rule_id' });
    books.update('rule', rule.id, { ended: args.reason });
    const id = idOf('rule', rule.id);
    return { result: { id, ended: args.reason }, summary: `Ended the rule ${rule.label}.`, subject: id };
  },
});

export const rules = defineTool({
  name: 'purch_rules',
  title: 'List rules',
  module: 'review',
  kind: 'read',
  description: "The person's rules.",
  input: { include_ended: z.boolean().optional(), ...paging },
  output: paged(RULE),
  run(books, args, call) {
    const all = books.all<Rule>(
      'SELECT * FROM rule WHERE ? OR ended IS NULL ORDER BY id',
      Number(args.include_ended ?? false),
    );
    return {
      result: pageOf(
        call,
        args,
        all.map((rule) => shownRule(books, rule)),
      ),
      summary: `Read ${counted(all.length, 'rule')}.`,
    };
  },
});
