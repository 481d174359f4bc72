// A month on an invented design studio's bank account.

const OPENING = 842_015;

const ROWS: [day: number, description: string, amount: number][] = [
  [1, 'MILL LANE PROPERTIES RENT', -145_000],
  [2, 'LANTERN COFFEE ROASTERS', -1240],
  [3, 'NIMBUS HOSTING', -4800],
  [4, 'DEPOSIT ORCHARD BAKERY INVOICE 1041', 320_000],
  [6, 'PAPER & PINE STATIONERS', -6315],
  [8, 'BLUEJAY AIRWAYS', -41_260],
  [9, 'METRO CAB', -2750],
  [10, 'HARBOR VIEW HOTEL', -38_900],
  [12, 'DRAFTBOARD SOFTWARE', -5499],
  [14, 'LANTERN COFFEE ROASTERS', -985],
  [15, 'BRIGHTLINE TELECOM', -7900],
  [17, 'OLIVE STREET KITCHEN', -8642],
  [19, 'DEPOSIT ORCHARD BAKERY INVOICE 1042', 185_000],
  [22, 'TOWN CRIER ADS', -15_000],
  [24, 'METRO CAB', -3125],
  [28, 'MONTHLY SERVICE FEE', -1200],
];

const figure = (cents: number) => (cents / 100).toFixed(2);

/** For the month before `today`, so that it can be closed. */
export function sampleStatement(today: Date): string {
  const dayOf = (monthsBack: number, day: number) =>
    new Date(Date.UTC(today.getFullYear(), today.getMonth() - monthsBack, day)).toISOString().slice(0, 10);
  return [
    'Fernbank business checking statement',
    'Account number,XXXX 7730',
    'Currency,USD',
    `Statement period,${dayOf(1, 1)} to ${dayOf(0, 0)}`,
    `Opening balance,${figure(OPENING)}`,
    `Closing balance,${figure(ROWS.reduce((balance, [, , amount]) => balance + amount, OPENING))}`,
    'Date,Description,Amount',
    ...ROWS.map(([day, description, amount]) => `${dayOf(1, day)},${description},${figure(amount)}`),
  ].join('\n');
}
