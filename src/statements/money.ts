// ISO 4217's exceptions to two decimals. Intl's own table follows cash custom and changes between releases,
// which would change the meaning of stored amounts.
const NO_DECIMALS = 'BIF CLP DJF GNF ISK JPY KMF KRW PYG RWF UGX VND VUV XAF XOF XPF'.split(' ');
const THREE_DECIMALS = 'BHD IQD JOD KWD LYD OMR TND'.split(' ');
const DECIMALS = new Map([
  ...NO_DECIMALS.map((code) => [code, 0] as const),
  ...THREE_DECIMALS.map((code) => [code, 3] as const),
]);

/** How many decimals a currency's minor unit stands for; 2 when the currency is unknown. */
export function decimalsOf(currency: string | null): number {
  return DECIMALS.get(currency?.toUpperCase() ?? '') ?? 2;
}

/** Minor units for a program to read: "-1234.50". */
export function plainAmount(minor: number, currency: string | null): string {
  const decimals = decimalsOf(currency);
  const digits = String(Math.abs(minor)).padStart(decimals + 1, '0');
  const point = digits.length - decimals;
  return `${minor < 0 ? '-' : ''}${digits.slice(0, point)}${decimals ? '.' : ''}${digits.slice(point)}`;
}

const formats = new Map<string | null, Intl.NumberFormat>();

/** Minor units for a person to read: "-$1,234.50", with no symbol when the currency is unknown. */
export function displayAmount(minor: number, currency: string | null): string {
  let format = formats.get(currency);
  if (!format) {
    const digits = decimalsOf(currency);
    const symbol = currency && /^[a-z]{3}$/i.test(currency) ? { style: 'currency' as const, currency } : {};
    format = new Intl.NumberFormat('en-US', {
      ...symbol,
      minimumFractionDigits: digits,
      maximumFractionDigits: digits,
    });
    formats.set(currency, format);
  }
  return format.format(plainAmount(minor, currency) as `${number}`);
}
