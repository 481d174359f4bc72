// A small pottery's coded quarter, as it stands on 9 October 2026, for tests of what people ask.
import { onTestFinished, vi } from 'vitest';
import type { Json } from '../registry/tool.ts';
import { space } from './space.ts';

type Row = [day: string, dollars: number, description: string, payee?: string, category?: string];

const monthly = (row: (month: string, at: number) => Row[]) => ['07', '08', '09'].flatMap(row);

const CHECKING: Row[] = [
  ...monthly((month, at) => [
    [`${month}-01`, -900, 'FERNHILL ESTATES', 'Fernhill Estates', 'Rent'],
    [`${month}-10`, 3000 + at * 500, 'TIDEWATER CAFE ACH', 'Tidewater Cafe', 'Sales'],
    [`${month}-25`, -200, 'PAYMENT TO MASTERCARD', undefined, 'Mastercard'],
  ]),
  ['08-15', -400, 'OWNER TRANSFER RK', 'Owner', "Owner's draw"],
  ['09-18', -650, 'CHECK 2207'],
];
const CARD: Row[] = [
  ...monthly((month, at) => [
    [`${month}-03`, -12, 'NOTEWELL APP', 'Notewell', 'Office supplies'],
    [`${month}-07`, -20 - at * 10, 'COPPER KETTLE', 'Copper Kettle', 'Meals'],
    [`${month}-25`, 200, 'PAYMENT RECEIVED', undefined, 'Business Checking'],
  ]),
  ['08-14', -85.5, 'JUNIPER GRILL', 'Juniper Grill', 'Meals'],
  ['08-20', -60, 'ORBIT ADS', 'Orbit Ads', 'Advertising'],
  ['08-21', -15, 'ORBIT STORAGE', 'Orbit Storage', 'Software and subscriptions'],
  ['09-05', -740, 'MEGAMART', 'Megamart', 'Office supplies'],
  ['09-12', -45, 'MEGAMART', 'Megamart', 'Office supplies'],
  ['09-20', 25, 'MEGAMART REFUND', 'Megamart', 'Office supplies'],
];

export function pottery() {
  vi.useFakeTimers({ toFake: ['Date'], now: new Date(2026, 9, 9, 12) });
  onTestFinished(() => void vi.useRealTimers());
  const books = space();
  const { call, importRows, code, rows } = books;
  const period = { periodStart: '2026-07-01', periodEnd: '2026-09-30' };
  const lines = (some: Row[]) =>
    some
      .map(([day, dollars, description]): [string, number, string] => [
        `2026-${day}`,
        dollars * 100,
        description,
      ])
      .sort(([a], [b]) => a.localeCompare(b));
  importRows(lines(CHECKING), { ...period, account: 'Business Checking', opening: 500_000 });
  importRows(lines(CARD), { ...period, account: 'Mastercard', kind: 'card' });
  for (const row of rows({ limit: 100 })) {
    const [, , , payee, category] = [...CHECKING, ...CARD].find((one) => one[2] === row.description)!;
    if (payee) call('gl_set_payee', { rows: [row.id], payee });
    if (category) code(row.id, category);
  }
  call('core_set_company_profile', { name: 'Kiln Lane Pottery', currency: 'USD' });
  for (const name of ['Tidewater Cafe', 'Lantern School'])
    call('core_create_customer', { name, address: '1 Quay Road' });
  const { id } = call('solo_draft_invoice', {
    customer_id: 'Lantern',
    lines: [{ description: 'Mugs', rate: 80_000 }],
  });
  call('solo_issue_invoice', { invoice_id: id, issued_on: '2026-08-05' });

  /** Makes the call of a button. */
  const click = ({ tool, arguments: args }: { tool: string; arguments: Json }, shown?: unknown) =>
    call(tool as 'books_ask', args as never, { actor: 'person', shown: shown as string, justShown: true });
  return { ...books, click };
}
