// A loan's terms, typed once, and the lender's statements.
import { z } from 'zod';
import { prove } from '../balances/gaps.ts';
import { stateOpening } from '../balances/typed.ts';
import { givenDocument, keepDocument } from '../documents/given.ts';
import { accountById } from '../ledger/accounts.ts';
import { addDays, LAST_DAY } from '../ledger/dates.ts';
import { cents, currency, day, fileText, name, positiveCents, text, whole } from '../registry/fields.ts';
import { fitting } from '../registry/paging.ts';
import { refuse } from '../registry/refusal.ts';
import { flag } from '../registry/remark.ts';
import { boolean, figures, int, objects, optional, string } from '../registry/shapes.ts';
import { defineTool } from '../registry/tool.ts';
import { amounts, counted, money } from '../registry/wording.ts';
import { idOf, numberIn } from '../store/ids.ts';
import { keptPath } from '../store/originals.ts';
import { homeCurrency } from '../store/settings.ts';
import { loanNamed, loanOf, provideForEscrow } from './find-loan.ts';
import { knownLoans, lenderStatements, type LoanStatement, typedTerms } from './lender.ts';
import { byTerms, owedOn, termsOf } from './splits.ts';

declare module '../registry/remark.ts' {
  interface Codes {
    'no-loan-balance': undefined;
  }
}

export const setLoanTerms = defineTool({
  name: 'gl_set_loan_terms',
  title: "Type a loan's terms",
  module: 'bills',
  kind: 'write',
  description:
    "Keep a loan's rate and payment, so that Review proposes each payment as principal and interest. A new name adds the loan. owed is its principal on the morning of owed_on; leave both out if the books have the loan's balance.",
  input: {
    account: name,
    rate: z
      .number()
      .min(0, 'must be from 0 to 100')
      .max(100, 'must be from 0 to 100')
      .describe('percent a year'),
    payment: positiveCents,
    owed: positiveCents.optional(),
    owed_on: day.optional(),
    lender: name.optional(),
  },
  unlisted: {
    escrow: cents.refine((amount) => amount >= 0, 'must not be below zero').optional(),
    payments_a_year: whole(1, 52).optional(),
    currency: currency.optional(),
  },
  output: { account_id: string, account: string },
  run(books, { rate, payment, owed, owed_on, escrow = 0, payments_a_year = 12, ...args }) {
    if (!owed !== !owed_on)
      refuse('missing', 'Give owed and owed_on together.', { field: owed ? 'owed_on' : 'owed' });
    const account = loanNamed(books, args.account);
    const code =
      account.currency ?? args.currency ?? typedTerms(books, account.id)?.currency ?? homeCurrency(books);
    const terms = { currency: code, lender: args.lender ?? null, rate, payment, escrow, payments_a_year };
    const balance = owed ?? Math.max(owedOn(books, account.id, code, LAST_DAY), 0);
    const { principal, interest } = byTerms(terms, balance || payment, LAST_DAY);
    if (principal < 0)
      refuse(
        'does-not-add-up',
        `At ${rate}%, the interest alone is ${money(interest, code)}, and a payment of ${money(payment, code)} leaves too little for it.`,
        { field: 'payment' },
      );
    books.run('DELETE FROM loan_terms WHERE account_id = ?', account.id);
    books.insert('loan_terms', { account_id: account.id, ...terms });
    if (escrow > 0) provideForEscrow(books);
    if (owed && owed_on) {
      const isBegun = books.get(
        'SELECT 1 FROM posting WHERE account_id = ? AND date < ? AND amount < 0',
        account.id,
        owed_on,
      );
      // Of a loan that the books have already, the figure is a check and no second beginning.
      const date = addDays(owed_on, -1);
      if (isBegun)
        books.run(
          'DELETE FROM balance WHERE account_id = ? AND currency = ? AND date = ?',
          account.id,
          code,
          date,
        );
      if (isBegun) books.insert('balance', { account_id: account.id, currency: code, date, amount: -owed });
      else stateOpening(books, { account, currency: code }, owed_on, -owed);
    }
    const id = idOf('account', account.id);
    return {
      result: { account_id: id, account: account.name },
      summary: `Kept the terms of ${account.name}: ${money(payment, code)}, ${payments_a_year} times a year, at ${rate}%. Review proposes its payments as principal and interest.`,
      subject: id,
    };
  },
});

export const importLoanStatement = defineTool({
  name: 'gl_import_loan_statement',
  title: "Import a lender's statement",
  module: 'bills',
  kind: 'write',
  description:
    "Take a loan's statement that parts payments into principal and interest. It adds no rows: Review splits the bank's by it, and the close checks the lender's balance.",
  input: { text: fileText.describe('The whole statement'), account: name.optional() },
  output: { id: string, account_id: string, account: string, payments: int },
  run(books, args, call) {
    const given = givenDocument(call, 'loan', args.text);
    const { id: document_id, files } = keepDocument(books, given);
    const read = given.data;
    const code = read.currency ?? homeCurrency(books);
    const account = args.account ? loanNamed(books, args.account) : loanOf(books, read, code);
    if ((account.currency ?? code) !== code)
      refuse('wrong-currency', `${account.name} is in ${account.currency}, and the statement in ${code}.`, {
        field: 'account',
      });
    if (!account.last4 && read.last4) books.update('account', account.id, { last4: read.last4 });
    if ([...read.payments, read.due].some((one) => one?.escrow)) provideForEscrow(books);
    books.insert('loan_statement', {
      account_id: account.id,
      document_id,
      currency: code,
      lender: read.lender,
      rate: read.isSchedule ? null : read.rate,
      period_start: read.from,
      period_end: read.to,
      closing: read.isSchedule ? null : read.closing,
      payments: JSON.stringify(read.payments.map((one) => ({ ...one, isPlanned: read.isSchedule }))),
      due: read.due && JSON.stringify(read.due),
    });
    const id = idOf('document', document_id);
    const owed =
      read.closing === null ? 'It gives no balance' : `${money(read.closing, code)} is owed on ${read.to}`;
    return {
      result: {
        id,
        account_id: idOf('account', account.id),
        account: account.name,
        payments: read.payments.length,
      },
      summary: read.isSchedule
        ? `Took the schedule of ${account.name}, with ${counted(read.payments.length, 'planned payment')}.`
        : `Took the lender's statement of ${account.name}, with ${counted(read.payments.length, 'payment')}. ${owed}.`,
      flags:
        read.isSchedule && owedOn(books, account.id, code, LAST_DAY) <= 0
          ? [
              flag(
                'no-loan-balance',
                `A schedule proves no balance, and the books have none for ${account.name}. Add a statement of the lender's, or type what was owed in its terms.`,
              ),
            ]
          : [],
      subject: id,
      files,
    };
  },
});

export const discardLoanStatement = defineTool({
  name: 'gl_discard_loan_statement',
  title: "Discard a lender's statement",
  module: 'bills',
  kind: 'destroy',
  personOnly: 'call',
  description:
    "For the person only: take a lender's statement out of the books. Rows that were split by it stay so.",
  input: { id: text },
  output: { id: string },
  run(books, args) {
    const found =
      books.get<Pick<LoanStatement, 'document_id' | 'name'>>(
        'SELECT document_id, name FROM loan_statement JOIN document ON document.id = document_id WHERE document_id = ?',
        numberIn('document', args.id) ?? null,
      ) ?? refuse('not-found', `${args.id} is no lender's statement.`, { field: 'id' });
    books.run('DELETE FROM loan_statement WHERE document_id = ?', found.document_id);
    books.run('DELETE FROM document WHERE id = ?', found.document_id);
    const id = idOf('document', found.document_id);
    return { result: { id }, summary: `Discarded ${found.name}.`, subject: id };
  },
});

export const loans = defineTool({
  name: 'gl_loans',
  title: 'List loans',
  module: 'bills',
  kind: 'read',
  description:
    "Each loan that has terms or a lender's statement: what is owed, and whether the lender agrees.",
  input: {},
  output: {
    items: objects({
      account_id: string,
      account: string,
      currency: string,
      ...figures('owed'),
      terms: z
        .object({
          lender: string.nullable(),
          rate: z.number(),
          payment: int,
          escrow: int,
          payments_a_year: int,
          typed: boolean,
        })
        .optional(),
      statements: objects({
        id: string,
        name: string,
        from: string,
        to: string,
        payments: int,
        closing: int.nullable(),
        ...optional({ gap: int, original: string }),
      }),
    }),
  },
  run(books, _args, call) {
    const items = knownLoans(books).map((id) => {
      const [account, statements] = [accountById(books, id), lenderStatements(books, id)];
      const terms = termsOf(books, id, statements);
      const code = terms?.currency ?? statements[0]!.currency;
      const { gaps } = prove(books, { account, currency: code });
      const shown = statements
        .toReversed()
        .map(({ document_id, period_start: from, period_end: to, closing, payments, ...one }) => {
          const { original } = books.get<{ original: string }>(
            'SELECT original FROM document WHERE id = ?',
            document_id,
          )!;
          return {
            id: idOf('document', document_id),
            name: one.name,
            from,
            to,
            closing,
            payments: payments.length,
            gap: gaps.filter((gap) => gap.to <= to).reduce((all, { amount }) => all - amount, 0) || undefined,
            original: call.actor === 'person' ? keptPath(books, original) : undefined,
          };
        });
      const { currency: _code, ...rest } = terms ?? { currency: code };
      return {
        account_id: idOf('account', id),
        account: account.name,
        currency: code,
        ...amounts(code, { owed: owedOn(books, id, code, LAST_DAY) }),
        terms: 'rate' in rest ? { ...rest, typed: typedTerms(books, id) !== undefined } : undefined,
        statements: fitting(call, shown, 500),
      };
    });
    return { result: { items: fitting(call, items) }, summary: `Read ${counted(items.length, 'loan')}.` };
  },
});
