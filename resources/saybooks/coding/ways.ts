// How the money moved, which banks print before who got it, or around them in named fields.
import { relayedInFields, relayedInWords } from './go-betweens.ts';
import { merchantIn } from './merchants.ts';

export type Way =
  | 'card'
  | 'check'
  | 'ach'
  | 'wire'
  | 'bill-pay'
  | 'person'
  | 'wallet'
  | 'transfer'
  | 'deposit'
  | 'cash'
  | 'returned';

export interface Paid {
  way: Way | null;
  /** What is left, which starts with the payee if there is one. */
  rest: string;
  /** What an ACH entry says that it is for. */
  purpose?: string | undefined;
  /** The service that passed the money on. */
  via?: string;
}

/** Of several in one description, the earliest here is the way. Null says only that a name may follow. */
const PHRASES: [Way | null, string][] = [
  [
    'returned',
    '(?:deposit(?:ed)? (?:item|che(?:ck|que))|che(?:ck|que)) (?:returned|unpaid)|(?:returned|unpaid) (?:deposit(?:ed)?(?: item)?|che(?:ck|que)|item(?= nsf| \\W*\\d|$))',
  ],
  [
    'person',
    'zelle|quickpay|(?:interac )?e-? ?transfer|e-?tfr|popmoney|osko|payid|paynow|faster payments?|fp[io]',
  ],
  ['wire', 'wire (?:in|out)|(?:fed)?wire(?= (?:trans|xfer|to\\b|from|payment|credit|debit|\\W*\\d)|$)|chaps'],
  [
    'bill-pay',
    '(?:hydro|utility|telephone) bill (?:payment|pmt)(?= [a-z])|bill ?(?:pay(?:ment)?|pmt)|bpay|online (?:banking )?(?:payment|pmt)|standing order',
  ],
  [
    'card',
    '(?:debit|check|chk|visa|bank|master\\w+) ?card(?! [mb]tot)|card (?:purchase|payment|transaction)|card(?= \\W*\\d{4})|[afo]?pos|idp(?= (?:pur|refund))|vis(?= \\S{2,} \\S)',
  ],
  [
    'card',
    'eftpos|point of sale|contactless|pur(?:ch(?:ase)?)?|(?:visa|nets|dbt|pin) (?:debit|crd)|(?:apple|apl|google) ?pay',
  ],
  // The card's last figures and the day, then perhaps a letter or two for the kind of sale.
  ['card', '\\d{4} \\d\\d[a-z]{3}\\d\\d(?: [a-z]{1,2}(?= ,))?|v\\d{4}(?= \\d\\d/)'],
  [
    'ach',
    'ach|eft|bacs|giro credit|bgc|sepa(?: lastschrift)?|direct (?:debit|credit|dep(?:osit)?)|ddr?(?! ?\\*)|pre-?auth(?:ori[sz]ed)?|by authority',
  ],
  [
    'deposit',
    '(?:(?:check|cheque|cash|customer|regular|night) )?e?deposit|(?:cash|che(?:ck|que)|atm|mobile) dep|(?:cash|che(?:ck|que)s?) paid in|counter credit',
  ],
  ['check', '(?:check|cheque|chk|chq|draft)(?=[ -]*(?:no\\b|number|paid|#|\\d|$))'],
  [
    'cash',
    'atm|abm(?= (?:withdr|w/?d|dep|cash|\\d)|$)|lnk(?= .* cd \\d{4})|cash withdrawal|cash(?= \\w+ [a-z]{3}\\d\\d )',
  ],
  ['transfer', 'transfer|xfer|tfe?r|trf'],
  [
    null,
    'payment|pymt|pmt|debit|withdraw(?:al)?|withdrwl|wdl(?= (?:atm|abm|branch|\\d)|$)|w/d|refund|recurring(?: charge)?|auto ?pay|paid(?= to )',
  ],
];
/** Words that belong to the way only before one of its phrases: "Online Transfer", but "Online Labels". */
const BEFORE = `online|internet|mobile|remote|electronic|external|internal|domestic|international|intl|incoming|outgoing|corporate|business|branch|teller|counter|automatic|scheduled|instant|fast|m-banking|same.day|real time|book|funds|money|banking|bank|web|visa|interac|debit|credit|return|send|sent|misc|non-\\w+|retail|dda|deposited|cashed|transaction|tracer?`;
/** And those that belong to it only after one. */
const AFTER = `credit|return|reversal|web(?:-?single)?|with(?: pin)?|pin|signature|authori[sz]ed(?: on)?|sent|received|recd|receipt(?= ref)|paid(?: in| out)?|thank you|conf(?:irmation)?|ref(?:erence)?|no|number|id|ppd|ccd|(?<=-)visa`;
/** And those that belong to it only if a phrase, or the end, comes before any name does. */
const BETWEEN = 'to|via|by|in|at|on|or|over|a|the(?= counter)|made|pay|(?<=/)\\w+';
/** Figures about a stroke that are a saying and no day: 24/7, and twins such as 20/20. */
export const NO_DATE = '(?:24[/-]7(?:[/-]365)?|(?<twin>[2-9]\\d)/\\k<twin>)(?= |$)';
const REFERENCE = `(?:conf(?:irmation)?|ref|trn) ?[#:] ?\\w+|#? ?(?!${NO_DATE})[\\d/.-]{3,}|\\S*\\d{4}\\S*|(?=\\w{8})\\w*\\d[a-z]+\\d\\w*`;

const sticky = (words: string) => new RegExp(`(?:${words})(?:[\\s:;,/–-]+|(?=#)|$)`, 'iy');
const STEPS = PHRASES.map(([way, words]) => ({ way, pattern: sticky(words) }));
const [FOLLOWS, NAMES] = [sticky(`${REFERENCE}|${AFTER}`), sticky('to|from|ref\\b.{0,30}? from')];
const LEADS = sticky(`${BEFORE}|${AFTER}|${BETWEEN}`);
/** A word of the bank's with nothing after it but a number labels that number, and names nobody. */
const LABELLED = sticky(`(?:${BEFORE}) (?:${REFERENCE})`);

/** Reads phrases from the start for as long as there are any, with the bank's other words in any order. */
function afterLeadIn(text: string): Paid & { isNamed?: true } {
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
    else if (end > 0 && takes(NAMES)) return { way: STEPS[best]!.way, rest: text.slice(at), isNamed: true };
    else if (end === at && end > 0 && (takes(FOLLOWS) || takes(LABELLED))) end = at;
    else if (!takes(LEADS))
      return { way: STEPS[best]?.way ?? null, rest: end > 0 && at === text.length ? '' : text.slice(end) };
  }
}

const OPENING = new RegExp(`^(?:${BEFORE}) `, 'i');
const AUTHORISED = /^.{0,40}?\bauthori[sz]ed on [\d/]+ /i;

/**
 * Words that are not known here are still the bank's where the way plainly goes on after them: to the day that it was
 * authorised, to another phrase and whom it was to, or from a mark of a letter or two to its number and a name.
 */
function pastStrangeWords(text: string): Paid {
  const { isNamed, ...read } = afterLeadIn(text);
  if (isNamed || (read.rest === text && !OPENING.test(text))) return read;
  if (AUTHORISED.test(read.rest)) return { ...read, rest: read.rest.replace(AUTHORISED, '') };
  const [, mark = '', name] = /^([a-z]{1,2}) \d{4,} (\p{L}.* .* .*)/iu.exec(read.rest) ?? [];
  if (name && !merchantIn(mark)) return { ...read, rest: name };
  // After these ways comes the payee, whose own words may well be "payment to".
  if (read.way === 'card' || read.way === 'ach' || read.way === 'person' || !/ (to|from) /i.test(read.rest))
    return read;
  const words = read.rest.split(' ');
  const later = [1, 2, 3]
    .map((skipped) => afterLeadIn(words.slice(skipped).join(' ')))
    .find((one) => one.isNamed);
  return later ? { way: read.way ?? later.way, rest: later.rest } : read;
}

/** A check, a cash machine and a deposit by phone name nobody, so one strange word before them is the bank's own. */
function afterBanksWord(text: string): Paid | undefined {
  const [, first = '', more = ''] = /^(\S+) (.+)$/.exec(text) ?? [];
  const paid = afterLeadIn(more.replace(/ [\d/]{3,}(?= )/g, '').replace(/ \*.*/, ''));
  const isBanks =
    paid.way === 'person'
      ? first.length <= 3 && paid.rest !== ''
      : paid.way === 'cash'
        ? paid.rest === '' || /^atm \W*\d/i.test(more)
        : paid.rest === '' &&
          ((paid.way === 'check' && /\d/.test(more)) ||
            (paid.way === 'deposit' && /^(mobile|remote|atm|branch)\b/i.test(more)));
  // So is one before the bank's name for its own service, as in "ANZ Internet Banking".
  const isOwn = isBanks || (paid.way !== null && /^(atm \W*\d|(internet |mobile |m-)banking )/i.test(more));
  return isOwn && !merchantIn(first) ? paid : undefined;
}

const FIELD =
  /(?<=^|[ /])(orig co name|orig id|desc date|co entry descr?|entry descr?|sec|trace ?#|eed|ind id|ind name|indn|co id|co name|des|(?:ppd|ccd|web|tel|ctx|arc) id|id|pmt (?:info|det)|wire type|date|time|trn|(?:service )?ref|(?:bnf|snd|orig) bk|bnf|ben|beneficiary|orig|org|a\/c|b\/o|via|imad|name|from|type|co)[:=] ?/i;

/** What an ACH entry is for may fill its field, and run into the next one's name: `FORDCREDITSEC:CCD`. */
export const withFieldsApart = (text: string) => text.replace(/(?<=\S)SEC:(?=[A-Z]{3}\b)/, ' $&');

/** An ACH entry or a wire whose parts are named, as in `NAME DES:PAYROLL ID:12`. */
function inFields(text: string): Paid | undefined {
  const [head = '', ...pairs] = withFieldsApart(text).split(FIELD);
  const names = pairs.filter((_, at) => at % 2 === 0).map((name) => name.toLowerCase());
  const field = (...wanted: string[]) =>
    wanted.map((name) => names.includes(name) && pairs[names.indexOf(name) * 2 + 1]!.trim()).find(Boolean) ||
    undefined;
  const isIncoming = /\b(in|incoming|credit)\b/i.test(`${head} ${field('wire type')}`);
  const [sender, receiver] = [field('b/o', 'orig', 'org'), field('ben', 'bnf', 'beneficiary', 'a/c')];
  const party = isIncoming ? (sender ?? receiver) : (receiver ?? sender);
  if (party || field('wire type')) return { way: 'wire', rest: party ?? '' };

  const { way, rest: named } = afterLeadIn(head.trim());
  const person = way === 'person' && field('name');
  if (person) return { way, rest: person };
  if (field('from')) return { way, rest: field('from')! };

  const company = field('orig co name', 'co name');
  const purpose = field('co entry descr', 'co entry desc', 'entry descr', 'entry desc', 'des');
  if (!company && !purpose && !names.some((name) => name.endsWith(' id') || name === 'co')) return undefined;
  const rest = company ?? named;
  return relayedInFields(rest, purpose ?? '', field) ?? { way: 'ach', rest, purpose };
}

/** British, Canadian and Australian banks may print the way after the name, as a code or as the name of their app. */
const CLOSINGS: [Way | null, RegExp][] = [
  ['ach', / (?:DDR?|BGC)$/],
  ['bill-pay', / (?:STO|BBP|BPY|(?:NetBank |CommBank app )?BPAY \d.*)$/],
  ['person', / FP[IO]$/],
  ['card', / (?:BCC|CLP|CPM|CD \d{4}(?: \w{7})?|Card xx\d{4}(?: .*)?)$/],
  [null, / MSP$| (?:CommBank [Aa]pp|NetBank|Value Date:)(?: .*)?$/],
];

function beforeClosing(paid: Paid): Paid {
  const closing = CLOSINGS.find(([, pattern]) => pattern.test(paid.rest));
  return closing ? { ...paid, way: paid.way ?? closing[0], rest: paid.rest.replace(closing[1], '') } : paid;
}

export function howPaid(printed: string): Paid {
  const text = printed.replace(/^\[[A-Z]{2}\] ?/, '');
  const read = (/[:=]/.test(text) && inFields(text)) || pastStrangeWords(text);
  const paid = beforeClosing((read.rest === text && afterBanksWord(text)) || read);
  // A charge for a way of paying is the bank's own, and goes by its whole name.
  if (/^(fees?\b|charges?\b(?! \p{L}))/iu.test(paid.rest)) return { way: null, rest: text };
  // Some banks print the sender's own name first.
  if (paid.way === 'transfer' && /^[^:\d#]+:\p{L}/u.test(paid.rest))
    return { way: 'transfer', rest: paid.rest.replace(/^[^:]+:/, '') };
  return relayedInWords(paid.rest, text) ?? paid;
}
