// Books with short ways to enter a bill, and to see and accept what Review proposes.
import type { Json } from '../registry/tool.ts';
import { ledgerSpace } from './figures.ts';

export function owing() {
  const books = ledgerSpace();
  const { call } = books;
  const lineOf = (id: string) =>
    call('purch_review_queue').lines.find(({ rows }) => rows.some((row) => row.id === id))!;
  return {
    ...books,
    bill: (amount: number, more: Json = {}) =>
      call('purch_add_bill', {
        vendor: 'Oak Paper Inc.',
        date: '2026-01-10',
        due_on: '2026-02-09',
        category: 'Office supplies',
        amount,
        ...more,
      }),
    reason: (id: string) => lineOf(id).source,
    accept: (id: string) =>
      call('purch_decide_review', { decisions: [{ rows: [id], category: lineOf(id).category! }] }),
    owed: (as_of = '2026-12-31') => call('purch_payables_aging', { as_of }).items.map(({ open }) => open),
    blockers: (through: string) => call('gl_close_checklist', { through }).blockers.map(({ kind }) => kind),
  };
}
