// Codes that are also everyday words (ALL, TOP, CUP) are left out: here they would be read out of descriptions.
const CODES = new Set(
  `AED ARS AUD BDT BGN BHD BRL CAD CHF CLP CNY COP CRC CZK DKK DOP DZD EGP EUR GBP GHS GTQ HKD HRK HUF IDR ILS INR IQD ISK JMD
  JOD JPY KES KRW KWD KZT LKR LYD MAD MUR MXN MYR NAD NGN NOK NPR NZD OMR PEN PHP PKR PLN PYG QAR RON RSD RUB RWF SAR SEK SGD
  THB TND TRY TTD TWD TZS UAH UGX USD UYU VND XAF XOF XPF ZAR ZMW`.split(/\s+/),
);

/** A symbol that several currencies share maps to null. */
const SYMBOLS = new Map<string, string | null>(
  Object.entries({
    '€': 'EUR',
    '£': 'GBP',
    '₹': 'INR',
    '₩': 'KRW',
    '₽': 'RUB',
    '₺': 'TRY',
    '₪': 'ILS',
    '₫': 'VND',
    '₱': 'PHP',
    '₦': 'NGN',
    '฿': 'THB',
    '₴': 'UAH',
    円: 'JPY',
    원: 'KRW',
    US$: 'USD',
    $US: 'USD',
    S$: 'SGD',
    HK$: 'HKD',
    A$: 'AUD',
    AU$: 'AUD',
    C$: 'CAD',
    CA$: 'CAD',
    NZ$: 'NZD',
    R$: 'BRL',
    NT$: 'TWD',
    MX$: 'MXN',
    RM: 'MYR',
    RP: 'IDR',
    ZŁ: 'PLN',
    KČ: 'CZK',
    FT: 'HUF',
    EURO: 'EUR',
    EUROS: 'EUR',
    RMB: 'CNY',
    TL: 'TRY',
    $: null,
    '¥': null,
    '￥': null,
    元: null,
    KR: null,
    RS: null,
    FR: null,
    R: null,
  }),
);

/** The currency that a code or symbol stands for: null when it could be several, undefined when it is none. */
export function currencyOf(text: string): string | null | undefined {
  const key = text.toUpperCase().replace(/\.$/, '');
  return CODES.has(key) ? key : SYMBOLS.get(key);
}

/** The one currency that a label names, as in "Amount (EUR)". */
export function currencyIn(label: string): string | undefined {
  const words = label.match(
    /(?<![A-Za-z])(?:[A-Z]{1,2}\$|[A-Z]{3}(?![A-Za-z])|[Ee]uros?\b)|[€£₹₩₽₺₪₫₱₦฿₴円]|(?<=\()원/g,
  );
  const named = new Set(words?.flatMap((word) => currencyOf(word) ?? []));
  return named.size === 1 ? [...named][0] : undefined;
}
