// Books with a business and two customers, for tests of invoices and their money.
import type { Json } from '../registry/tool.ts';
import { space } from './space.ts';

type Kind = 'payment' | 'transfer';

export function billing(profile: Json = {}) {
  const books = space();
  const { call } = books;
  call('core_set_company_profile', { name: 'Birch Works', currency: 'USD', ...profile });
  for (const name of ['Acme Corp', 'Lark Studio'])
    call('core_create_customer', { name, address: '1 Quay Road' });
  const draft = (rate: number, customer_id = 'Acme') =>
    call('solo_draft_invoice', { customer_id, lines: [{ description: 'Design', rate }] });
  const queue = () => call('purch_review_queue').lines;
  const lineOf = (id: string) => queue().find(({ rows }) => rows.some((row) => row.id === id))!;
  const doubts = (kind: Kind = 'payment') => call('purch_doubts', { kind }).items;
  return {
    ...books,
    draft,
    invoice: (rate: number, issued_on = '2026-01-05', customer_id?: string) =>
      call('solo_issue_invoice', { invoice_id: draft(rate, customer_id).id, issued_on }),
    pay: (amount: number, received_at: string, more: Json = {}) =>
      call('solo_record_payment', { customer_id: 'Acme', amount, received_at, ...more }),
    /** Why Review proposes what it does for a row. */
    reason: (id: string) => lineOf(id).source,
    accept: (id: string) =>
      call('purch_decide_review', { decisions: [{ rows: [id], category: lineOf(id).category! }] }),
    doubts,
    settle: (answer: string, kind?: Kind) => call('purch_settle_doubt', { id: doubts(kind)[0]!.id, answer }),
    /** On the accrual basis, and then on the cash basis. */
    profit: (period: Json = {}) =>
      (['accrual', 'cash'] as const).map(
        (basis) => call('gl_profit_and_loss', { basis, ...period }).net_profit,
      ),
    balance: (account: string) => call('gl_ledger', { account }).closing,
    owed: (as_of?: string) => call('solo_outstanding', as_of ? { as_of } : {}).total_open,
    lock: (through: string) => call('gl_close_period', { through, reason: 'Filed' }),
  };
}
