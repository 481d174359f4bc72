// How the money moved, which banks print before who got it, or around them in named fields.

export type Way =
  'card' | 'check' | 'ach' | 'wire' | 'bill-pay' | 'person' | 'wallet' | 'transfer' | 'deposit' | 'cash';

export interface Paid {
  way: Way | null;
  /** What is left, which starts with the payee if there is one. */
  rest: string;
  /** What an ACH entry says that it is for. */
  purpose?: string | undefined;
}

/** Of several in one description, the earliest here is the way. Null says only that a name may follow. */
const PHRASES: [Way | null, string][] = [
  ['person', 'zelle|quickpay|(?:interac )?e-? ?transfer|e-?tfr|popmoney|osko|payid|paynow|faster payments?'],
  ['wire', 'wire (?:in|out)|(?:fed)?wire(?= (?:trans|xfer|to\\b|from|payment|credit|debit|\\W*\\d)|$)|chaps'],
  ['bill-pay', 'bill ?(?:pay(?:ment)?|pmt)|bpay|online (?:banking )?(?:payment|pmt)|standing order'],
  [
    'card',
    '(?:debit|check|chk|visa|bank) ?card|card (?:purchase|payment|transaction)|card(?= \\W*\\d{4})|pos',
  ],
  [
    'card',
    'eftpos|point of sale|contactless|purchase|(?:visa|nets|dbt|pin) (?:debit|crd)|(?:apple|google) pay',
  ],
  [
    'ach',
    'ach|eft|bacs|sepa(?: lastschrift)?|direct (?:debit|credit|dep(?:osit)?)|dd|pre-?auth(?:ori[sz]ed)?',
  ],
  ['deposit', '(?:(?:check|cheque|cash) )?e?deposit|counter credit'],
  ['check', '(?:check|cheque|chk|chq|draft)(?= ?(?:no\\b|number|paid|#|\\d|$))(?: paid)?'],
  ['cash', 'atm|cash withdrawal'],
  ['transfer', 'transfer|xfer|tfr|trf'],
  [null, 'payment|pymt|pmt|debit|withdrawal|refund|recurring(?: charge)?|auto ?pay'],
];
/** Words that belong to the way only before one of its phrases: "Online Transfer", but "Online Labels". */
const BEFORE = `online|internet|mobile|remote|electronic|external|internal|domestic|international|intl|incoming|outgoing|corporate|business|branch|teller|counter|automatic|scheduled|instant|same.day|real time|book|funds|money|banking|bank|web|visa|interac|debit|credit|return|send|sent|misc|non-\\w+|retail`;
/** And those that belong to it only after one. */
const AFTER = `credit|return|reversal|web(?:-?single)?|with(?: pin)?|pin|signature|authori[sz]ed(?: on)?|sent|received|thank you|conf(?:irmation)?|ref(?:erence)?|no|number|id|ppd|ccd`;
const REFERENCE = `(?:conf(?:irmation)?|ref|trn) ?[#:] ?\\w+|#? ?[\\d/.-]{3,}|\\S*\\d{4}\\S*|(?=\\w{8})\\w*\\d[a-z]+\\d\\w*`;

const sticky = (words: string) => new RegExp(`(?:${words})(?:[\\s:;,–-]+|(?=#)|$)`, 'iy');
const STEPS = PHRASES.map(([way, words]) => ({ way, pattern: sticky(words) }));
const [LEADS, FOLLOWS, NAMES] = [sticky(BEFORE), sticky(`${REFERENCE}|${AFTER}`), sticky('to|from')];

/** Reads phrases from the start for as long as there are any. */
function afterLeadIn(text: string): Paid {
  let [at, end, best] = [0, 0, STEPS.length];
  const takes = (pattern: RegExp) => {
    pattern.lastIndex = at;
    if (at === text.length || !pattern.test(text)) return false;
    at = pattern.lastIndex;
    return true;
  };
  for (;;) {
    const step = STEPS.findIndex(({ pattern }) => takes(pattern));
    if (step >= 0) [end, best] = [at, Math.min(best, step)];
    else if (end > 0 && takes(NAMES)) return { way: STEPS[best]!.way, rest: text.slice(at) };
    else if (end === at && end > 0 && takes(FOLLOWS)) end = at;
    else if (!takes(LEADS))
      return { way: STEPS[best]?.way ?? null, rest: end > 0 && at === text.length ? '' : text.slice(end) };
  }
}

const FIELD =
  /(?<=^|[ /])(orig co name|orig id|desc date|co entry descr?|entry descr?|sec|trace ?#|eed|ind id|ind name|indn|co id|co name|des|(?:ppd|ccd|web|tel|ctx|arc) id|id|pmt (?:info|det)|wire type|date|time|trn|(?:service )?ref|(?:bnf|snd|orig) bk|bnf|ben|beneficiary|orig|org|a\/c|b\/o|via|imad)[:=] ?/i;

/** An ACH entry or a wire whose parts are named, as in `NAME DES:PAYROLL ID:12`. */
function inFields(text: string): Paid | undefined {
  const [head = '', ...pairs] = text.split(FIELD);
  const names = pairs.filter((_, at) => at % 2 === 0).map((name) => name.toLowerCase());
  const field = (...wanted: string[]) =>
    wanted.map((name) => names.includes(name) && pairs[names.indexOf(name) * 2 + 1]!.trim()).find(Boolean) ||
    undefined;
  const isIncoming = /\b(in|incoming|credit)\b/i.test(`${head} ${field('wire type')}`);
  const [sender, receiver] = [field('b/o', 'orig', 'org'), field('ben', 'bnf', 'beneficiary', 'a/c')];
  const party = isIncoming ? (sender ?? receiver) : (receiver ?? sender);
  if (party || field('wire type')) return { way: 'wire', rest: party ?? '' };

  const company = field('orig co name', 'co name');
  const purpose = field('co entry descr', 'co entry desc', 'entry descr', 'entry desc', 'des');
  if (!company && !purpose && !names.some((name) => name.endsWith(' id'))) return undefined;
  const rest = company ?? afterLeadIn(head.trim()).rest;
  // A wallet names the merchant where other companies put their customer's number.
  const merchant = WALLET.test(`${rest} ${purpose}`) && field('ind id', 'id');
  if (merchant) return { way: 'wallet', rest: merchant };
  return { way: 'ach', rest, purpose };
}

const WALLET =
  /\b(?:paypal|venmo|cash ?app)(?: ?\* ?| (?:inst xfer|echeck|purchase|payment(?: to| from)?|to|from)\b ?)|\biat paypal/i;

export function howPaid(text: string): Paid {
  const paid = (/[:=]/.test(text) && inFields(text)) || afterLeadIn(text);
  // A charge for a way of paying is the bank's own, and goes by its whole name.
  if (/^(fees?\b|charges?\b(?! \p{L}))/iu.test(paid.rest)) return { way: null, rest: text };
  const [before = '', behind] = paid.rest.split(WALLET);
  return behind === undefined
    ? paid
    : { way: 'wallet', rest: /\p{L}/u.test(before) ? before.trim() : behind };
}
