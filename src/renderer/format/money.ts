// Money is integer minor units. It goes to and from text by its digits, never through a float.

const formats = new Map<string, Intl.NumberFormat>();

/** Making a format costs far more than using one, and a table uses the same few for every cell. */
function numberFormat(locale: string | undefined, options: Intl.NumberFormatOptions) {
  const key = JSON.stringify([locale, options]);
  const format = formats.get(key) ?? new Intl.NumberFormat(locale, options);
  formats.set(key, format);
  return format;
}

const scaled = (minor: number, decimals: number) => `${minor}e-${decimals}` as `${number}`;

/** The bare figure, for a column or a field: "-1,240.50". */
export const formatAmount = (minor: number, decimals: number, locale?: string) =>
  numberFormat(locale, { minimumFractionDigits: decimals, maximumFractionDigits: decimals }).format(
    scaled(minor, decimals),
  );

/** By ISO 4217, as the books store amounts. Intl follows cash custom, and would show forints a hundred times too large. */
export function decimalsOf(currency: string): number {
  if (/^(BIF|CLP|DJF|GNF|ISK|JPY|KMF|KRW|PYG|RWF|UGX|VND|VUV|XAF|XOF|XPF)$/.test(currency)) return 0;
  return /^(BHD|IQD|JOD|KWD|LYD|OMR|TND)$/.test(currency) ? 3 : 2;
}

/** With its currency's sign and decimals: "-$1,240.50". */
export function formatMoney(minor: number, currency: string, locale?: string) {
  const decimals = decimalsOf(currency);
  const options = { style: 'currency', currency, minimumFractionDigits: decimals } as const;
  return numberFormat(locale, options).format(scaled(minor, decimals));
}

/** Reads a figure typed in the person's own notation. Null for anything doubtful, such as "12,40" in English. */
export function parseAmount(text: string, decimals: number, locale?: string): number | null {
  const parts = numberFormat(locale, {}).formatToParts(1234567.8);
  const mark = (type: string) => parts.find((part) => part.type === type)?.value ?? '';
  const groupMark = /\s/.test(mark('group')) ? /\s/ : mark('group');

  const [, sign, figure = ''] = /^([-−+]?)\s*(.*)$/.exec(text.trim()) ?? [];
  const [whole = '', fraction = '', ...extra] = figure.split(mark('decimal'));
  const groups = whole.split(groupMark);
  const wellGrouped = groups.length === 1 || /^\d{1,3}(,\d{2,3})*,\d{3}$/.test(groups.join(','));
  const digits = groups.join('') + fraction;
  if (extra.length > 0 || fraction.length > decimals || !wellGrouped || !/^\d+$/.test(digits)) return null;

  const minor = Number(digits + '0'.repeat(decimals - fraction.length));
  if (!Number.isSafeInteger(minor)) return null;
  return sign && sign !== '+' ? 0 - minor : minor;
}
