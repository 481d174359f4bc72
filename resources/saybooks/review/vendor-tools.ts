// The person's rules, and what is remembered of vendors.
import { z } from 'zod';
import { currency, day, name, paging, text } from '../registry/fields.ts';
import { folded } from '../registry/names.ts';
import { pageOf } from '../registry/paging.ts';
import { refuse } from '../registry/refusal.ts';
import { int, optional, paged, string, withoutNulls } from '../registry/shapes.ts';
import { defineTool } from '../registry/tool.ts';
import { counted } from '../registry/wording.ts';
import { vendorMeant } from '../spending/transactions.ts';
import type { Books } from '../store/books.ts';
import { idOf, requireById } from '../store/ids.ts';
import { accountById } from '../ledger/accounts.ts';
import { categoriesOf } from './categories.ts';
import { type Rule, ruleFits } from './prefill.ts';
import { STATUSES, type Txn } from './rows.ts';

export const forgetVendor = defineTool({
  name: 'purch_forget_vendor',
  title: 'Forget a vendor’s category',
  module: 'review',
  kind: 'write',
  personOnly: 'call',
  description:
    "For the person only: stop proposing a vendor's remembered category. Its rows stay as they are.",
  input: { vendor: text },
  output: { vendor: string },
  run(books, { vendor }) {
    if (!books.run('DELETE FROM vendor WHERE name = ?', vendor))
      refuse('not-found', `No category is remembered for ${vendor}.`, { field: 'vendor' });
    return { result: { vendor }, summary: `Forgot the category of ${vendor}.` };
  },
});

const RULE = {
  id: string,
  label: string,
  category: string,
  ...optional({ match: string, vendor: string, currency: string, ended: string, from: string, to: string }),
};

function shownRule(books: Books, rule: Rule) {
  const { id, label, category_id, from_date: from, to_date: to, ...rest } = rule;

  return {
    id: idOf('rule', id),
    label,
    category: accountById(books, category_id).name,
    ...withoutNulls({ ...rest, from, to }),
  };
}

export const addRule = defineTool({
  name: 'purch_add_rule',
  title: 'Add a rule',
  module: 'review',
  kind: 'write',
  description:
    'Add a rule that the person states: rows whose description has match, or of a vendor, or between dates, are proposed with this category. It codes nothing by itself.',
  input: {
    label: name,
    category: name,
    match: text.optional(),
    vendor: name.optional(),
    from: day.optional(),
    to: day.optional(),
  },
  unlisted: { currency: currency.optional(), status: z.enum(STATUSES).optional(), reason: text.optional() },
  output: { ...RULE, unreviewed_rows_it_fits: int, note: string.optional() },
  run(books, args) {
    if (!(args.match ?? args.vendor ?? args.from ?? args.to))
      refuse('invalid', 'A rule needs match, vendor, from or to.', { field: 'match' });
    if (args.match && !folded(args.match))
      refuse('invalid', 'match needs a letter or a digit.', { field: 'match' });
    if (books.get('SELECT 1 FROM rule WHERE label = ? AND ended IS NULL', args.label))
      refuse('taken', `There is already a rule named ${args.label}.`, { field: 'label' });
    const id = idOf(
      'rule',
      books.insert('rule', {
        label: args.label,
        category_id: categoriesOf(books).require(args.category).account.id,
        match: args.match,
        vendor: args.vendor && vendorMeant(books, args.vendor),
        from_date: args.from,
        to_date: args.to,
        currency: args.currency,
      }),
    );
    const rule = requireById<Rule>(books, 'rule', id);
    const fits = books
      .all<Txn>("SELECT * FROM txn WHERE status = 'unreviewed'")
      .filter((row) => ruleFits(rule, row)).length;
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
