// Three invented clients, whose statements run up to the month that has just ended.
import { typedBooks } from '../../src/contract/books.ts';
import type { Trade } from '../../src/contract/practice.ts';
import type { Host } from '../../src/host/host.ts';
import { writeFolder } from '../../src/host/testing/two-clients.ts';
import { figure } from './statement.ts';

/** A row of every month, with its category. Its amount varies unless it is in whole tens of dollars. */
type Usual = [day: number, description: string, cents: number, category: string];

export const CLIENTS = {
  'Alder Street Bakery': {
    digits: '7310',
    trade: 'restaurant',
    rows: [
      [1, 'QUAYSIDE PROPERTIES', -180_000, 'Rent'],
      [5, 'HILLTOP CATERING', 612_450, 'Catering sales'],
      [9, 'MILLRACE FLOUR', -196_215, 'Food cost'],
      [14, 'RIVERTON GAS AND LIGHT', -41_870, 'Utilities'],
      [19, 'SATURDAY MARKET TAKINGS', 238_125, 'Sales'],
      [21, 'TOWN CRIER ADS', -15_000, 'Advertising'],
    ],
  },
  'Birch Dental': {
    digits: '5582',
    trade: 'care',
    rows: [
      [2, 'HARBOR MEDICAL PLAZA', -320_000, 'Rent'],
      [8, 'MERIDIAN DENTAL PLAN', 1_184_235, 'Sales'],
      [12, 'ENAMEL WORKS SUPPLY', -214_865, 'Treatment supplies'],
      [24, 'BRIGHTLINE TELECOM', -19_000, 'Phone and internet'],
    ],
  },
  'Cedar Carpentry': {
    digits: '4421',
    trade: 'construction',
    rows: [
      [3, 'OAKHAVEN HOMES', 846_075, 'Sales'],
      [7, 'NORTHFIELD LUMBER', -291_340, 'Job materials'],
      [16, 'KESTREL MUTUAL', -38_000, 'Insurance'],
      [22, 'RIDGE ROAD FUEL', -21_455, 'Vehicle'],
    ],
  },
} satisfies Record<string, { digits: string; trade: Trade; rows: Usual[] }>;
export type Client = keyof typeof CLIENTS;
export const NAMES = Object.keys(CLIENTS) as Client[];

/** The statements begin this many months ago. */
const FIRST = 12;
const OPENING = 900_000;

/** Day 0 is the last of the month before. */
export function dayOf(monthsAgo: number, day: number): string {
  const now = new Date();
  return new Date(Date.UTC(now.getFullYear(), now.getMonth() - monthsAgo, day)).toISOString().slice(0, 10);
}
export const endOf = (monthsAgo: number) => dayOf(monthsAgo - 1, 0);

/** Only the bakery's latest month has a row that nobody can place. */
export const PUZZLE = 'R OKONKWO';

function rowsOf(client: Client, monthsAgo: number) {
  const usual: Usual[] = CLIENTS[client].rows;
  const odd: Usual[] = client === NAMES[0] && monthsAgo === 1 ? [[27, PUZZLE, -47_000, 'Ask client']] : [];
  return [...usual, ...odd].map(([day, description, cents, category]) => ({
    date: dayOf(monthsAgo, day),
    description,
    amount: cents % 1000 === 0 ? cents : Math.round(cents * (0.8 + ((monthsAgo * 37 + day) % 23) / 55)),
    category,
  }));
}

const balanceAfter = (client: Client, monthsAgo: number): number =>
  monthsAgo > FIRST
    ? OPENING
    : rowsOf(client, monthsAgo).reduce(
        (sum, { amount }) => sum + amount,
        balanceAfter(client, monthsAgo + 1),
      );

export const statementOf = (client: Client, monthsAgo: number) =>
  [
    'Fernbank Business Checking Account Statement',
    `Account number,XXXXXX${CLIENTS[client].digits}`,
    'Currency,USD',
    `Statement period,${dayOf(monthsAgo, 1)} to ${endOf(monthsAgo)}`,
    `Opening balance,${figure(balanceAfter(client, monthsAgo + 1))}`,
    `Closing balance,${figure(balanceAfter(client, monthsAgo))}`,
    'Date,Description,Amount',
    ...rowsOf(client, monthsAgo).map(
      ({ date, description, amount }) => `${date},${description},${figure(amount)}`,
    ),
  ].join('\n');

/** The latest month of all three, in one folder. */
export const writeLatestMonth = (folder: string) =>
  writeFolder(
    folder,
    NAMES.map((client) => [`checking-${CLIENTS[client].digits}.csv`, statementOf(client, 1)]),
  );

export const booksOn = (host: Host, space: string) =>
  typedBooks((tool, input) => host.run('call', { space, tool, arguments: input }));

/** Adds the client, with their months imported, reviewed and closed up to the one before the latest. */
export async function keepUpTo(host: Host, client: Client, months: number, space: string = client) {
  const details = { country: 'US', entity: 'sole_proprietor' } as const;
  await host.run('add-client', { space, details, trade: CLIENTS[client].trade });
  const books = booksOn(host, space);
  let id = 0;
  for (let ago = months + 1; ago > 1; ago--) {
    await books.call('purch_import_statement', { text: statementOf(client, ago) });
    const rows = rowsOf(client, ago).map(({ category }) => ({ transaction_id: `T-${++id}`, category }));
    await books.call('purch_review_batch', { rows });
  }
  await books.call('gl_close_period', { through: endOf(2), reason: 'The checklist was clear' });
}
