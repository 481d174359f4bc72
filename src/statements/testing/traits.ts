// The ways in which banks print the same facts.
import type { Dice } from './dice.ts';
import type { Ledger } from './ledger.ts';

export const LABELS = {
  en: {
    date: 'Date',
    second: 'Value date',
    text: 'Description',
    amount: 'Amount',
    out: 'Withdrawals',
    in: 'Deposits',
    type: 'Type',
    balance: 'Balance',
    opening: 'Opening balance',
    closing: 'Closing balance',
    period: 'Statement period',
    to: 'to',
    account: 'Account number',
    total: 'Total',
    carried: 'Balance carried forward',
    brought: 'Balance brought forward',
  },
  de: {
    date: 'Buchungstag',
    second: 'Wertstellung',
    text: 'Verwendungszweck',
    amount: 'Betrag',
    out: 'Soll',
    in: 'Haben',
    type: 'S/H',
    balance: 'Saldo',
    opening: 'Alter Kontostand',
    closing: 'Neuer Kontostand',
    period: 'Zeitraum',
    to: 'bis',
    account: 'Kontonummer',
    total: 'Summe',
    carried: 'Übertrag',
    brought: 'Übertrag',
  },
  fr: {
    date: 'Date',
    second: 'Valeur',
    text: 'Libellé',
    amount: 'Montant',
    out: 'Débit',
    in: 'Crédit',
    type: 'Sens',
    balance: 'Solde',
    opening: 'Ancien solde',
    closing: 'Nouveau solde',
    period: 'Période du',
    to: 'au',
    account: 'Numéro de compte',
    total: 'Total',
    carried: 'Report',
    brought: 'Report',
  },
  es: {
    date: 'Fecha',
    second: 'Fecha valor',
    text: 'Concepto',
    amount: 'Importe',
    out: 'Cargos',
    in: 'Abonos',
    type: 'Tipo',
    balance: 'Saldo',
    opening: 'Saldo anterior',
    closing: 'Saldo final',
    period: 'Periodo',
    to: 'al',
    account: 'Cuenta',
    total: 'Total',
    carried: 'Suma y sigue',
    brought: 'Suma y sigue',
  },
};

const DATES = [
  'YYYY-MM-DD',
  'MM/DD/YYYY',
  'DD/MM/YYYY',
  'DD.MM.YY',
  'M/D/YY',
  'DD-Mon-YYYY',
  'D Mon YY',
  'Mon D, YYYY',
  'YYYYMMDD',
];
const YEARLESS_DATES = ['MM/DD', 'DD/MM', 'DD Mon', 'Mon D', 'DD.MM.', 'DDMON', 'Dth Mon'];
const NUMBERS = [
  '1,234.56',
  '1,234.56',
  '1234.56',
  '$1,234.56',
  '1.234,56',
  '1 234,56 €',
  '1,23,456.78',
  "1'234.56",
] as const;

export interface Traits {
  language: keyof typeof LABELS;
  date: string;
  number: (typeof NUMBERS)[number];
  /** How a row shows its direction. `unsigned` leaves it to the running balance. */
  signs:
    'minus' | 'trailing' | 'parentheses' | 'cr-dr' | 'type' | 'out-in' | 'in-out' | 'sections' | 'unsigned';
  unusedCell: '' | '-' | 'zero';
  running: 'every-row' | 'each-day' | 'none';
  /** Where the opening and closing balances stand. */
  ends: 'box' | 'labels-above' | 'rows' | 'none';
  secondDate: boolean;
  dateOncePerDay: boolean;
  newestFirst: boolean;
  header: 'every-page' | 'first-page' | 'none';
  /** Which line of a wrapped row has the amount. */
  wrap: 'none' | 'first' | 'last';
  labelsSet: 'left' | 'centre' | 'right';
  /** Daily balances, a watermark, carried balances and a fee box. */
  clutter: boolean;
  delimiter: ',' | ';' | '\t';
}

export const PLAIN_TRAITS: Traits = {
  language: 'en',
  date: 'YYYY-MM-DD',
  number: '1,234.56',
  signs: 'out-in',
  unusedCell: '',
  running: 'every-row',
  ends: 'box',
  secondDate: false,
  dateOncePerDay: false,
  newestFirst: false,
  header: 'every-page',
  wrap: 'none',
  labelsSet: 'right',
  clutter: false,
  delimiter: ',',
};

/** A mix of traits that leaves nothing open: the balances or the labels always settle it. */
export function traitsOf({ pick, chance }: Dice, kind: Ledger['kind'], form: 'pages' | 'csv'): Traits {
  const pages = form === 'pages';
  const signs = pick([
    'minus',
    'minus',
    'trailing',
    'parentheses',
    'cr-dr',
    'type',
    'out-in',
    'out-in',
    'in-out',
    ...(pages ? (['sections', 'sections', 'unsigned'] as const) : []),
  ]);
  const running =
    signs === 'unsigned'
      ? 'every-row'
      : signs === 'sections'
        ? 'none'
        : pick(['every-row', 'each-day', 'none']);
  const newestFirst = signs !== 'sections' && chance(pages ? 0.15 : 0.4);
  const dated = !pages || chance(0.5);
  return {
    language: kind === 'card' || signs === 'sections' ? 'en' : pick(['en', 'en', 'de', 'fr', 'es']),
    date: pick(dated ? DATES : YEARLESS_DATES),
    number: pick(NUMBERS),
    signs,
    unusedCell: pick(['', '', '-', 'zero']),
    running,
    ends: pick(pages ? ['box', 'box', 'labels-above', 'rows'] : ['box', 'rows', 'none', 'none']),
    secondDate: chance(0.3),
    dateOncePerDay: pages && chance(0.25),
    newestFirst,
    header:
      running === 'every-row' && signs !== 'type' && kind === 'bank' && chance(0.2)
        ? 'none'
        : pick(['every-page', 'first-page']),
    wrap: pages ? pick(['none', 'first', 'first', 'last']) : 'none',
    labelsSet: pick(['left', 'centre', 'right']),
    clutter: chance(0.5),
    delimiter: pick([',', ';', '\t']),
  };
}

export function printDate(iso: string, pattern: string, language: string): string {
  const [year, month, day] = iso.split('-') as [string, string, string];
  const name = new Date(`${iso}T12:00Z`).toLocaleString(language, { month: 'short', timeZone: 'UTC' });
  const ordinal =
    { one: 'st', two: 'nd', few: 'rd' }[
      new Intl.PluralRules('en', { type: 'ordinal' }).select(Number(day)) as string
    ] ?? 'th';
  const parts: Record<string, string> = {
    YYYY: year,
    YY: year.slice(2),
    MM: month,
    M: String(Number(month)),
    DD: day,
    D: String(Number(day)),
    Dth: `${Number(day)}${ordinal}`,
    Mon: name,
    MON: name.toUpperCase().replace('.', ''),
  };
  return pattern.replace(/YYYY|YY|Mon|MON|MM|Dth|DD|M|D/g, (part) => parts[part]!);
}

/** The size of an amount, without its sign. */
export function printSize(minor: number, style: Traits['number']): string {
  const [whole, cents] = (Math.abs(minor) / 100).toFixed(2).split('.') as [string, string];
  const grouped = (mark: string) => whole.replace(/\B(?=(\d{3})+$)/g, mark);
  return {
    '1,234.56': `${grouped(',')}.${cents}`,
    '1234.56': `${whole}.${cents}`,
    '$1,234.56': `$${grouped(',')}.${cents}`,
    '1.234,56': `${grouped('.')},${cents}`,
    '1 234,56 €': `${grouped(' ')},${cents} €`,
    '1,23,456.78': `${whole.replace(/\B(?=(\d\d)*\d{3}$)/g, ',')}.${cents}`,
    "1'234.56": `${grouped("'")}.${cents}`,
  }[style];
}
