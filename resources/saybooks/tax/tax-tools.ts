import { z } from 'zod';
import { isProfitAndLoss, requireAccount } from '../ledger/accounts.ts';
import { withLongDates } from '../ledger/dates.ts';
import { type DetailedPayee, DETAILS, detailsOf } from '../payees/details.ts';
import { cleared, period, text, whole } from '../registry/fields.ts';
import { refuse, refuseFaults } from '../registry/refusal.ts';
import { fault } from '../registry/remark.ts';
import { boolean, int, objects, optional, string, strings } from '../registry/shapes.ts';
import { defineTool } from '../registry/tool.ts';
import { counted } from '../registry/wording.ts';
import { calendarYears } from '../reports/usual-period.ts';
import { idOf } from '../store/ids.ts';
import { boxOf, type Payment, PAYMENTS } from './boxes.ts';
import { daysOfForms, forms1099, REASONS, type Share, yearAtHand } from './form-1099.ts';
import { lineIn, numberOf, TAX_LINE_KEYS, TAX_LINES } from './lines.ts';
import { mappedAccounts, mayNeedForm } from './mapping.ts';
import { paidFromOtherAccounts } from './other-accounts.ts';
import { cautionsOn, csv1099, questionWords, whyLeftOut } from './report-1099.ts';

export const PAYMENT_KEYS = Object.keys(PAYMENTS) as Payment[];
const PAYEE = z.object({ id: string, name: string, ...DETAILS });
const SHARE = { payee: PAYEE, form: string, box: string, amount: int };

const shown = (payee: DetailedPayee) => ({
  id: idOf('payee', payee.id),
  name: payee.name,
  ...detailsOf(payee),
});
const shareOf = ({ payee, form, box, amount }: Omit<Share, 'paid'>) => ({
  payee: shown(payee),
  form,
  box,
  amount,
});

export const list1099s = defineTool({
  name: 'gl_1099',
  title: 'List who gets a 1099',
  module: 'gl',
  kind: 'read',
  personOnly: 'call',
  description:
    'For the person only: who gets a form 1099 for a calendar year, who is left out and why, and checks with no payee.',
  input: period,
  output: {
    year: int,
    from: string,
    to: string,
    years: z.array(int),
    accounts: strings,
    forms: objects({ ...SHARE, sealed_tax_id: string.optional() }),
    left_out: objects({ ...SHARE, reason: z.enum(REASONS), why: string }),
    other_accounts: objects({ ...SHARE, accounts: strings }).describe(
      'Paid from accounts that are not counted, and enough to start or change a form.',
    ),
    without_payee: objects({
      date: string,
      description: string,
      amount: int,
      ...optional({ transaction_id: string, category: string }),
    }),
    questions: objects({ payee: PAYEE, text: string }),
    notes: strings,
  },
  run(books, args) {
    const forms = forms1099(books, daysOfForms(books, args));
    const { year, from, to } = forms;
    return {
      result: {
        year,
        from,
        to,
        years: calendarYears(books),
        accounts: forms.accounts.map(({ name }) => name),
        forms: forms.due.map((one) => ({
          ...shareOf(one),
          sealed_tax_id: one.payee.sealed_tax_id ?? undefined,
        })),
        left_out: forms.leftOut.map((one) => ({ ...shareOf(one), reason: one.reason, why: whyLeftOut(one) })),
        other_accounts: paidFromOtherAccounts(books, forms).map((one) => ({
          ...shareOf(one),
          accounts: one.accounts,
        })),
        without_payee: forms.withoutPayee.map(({ date, description, amount, txn_id, category }) => ({
          date,
          description: description!,
          amount,
          transaction_id: txn_id ? idOf('txn', txn_id) : undefined,
          category: category ?? undefined,
        })),
        questions: forms.questions.map((one) => ({ payee: shown(one.payee), text: questionWords(one) })),
        notes: cautionsOn(books, forms).map(withLongDates),
      },
      summary: `Read the forms 1099 of ${year}: ${counted(new Set(forms.due.map(({ payee }) => payee)).size, 'payee')}.`,
    };
  },
});

export const filing1099s = defineTool({
  name: 'gl_1099_filing',
  title: 'List the 1099s for filing',
  module: 'gl',
  kind: 'read',
  personOnly: 'call',
  description:
    'For the person only: the CSV of who gets a form 1099, with the tax ids that the app has unsealed. The books keep none of it.',
  input: { ...period, tax_ids: z.record(string, text).optional().describe('by payee id') },
  output: { csv: string },
  run: (books, { tax_ids, ...days }) => ({
    result: { csv: csv1099(forms1099(books, daysOfForms(books, days)), tax_ids) },
    summary: 'Listed the forms 1099 for filing.',
  }),
});

const CHOICES = objects({ key: string, title: string });

export const taxAccounts = defineTool({
  name: 'gl_tax_accounts',
  title: 'See where accounts go on tax forms',
  module: 'gl',
  kind: 'read',
  personOnly: 'call',
  description:
    "For the person only: each account's line of Schedule C and box of a form 1099, and the choices.",
  input: { year: whole(1900, 2199).optional() },
  output: {
    items: objects({
      id: string,
      name: string,
      depth: int,
      ...optional({
        tax_line: z.object({ key: string.nullable(), chosen: boolean }),
        form_1099: z.object({ key: string, chosen: boolean }),
      }),
    }),
    choices: z.object({ tax_line: CHOICES, form_1099: CHOICES }),
  },
  run(books, { year = yearAtHand(books) }) {
    const items = mappedAccounts(books).map((account) => ({
      id: idOf('account', account.id),
      name: account.name,
      depth: account.above.length,
      tax_line: isProfitAndLoss(account.type)
        ? { key: account.line, chosen: account.tax_line !== null }
        : undefined,
      form_1099: mayNeedForm(account)
        ? { key: account.payment ?? 'none', chosen: account.form_1099 !== null }
        : undefined,
    }));
    const choices = {
      tax_line: [
        ...TAX_LINE_KEYS.map((key) => ({
          key,
          title: `${numberOf(lineIn(key, year), year)} ${TAX_LINES[key][1]}`,
        })),
        { key: 'none', title: 'Kept off Schedule C' },
      ],
      form_1099: [
        { key: 'none', title: 'Not counted' },
        ...PAYMENT_KEYS.map((key) => {
          const { form, box } = boxOf(key, year);
          return { key, title: `${PAYMENTS[key]} (${form}, box ${box})` };
        }),
      ],
    };
    return {
      result: { items, choices },
      summary: `Read the tax lines of ${counted(items.length, 'account')}.`,
    };
  },
});

export const mapAccount = defineTool({
  name: 'gl_map_account',
  title: 'Map an account to a tax form',
  module: 'gl',
  kind: 'write',
  personOnly: 'call',
  description:
    "For the person only: choose an account's line of Schedule C, or what its payments are for on a form 1099. Empty text brings back the default.",
  input: {
    account: text,
    tax_line: z.enum([...TAX_LINE_KEYS, 'none', '']).optional(),
    form_1099: z.enum([...PAYMENT_KEYS, 'none', '']).optional(),
  },
  output: { id: string, name: string },
  run(books, { account: typed, ...chosen }) {
    const account = requireAccount(books, typed);
    const { tax_line, form_1099 } = chosen;
    if (tax_line === undefined && form_1099 === undefined)
      refuse('nothing-to-change', 'Give tax_line or form_1099.');
    refuseFaults([
      tax_line !== undefined &&
        !isProfitAndLoss(account.type) &&
        fault('wrong-account', `${account.name} is no income or expense, so it has no line of Schedule C.`, {
          field: 'tax_line',
        }),
      form_1099 !== undefined &&
        !mayNeedForm(account) &&
        fault('wrong-account', `${account.name} is no expense or fixed asset, so no form 1099 counts it.`, {
          field: 'form_1099',
        }),
    ]);
    books.update('account', account.id, cleared(chosen));
    const said = (key: string, none: string, title: () => string) =>
      key === '' ? 'its default' : key === 'none' ? none : title();
    const changes = [
      tax_line !== undefined &&
        `on Schedule C to ${said(tax_line, 'no line', () => TAX_LINES[tax_line as keyof typeof TAX_LINES][1])}`,
      form_1099 !== undefined &&
        `on forms 1099 to ${said(form_1099, 'no box', () => PAYMENTS[form_1099 as Payment])}`,
    ];
    const id = idOf('account', account.id);
    return {
      result: { id, name: account.name },
      summary: `Mapped ${account.name} ${changes.filter(Boolean).join(', and ')}.`,
      subject: id,
    };
  },
});
