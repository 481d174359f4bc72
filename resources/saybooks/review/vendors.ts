// A vendor's name from a row's description, by the habits of card and bank systems. No rule knows a merchant.

/** How the money moved, which banks print before who got it. */
const CHANNEL = new RegExp(
  `^(?:(?:${[
    '(?:recurring )?(?:purchase|payment) (?:return )?authori[sz]ed on',
    '(?:recurring )?(?:debit |check ?|visa )?card (?:purchase|payment to|transaction)(?: with pin)?',
    '(?:pos|ach|eftpos|visa|nets|sepa|dbt|pin) (?:debit|credit|purchase|withdrawal|deposit|payment|crd|lastschrift)',
    'pre-?authori[sz]ed (?:debit|payment)',
    'direct (?:debit|credit|deposit)(?: payment)?(?: to| from)?',
    'standing order(?: to)?',
    'recurring (?:payment|charge|debit)',
    'contactless(?: payment)?',
    'point of sale',
    'debit card',
    'check ?card',
    'purchase',
    'refund(?: from)?',
    'eftpos|pos|ach|dd',
  ].join('|')})[\\s:-]+(?:[\\d/.-]{4,}\\s+)?)+`,
  'i',
);

const REGIONS = new Set(
  `AL AK AZ AR CA CO CT DE DC FL GA HI ID IL IN IA KS KY LA ME MD MA MI MN MS MO MT NE NV NH NJ NM NY NC ND OH OK OR PA
   RI SC SD TN TX UT VT VA WA WV WI WY ON QC BC AB NSW VIC QLD US USA GB GBR SG SGP AU AUS`.split(/\s+/),
);
/** The first word of a town whose name has two. */
const TOWN_STARTS = /^(san|santa|los|las|new|st|saint|fort|ft|el|palo|salt|mountain|north|south|east|west)$/i;
const TRAILING =
  /^(inc|llc|ltd|limited|corp|plc|pte|pty|gmbh|co|ref|id|ppd|ccd|web|no|on|ending|in|conf|[^\p{L}\p{N}]+)$/iu;
const CHEQUE = /^(?:check|cheque|chk)\s*(?:no\.?|#)?\s*(\d*)$/i;

/** A booking or tracking number, in which figures and letters alternate. */
const ORDER = /^(?=\w{6})\w*\d[a-z]+\d/i;

/** A store number, date, phone number, reference or web path: the name has ended. */
const isCode = (word: string) =>
  ORDER.test(word) ||
  /^#|\d.*\d.*\d|\d[/:.]\d|^x{3,}|\*{2,}|\.\p{L}+\/|\.(com|net|org|io)$|^(des|id|indn|ref):/iu.test(word);

/** `AB *NAME` is a processor and then its merchant; `NAME*X1Y2` is a merchant and then an order. */
function aroundStar(text: string): string {
  const [, before = '', after = ''] = /^([^*]+?) ?\*(?!\*) ?(.+)$/.exec(text) ?? [];
  if (!before) return text;
  if (ORDER.test(after) || (/^\S*\d/.test(after) && before.length > 3)) return before;
  return before.length <= 3 ? after : `${before} ${after}`;
}

function withoutPlace(words: string[]): string[] {
  const region = words.at(-1) ?? '';
  if (words.length < 3 || !REGIONS.has(region) || (region === 'CO' && words.length < 4)) return words;
  const rest = words.slice(0, -2);
  return rest.length > 1 && TOWN_STARTS.test(rest.at(-1)!) ? rest.slice(0, -1) : rest;
}

const titled = (word: string) =>
  word !== word.toUpperCase() || !/[AEIOUYÀ-Ý]/.test(word)
    ? word
    : word.toLowerCase().replace(/(?<![\p{L}'’])\p{L}/gu, (first) => first.toUpperCase());

export function vendorIn(description: string, checkNumber?: string | null): string {
  const plain = description.slice(0, 200).replace(/\s+/g, ' ').trim();
  // Each cheque went to someone else, so each keeps its number.
  const cheque = CHEQUE.exec(plain);
  const number = cheque && (cheque[1] || checkNumber);
  if (number) return `Check ${number}`;

  const all = aroundStar(plain.replace(CHANNEL, '') || plain)
    .replace(/(?<=\p{L})#/gu, ' #')
    .split(/ (?:[-–] )?/);
  const start = Math.max(
    all.findIndex((word) => /\p{L}/u.test(word)),
    0,
  );
  const end = all.findIndex(
    (word, index) => index > start && (isCode(word) || /\.(com|net|org|io)$/i.test(all[index - 1]!)),
  );
  const words = end < 0 ? withoutPlace(all.slice(start)) : all.slice(start, end);
  while (words.length > 1 && TRAILING.test(words.at(-1)!.replace(/[.,:]+$/, '') || '-')) words.pop();
  const bare = words.map((word) => word.replace(/^www\.|\.(com|net|org|io|co\.uk)(\/.*)?$/gi, ''));
  const name = [...new Set(bare.map(titled))]
    .slice(0, 6)
    .join(' ')
    .replace(/[\s,;:-]+$/, '');
  return name.slice(0, 60).toWellFormed().trim() || 'Unnamed';
}
