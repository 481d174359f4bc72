// Someone who keeps the year's books through the tools. They accept every match and transfer that is proposed,
// unread, and know the truth of everything else.
import { writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { callTool } from '../../registry/call.ts';
import { Caller } from '../../registry/tool.ts';
import type { Books } from '../../store/books.ts';
import type { ToolInput, ToolName, ToolOutput } from '../../tool-types.ts';
import { TOOLS } from '../../tools.ts';
import type { Paper } from './papers.ts';
import { type Invoice, LOAN, type Meaning, type Movement, type Payment, type Year } from './year.ts';

type Row = ToolOutput<'purch_transactions'>['items'][number];
type Doubt = ToolOutput<'purch_doubts'>['items'][number];

const PROPOSED_MATCH = /^(Payment of|Paired transfer)/;
const reason = 'As it really was';

export const rowKey = (
  account: string,
  { date, amount, description }: Pick<Row, 'date' | 'amount' | 'description'>,
) => [account, date, amount, description].join('|');

export function bookkeeperOf(books: Books, year: Year) {
  const ids = new Map<Invoice | Payment, string>();
  /** What a printed row may be. Two equal purchases on one day print alike. */
  const printed = new Map<string, Set<Movement>>();
  const meant = (row: Row) => [...(printed.get(rowKey(row.account, row)) ?? [])];

  function call<Name extends ToolName>(name: Name, args: ToolInput<Name>, files: Caller['files'] = []) {
    const tool = TOOLS.find((one) => one.name === name)!;
    const { content, isError } = callTool(books, tool, args, Caller.parse({ actor: 'person', files }));
    if (isError) throw new Error(`${name} ${JSON.stringify(args).slice(0, 200)}: ${content[0].text}`);
    return JSON.parse(content[0].text) as ToolOutput<Name>;
  }

  function rows(): Row[] {
    const all: Row[] = [];
    for (let offset: number | undefined = 0; offset !== undefined;) {
      const page: ToolOutput<'purch_transactions'> = call('purch_transactions', { offset });
      all.push(...page.items);
      offset = page.next_offset;
    }
    return all;
  }

  function enterInvoices(): void {
    call('core_set_company_profile', {
      name: 'Alder Works',
      address: '1 Mill St',
      country: 'US',
      currency: 'USD',
      tax_registered: true,
      tax_rate_bp: 825,
    });
    call('purch_add_account', { name: LOAN, kind: 'loan', currency: 'USD' });
    for (const name of new Set(year.invoices.map(({ customer }) => customer)))
      call('core_create_customer', { name, address: '2 Oak St' });
    for (const invoice of year.invoices) {
      const lines = [{ description: 'Work', qty: 1, rate: invoice.net, tax_rate_bp: invoice.taxRate }];
      const { id } = call('solo_draft_invoice', { customer_id: invoice.customer, lines });
      call('solo_issue_invoice', { invoice_id: id, issued_on: invoice.issued });
    }
  }

  function recordPayments(): void {
    const issued = call('solo_invoices', {}).items;
    for (const invoice of year.invoices)
      ids.set(invoice, issued.find(({ number }) => number === invoice.number)!.id);
    for (const payment of year.movements.flatMap(({ meaning }) =>
      meaning.kind === 'deposit' ? meaning.payments : [],
    )) {
      const { invoice, amount, recorded } = payment;
      if (!recorded) continue;
      const { id } = call('solo_record_payment', {
        customer_id: invoice.customer,
        invoice_id: ids.get(invoice),
        amount,
        received_at: recorded,
      });
      ids.set(payment, id);
    }
  }

  function take({ name, account, statement, movements }: Paper): void {
    for (const [index, row] of statement.rows.entries()) {
      const key = rowKey(account, row);
      printed.set(key, (printed.get(key) ?? new Set<Movement>()).add(movements[index]!));
    }
    const path = join(dirname(books.file), 'paper.json');
    writeFileSync(path, JSON.stringify(statement));
    call('purch_import_statement', { text: `@${name}` }, [{ argument: 'text', name, path, reading: path }]);
  }

  function matchDeposits(deposits: [Row, Meaning & { kind: 'deposit' }][]): void {
    if (!deposits[0]) return;
    const offered = call('rec_candidates', { transaction_id: deposits[0][0].id }).items;
    for (const [{ id: transaction_id, date }, { payments, fee }] of deposits) {
      const found = payments.map((payment) => {
        const { invoice, amount, recorded } = payment;
        const theirs = offered.filter((one) => one.customer === invoice.customer && one.amount >= amount);
        // An accepted match may have paid the customer's other invoice of the same amount.
        const isLike = (one: (typeof offered)[number]) =>
          !recorded && one.kind === 'invoice' && one.amount === amount && one.date <= date;
        return (
          theirs.find(({ item }) => item === (ids.get(payment) ?? ids.get(invoice))) ?? theirs.find(isLike)
        );
      });
      if (!found.every((one) => one !== undefined)) continue;
      const items = found.map(({ item }, at) => ({ item, amount: payments[at]!.amount }));
      call('rec_match', { transaction_id, items, fee, reason });
      for (const [at, one] of found.entries()) one.amount -= payments[at]!.amount;
    }
  }

  function review(): void {
    const decisions = call('purch_review_queue', {})
      .lines.filter(({ source }) => PROPOSED_MATCH.test(source ?? ''))
      .map((line) => ({ rows: line.rows.map(({ id }) => id), category: line.category! }));
    if (decisions.length > 0) call('purch_decide_review', { decisions });

    const all = rows();
    const held = new Set(call('gl_chart', {}).items.map(({ name }) => name));
    const done = new Set(all.filter(({ status }) => status !== 'unreviewed').flatMap(meant));
    const deposits: Parameters<typeof matchDeposits>[0] = [];
    const coded = [];
    for (const row of all.filter(({ status }) => status === 'unreviewed')) {
      const movement = meant(row)[0]!;
      const { meaning } = movement;
      if (meaning.kind === 'deposit') {
        // A deposit that is in the books twice is matched once, and its copy waits for its doubt.
        if (!done.has(movement)) deposits.push([row, meaning]);
        done.add(movement);
        continue;
      }
      const category = meaning.kind === 'transfer' ? meaning.other : meaning.category;
      if (held.has(category)) coded.push({ transaction_id: row.id, category });
    }
    matchDeposits(deposits);
    if (coded.length > 0) call('purch_review_batch', { rows: coded });
  }

  function answerTo({ kind, sides, answers }: Doubt): string {
    const all = rows();
    const [first = [], second = []] = sides.map(({ id }) =>
      all.filter((row) => row.id === id).flatMap(meant),
    );
    const standing = all.filter((row) => meant(row).some((one) => first.includes(one)));
    const isSurplus = standing.length > new Set(standing.flatMap(meant)).size;
    if (kind === 'duplicate' && isSurplus && first.some((one) => second.includes(one))) return 'same';
    if (kind === 'unlisted' && isSurplus) return 'remove';
    const faces = (one?: Movement, other?: Movement) =>
      one?.meaning.kind === 'transfer' && one.meaning.other === other?.account;
    if (kind === 'transfer' && faces(first[0], second[0]) && faces(second[0], first[0]))
      return answers[0]!.value;
    return 'different';
  }

  /** Returns the doubts that had to be answered. One answer may close others, or raise the next. */
  function settleDoubts(): Doubt[] {
    const settled: Doubt[] = [];
    for (let doubt; (doubt = call('purch_doubts', { limit: 1 }).items[0]); settled.push(doubt))
      call('purch_settle_doubt', { id: doubt.id, answer: answerTo(doubt) });
    return settled;
  }

  return { call, rows, enterInvoices, recordPayments, take, review, settleDoubts };
}

export type Bookkeeper = ReturnType<typeof bookkeeperOf>;
