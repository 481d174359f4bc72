// A month on an invented studio's card.

const ENTRIES: [day: string, description: string, amount: number][] = [
  ['08-24', 'LANTERN COFFEE ROASTERS', -1240],
  ['08-25', 'NIMBUS HOSTING', -4800],
  ['08-26', 'PAPER & PINE STATIONERS', -6315],
  ['08-28', 'PAYMENT THANK YOU', 180000],
  ['08-29', 'BLUEJAY AIRWAYS', -41260],
  ['08-31', 'HARBOR VIEW HOTEL', -38900],
  ['09-01', 'DRAFTBOARD SOFTWARE', -5499],
  ['09-02', 'LANTERN COFFEE ROASTERS', -985],
  ['09-03', 'METRO CAB', -2750],
  ['09-04', 'FOREIGN TRANSACTION FEE', -117],
  ['09-07', 'OLIVE STREET KITCHEN', -8642],
  ['09-08', 'BRIGHTLINE TELECOM', -7900],
  ['09-10', 'PAPER & PINE STATIONERS', -2199],
  ['09-11', 'METRO CAB', -3125],
  ['09-14', 'TOWN CRIER ADS', -15000],
  ['09-15', 'LANTERN COFFEE ROASTERS', -1410],
  ['09-17', 'OLIVE STREET KITCHEN', -5480],
  ['09-18', 'METRO CAB', -1860],
  ['09-21', 'TOWN CRIER ADS', -7500],
  ['09-23', 'INTEREST CHARGE', -1834],
];

export const ROWS = ENTRIES.map(([day, description, amount]) => ({
  date: `2026-${day}`,
  description,
  amount,
}));
export const OPENING = -180000;
export const CLOSING = ROWS.reduce((balance, { amount }) => balance + amount, OPENING);

export const figure = (cents: number) => (cents / 100).toFixed(2);

/** The statement as a bank exports it. Other `rows` leave it with the same balances. */
export const statementCsv = (rows = ROWS) =>
  [
    'Fernbank Visa credit card statement',
    'Card number,XXXX XXXX XXXX 4421',
    'Currency,USD',
    'Statement period,2026-08-24 to 2026-09-23',
    `Opening balance,${figure(OPENING)}`,
    `Closing balance,${figure(CLOSING)}`,
    'Date,Description,Amount',
    ...rows.map(({ date, description, amount }) => `${date},${description},${figure(amount)}`),
  ].join('\n');

export const importOf = (name: string) => ({
  calls: [{ name: 'purch_import_statement', arguments: { text: `@${name}` } }],
});

const GUESSES = {
  'Lantern Coffee Roasters': 'Meals',
  'Nimbus Hosting': 'Software and subscriptions',
  'Paper & Pine Stationers': 'Office supplies',
  'Bluejay Airways': 'Travel',
  'Harbor View Hotel': 'Travel',
  'Draftboard Software': 'Software and subscriptions',
  'Metro Cab': 'Vehicle',
  'Olive Street Kitchen': 'Meals',
  'Brightline Telecom': 'Phone and internet',
  'Town Crier Ads': 'Advertising',
};

const categories = Object.entries(GUESSES).map(([vendor, category]) => ({ vendor, category }));

/** A model's replies when it is asked to propose categories for these rows. */
export const PROPOSING = [
  { calls: [{ name: 'purch_propose_review', arguments: {} }] },
  { calls: [{ name: 'purch_propose_review', arguments: { categories } }] },
  { text: 'Here is what I propose. Look it over, then say go or tell me what to change.' },
];
