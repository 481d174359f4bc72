// The cash basis of what was posted by hand to a receivable, a payable or an accrual. It depends on the order of
// events, so it is worked out when it is read. Nothing looks ahead, so a later posting never changes an earlier day.
// Invoices and their payments post each basis themselves, and are left alone.
import { billsPaidBy } from '../bills/paid-by.ts';
import { sum } from '../registry/wording.ts';
import type { Books } from '../store/books.ts';
import { type Account, accountFor, allAccounts, isProfitAndLoss, natural } from './accounts.ts';
import { type OpenItem, type Share, settle, take } from './open-items.ts';
import type { Basis } from './postings.ts';
import { subtypeOf, UNPAID } from './subtypes.ts';

interface Posted extends Share {
  id: number;
  txn_id: number | null;
  entry_id: number | null;
  opening_of: number | null;
  date: string;
  currency: string;
  reverses_id: number | null;
  /** The row's payee, where the line has none. */
  party: number | null;
}

/** The postings of one row, entry or opening balance. */
type Event = [Posted, ...Posted[]];

const COLUMNS = 'id, txn_id, entry_id, opening_of, date, account_id, currency, amount, note, payee_id';

export function prepareCashBasis(books: Books): void {
  books.db.exec(`CREATE TEMP TABLE left_out (id INTEGER PRIMARY KEY);
    CREATE TEMP TABLE cash_posting AS SELECT ${COLUMNS} FROM posting WHERE 0`);
}

/** In date order. Within a day, what is owed comes before the row that pays it. */
function eventsOn(books: Books, accounts: Account[]): Event[] {
  const postings = books.all<Posted>(
    `WITH own AS (SELECT txn_id, entry_id, opening_of FROM posting
       WHERE account_id IN (SELECT value FROM json_each(?)) AND basis IS NULL)
     SELECT posting.*, reverses_id, coalesce(posting.payee_id, txn.payee_id) AS party
     FROM posting LEFT JOIN entry ON entry.id = entry_id LEFT JOIN txn ON txn.id = txn_id
     WHERE posting.id IN (SELECT id FROM posting WHERE txn_id IN (SELECT txn_id FROM own)
       UNION SELECT id FROM posting WHERE entry_id IN (SELECT entry_id FROM own) AND entry_id IS NOT NULL
       UNION SELECT id FROM posting WHERE opening_of IN (SELECT opening_of FROM own) AND opening_of IS NOT NULL)
     AND basis IS NULL ORDER BY posting.date, txn_id, entry_id, opening_of, posting.id`,
    JSON.stringify(accounts.map(({ id }) => id)),
  );
  const key = (one: Posted) => [one.txn_id, one.entry_id, one.opening_of, one.date, one.currency].join();
  return [...Map.groupBy(postings, key).values()] as Event[];
}

const isBroughtIn = (account: Account) =>
  account.role === 'opening' || subtypeOf(account) === 'retained_earnings';

/**
 * Whether the other side of a debt is no money. A debt may arise for anything but cash. It falls without payment only
 * by taking back what was bought or sold, or by a write-off.
 */
const isPaper = (account: Account, arises: boolean) =>
  arises
    ? !['cash', 'clearing'].includes(subtypeOf(account))
    : isProfitAndLoss(account.type) ||
      account.role === 'tax' ||
      ['inventory', 'fixed_asset'].includes(subtypeOf(account));

/** Returns a function that takes each event in turn, and gives its lines on the cash basis if they differ. */
function restater(books: Books, chart: Map<number, Account>, unpaid: Account[]) {
  // Locks from before format 3 keep their figures, in which all of this counted on both bases.
  const keptThrough =
    books.get<{ day: string | null }>('SELECT max(through) AS day FROM period_close WHERE format < 3')?.day ??
    '';
  const accountOf = ({ account_id }: Share) => chart.get(account_id)!;
  const isDebt = (line: Share) => unpaid.includes(accountOf(line));
  const untraced = { asset: accountFor(books, 'sales'), liability: accountFor(books, 'bills') };
  const byBill = billsPaidBy(books);
  const queues = new Map<string, OpenItem[]>();

  return (event: Event): Share[] | undefined => {
    const [{ txn_id, entry_id, reverses_id, date, currency }] = event;
    const lines: Share[] = event.filter((line) => !isDebt(line)).map((line) => ({ ...line }));
    const start = lines.find((line) => !txn_id && isBroughtIn(accountOf(line)));
    const arises = (debt: Share) => natural(accountOf(debt).type, debt.amount) > 0 !== Boolean(reverses_id);

    // What falls comes first, so that a debt moved to another account takes along what it was for.
    for (const debt of event
      .filter(isDebt)
      .flatMap(byBill)
      .sort((a, b) => Number(arises(a)) - Number(arises(b)))) {
      const key = `${debt.account_id} ${currency}`;
      const queue = queues.get(key) ?? queues.set(key, []).get(key)!;
      const share = (account_id: number, amount: number) => ({ ...debt, account_id, amount });
      const unknown = untraced[accountOf(debt).type === 'asset' ? 'asset' : 'liability'].id;
      const meet = (amount: number, counted: boolean, shares: Share[]) =>
        settle(queue, { entry_id, party: debt.party, amount, counted, shares }, debt.pays ?? reverses_id);

      if (date <= keptThrough) {
        const opening = start ? [share(start.account_id, debt.amount), share(unknown, -debt.amount)] : [];
        meet(debt.amount, true, [share(debt.account_id, -debt.amount), ...opening]);
      } else if (start) {
        start.amount += debt.amount;
        lines.push(...meet(debt.amount, false, [share(unknown, -debt.amount)]));
      } else {
        const paper = lines.filter(
          (line) => !txn_id && line.amount * debt.amount < 0 && isPaper(accountOf(line), arises(debt)),
        );
        const size = Math.min(Math.abs(debt.amount), Math.abs(sum(paper, ({ amount }) => amount)));
        const owed = Math.sign(debt.amount) * size;
        const paid = debt.amount - owed;
        lines.push(...meet(owed, false, take(paper, -owed)));
        lines.push(...combined([share(unknown, paid), ...meet(paid, true, [share(unknown, -paid)])]));
      }
    }
    return date <= keptThrough ? undefined : combined(lines);
  };
}

const combined = (lines: Share[]) =>
  [...Map.groupBy(lines, ({ account_id, payee_id }) => `${account_id} ${payee_id}`).values()]
    .map((same) => ({ ...same[0]!, amount: sum(same, ({ amount }) => amount) }))
    .filter(({ amount }) => amount !== 0);

/** Fills the two temporary tables. False if the cash basis is the journal as it stands. */
function restate(books: Books): boolean {
  const accounts = allAccounts(books);
  const unpaid = accounts.filter((account) => !account.kind && UNPAID.includes(subtypeOf(account)));
  const events = eventsOn(books, unpaid);
  if (events.length === 0) return false;

  books.db.exec('DELETE FROM left_out; DELETE FROM cash_posting');
  const days = new Map(events.map(([{ entry_id, date }]) => [entry_id, date]));
  const cancelled = new Set(
    events.flatMap(([{ entry_id, reverses_id, date }]) =>
      reverses_id && days.get(reverses_id) === date ? [entry_id, reverses_id] : [],
    ),
  );
  const cashLines = restater(books, new Map(accounts.map((account) => [account.id, account])), unpaid);
  let lastId = books.number('SELECT max(id) FROM posting');
  for (const event of events) {
    const [{ txn_id, entry_id, opening_of, date, currency }] = event;
    const lines = cancelled.has(entry_id) ? [] : cashLines(event);
    if (!lines) continue;
    for (const { id } of event) books.insert('left_out', { id });
    const head = { txn_id, entry_id, opening_of, date, currency };
    for (const { account_id, amount, note, payee_id } of lines)
      books.insert('cash_posting', { id: ++lastId, ...head, account_id, amount, note, payee_id });
  }
  return true;
}

/** SQL to select from in place of the table `posting`, and by that name: the journal on one basis. */
export function postingsOn(books: Books, basis: Basis): string {
  const posted = `SELECT ${COLUMNS} FROM posting WHERE (basis IS NULL OR basis = '${basis}')`;
  return basis === 'cash' && restate(books)
    ? `(${posted} AND id NOT IN left_out UNION ALL SELECT * FROM cash_posting) posting`
    : `(${posted}) posting`;
}
