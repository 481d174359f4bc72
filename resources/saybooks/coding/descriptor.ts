// A row's description, taken apart by the habits of card and bank systems.
import { merchantIn } from './merchants.ts';
import { bareTownLength, partedFromTown, placeLength } from './places.ts';
import { isShorthand } from './shorthand.ts';
import { tradeInWords } from './trade-words.ts';
import { howPaid, NO_DATE, type Way } from './ways.ts';

export interface Descriptor {
  way: Way | null;
  /** The wallet or other service that passed the money on. */
  via: string | null;
  /** As a person would write it. A check, a bare deposit and a cash machine name nobody. */
  payee: string | null;
  /** The payee's words as printed, which may say more than the name does. */
  printed: string;
  /** What an ACH entry says that it is for, in its field or after the payee's legal form. */
  purpose: string | null;
  place: string | null;
  references: string[];
}

/** Words that end a name without being part of it: its legal form, or what the bank did. */
const TRAILING =
  /^(inc|llc|llp|ltd|limited|corp|plc|pte|pty|gmbh|co|ref|id|ppd|ccd|web|no|on|ending|in|conf|for|ach|transfer|e?payments?|pymt|pmts?|auto ?pay|bill ?pay(ment)?|debit|des|[^\p{L}\p{N}]+)$/iu;
const LEGAL_FORM = /^(inc|llc|llp|ltd|corp|plc)[.,]*$/i;
/** What a payer or a bank adds after a name: a reference under its label, a day in words, an amount, or the next field. */
const ADDED =
  /(?<=\p{L}\S*) (?:(?:inv(?:oice)?|mandate)(?: no)?\W*\d|ref(?:erence)? |, |(?:on )?\d\d? ?(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)(?!\p{L})|bill ?pay(?:ment)?\b|auto ?pay\b|recurring\b|on-line\b|visa direct\b|c#\d).*|(?<=\p{L}{3})_\p{L}\S*|(?<=\p{L})\/(?:\p{L}{2,3} ?)?\d{5}.*|(?<=\p{L}\.?),\d.*|,[\d,]+\.\d\d \p{L}{3} ?,.*/iu;
/** A booking or tracking number, in which figures and letters alternate. */
const ORDER = /^(?=\w{6})\w*\d[a-z]+\d|^(?=\w{10})[a-z]+\d+[a-z]|^[a-z]{1,3}-[a-z]+\d+[a-z]/i;
const SITE = /\.(com|net|org|io|ca|co|co\.uk|com\.au)$/i;
const OWN_ACCOUNTS = Object.entries({
  Savings: /^(?:my )?sav(?:ings?)?\b\D*(\d*)/i,
  Checking: /^(?:my )?(?:chk|checking|chequing)\b\D*(\d*)/i,
  Card: /^(?:credit )?(?:crd|card)(?: ending(?: in)?)?[\Wx]+(\d+)/i,
  Loan: /^loan[\Wx]+(\d+)/i,
});
/** An ACH entry has 16 characters for its company. What it is for follows, and may say which month's it is. */
const MONTH = /(?<=^.{8,16}) (?:jan|feb|mar|apr|may|jun|jul|aug|sept?|oct|nov|dec)\b(?=.{0,7}$)/i;
/** What follows a person's name: a quoted memo, or a reference that starts with letters for the sender's bank. */
const AFTER_PERSON = / for ["“].*| (?:(?<=\S \S+ )[a-z]{3,4}|jpm|bac|wfct)\d{5}.*/i;
const SMALL_WORD = /^(of|and|for)$/i;
const FIGURE_OF_SPEECH = new RegExp(`^${NO_DATE}`);
/** Words that a company prints about its own bill or payout. They are nobody's name. */
const BILLING =
  /^(bill(ing)?|pay(ments?|outs?|roll)?|cent(er|re)|fees?|tax|invoice|services?|subscription|shipping|wireless|acc(ount)?|\S*\d\S*)$/i;
/** A store's filling station, which it prints after its number. */
const FORECOURT = /^(fuel|gas|petrol|pfs)$/i;
/** Tills and gateways that print their own name, longer than the usual two or three letters, before a star. */
const TILL = /^(zettle_?|dojo|toast|chownow)$/i;

/** A store number, date, phone number, reference or web path: the name has ended. */
const isCode = (word: string) =>
  (ORDER.test(word) ||
    /^#|#$|\d.*\d.*\d|\d[/:.]\d|^x{3,}|\*{2,}|\.\p{L}+\/|\w@\w|^(conf|ref|memo)\w*[#:]/iu.test(word)) &&
  !FIGURE_OF_SPEECH.test(word);

/** `AB *NAME` is a processor and then its merchant; `NAME*X1Y2` is a merchant and then an order. */
function aroundStar(text: string): string {
  const [, before = '', after = ''] = /^([^*]+?) ?\*(?!\*) ?(.+)$/.exec(text) ?? [];
  // Some banks print a space for the star.
  if (!before) {
    const merchant = /^(?:(?:sq|sp|tst|pp|sumup|zettle|iz)_? |tst-)(\S.*)/i.exec(text)?.[1];
    return merchant && !/^pay(ments?|outs?)\b/i.test(merchant) ? merchant : text;
  }
  if (/^[a-z]{3,}\d{5}/i.test(after) && before.length > 3) return `${before} ${after.replace(/\d/, ' $&')}`;
  if (ORDER.test(after) || (/^\S*\d/.test(after) && before.length > 3)) return before;
  const known = merchantIn(before);
  const namesNobody = () =>
    howPaid(after).rest === '' || after.split(' ').every((word) => BILLING.test(word));
  if (known?.isWhole && known.trade !== 'processor' && namesNobody()) return before;
  if (before.length <= 3 || (known?.isWhole && known.trade === 'processor') || TILL.test(before))
    return after;
  const both = `${before} ${after}`;
  // A known merchant puts its product there, unless that is a merchant in its own right or has another trade.
  const isProduct =
    known?.isWhole &&
    (merchantIn(both) ?? known).name === known.name &&
    (tradeInWords(after) ?? known.trade) === known.trade;
  return isProduct ? before : both;
}

function titled(word: string, at: number, isCased: boolean): string {
  if (isCased && word !== word.toUpperCase()) return word;
  if (at > 0 && SMALL_WORD.test(word)) return word.toLowerCase();
  if (!/[aeiouyà-ý]/i.test(word) && !(at > 0 && isShorthand(word))) return word.toUpperCase();
  return word.toLowerCase().replace(/(?<![\p{L}'’])\p{L}/gu, (first) => first.toUpperCase());
}

/** The words of the name, and those after it. */
function atEndOfName(all: string[]): [string[], string[]] {
  const start = all.findIndex(
    (word) => /\p{L}/u.test(word) && !/^x{3,}|^xx\d|^\*{2,}|\d{5}/i.test(word) && !ORDER.test(word),
  );
  if (start < 0) return [[], all];
  // A short number is part of "Studio 54", but not of a name that is already two words long.
  const end = all.findIndex(
    (word, at) =>
      at > start &&
      // One letter is no name, so the number in "E 470" is part of it.
      !(at === start + 1 && /^\p{L} \d{3}$/u.test(`${all[start]} ${word}`)) &&
      (isCode(word) ||
        (SITE.test(word) && (at > start + 1 || word.toLowerCase().includes(all[start]!.toLowerCase()))) ||
        SITE.test(all[at - 1]!) ||
        (/^\p{L}{3,}\.\p{L}{3,}$/u.test(word) && !SITE.test(word)) ||
        (at > start + 1 && /^\d+$/.test(word))),
  );
  const number = all[start - 1] ?? '';
  const isNumbered =
    /^\d{1,2}$/.test(number) ||
    FIGURE_OF_SPEECH.test(number) ||
    (/^\d{3}$/.test(number) && merchantIn(`${number} ${all[start]}`) !== undefined);
  return [all.slice(start - Number(isNumbered), end < 0 ? undefined : end), end < 0 ? [] : all.slice(end)];
}

/** How many of the last words are a town with no region. Only a till prints one, and elsewhere it may be the name's own. */
function townAfterName(words: string[], isTill: boolean): number {
  const length = bareTownLength(words);
  if (length === 0 || merchantIn(words.join(' '))?.isWhole) return 0;
  const name = words.slice(0, -length).join(' ');
  const isShop = name.includes(' ') && (isTill || tradeInWords(name) !== undefined);
  return isShop || merchantIn(name)?.isWhole ? length : 0;
}

export function takeApart(description: string): Descriptor {
  const plain = description.slice(0, 300).replace(/\s+/g, ' ').trim();
  const {
    way,
    rest,
    purpose = null,
    via = null,
  } = howPaid(partedFromTown(plain.replace(/ \* (?=[A-Z]{2}$)/, ' ')));
  const references = plain.split(' ').filter(isCode);
  const nobody = { way, via, payee: null, printed: '', purpose, place: null, references };
  // What follows a withdrawal or a deposit at a machine or a counter is its address, and what follows a returned item is why.
  const isAtCounter = way === 'deposit' && (/\b(atm|branch)\b/i.test(plain) || /^at /i.test(rest));
  if (way === 'cash' || way === 'returned' || isAtCounter) return nobody;
  for (const [kind, pattern] of way === 'transfer' || way === 'bill-pay' ? OWN_ACCOUNTS : []) {
    const digits = pattern.exec(rest)?.[1];
    // A bill may well be paid to the Savings Bank of some town.
    if (digits === undefined || (way === 'bill-pay' && !/^\S+\W+\d/.test(rest))) continue;
    const payee = `${kind} ${digits.slice(-4)}`.trim();
    return { ...nobody, payee, printed: payee };
  }

  const [named, after] = atEndOfName(
    aroundStar(
      way === 'person'
        ? rest.replace(AFTER_PERSON, '')
        : way === 'ach' && rest.length > 16
          ? rest.replace(MONTH, '')
          : rest,
    )
      .replace(ADDED, '')
      .replace(
        /(?<=\p{L})(?=#\d| ?# ?$)(?<!\b(?:conf|ref)\w*)|(?<=\p{L}{5}|\p{L} \p{L}{3,4})(?=\d{5})|(?<=\p{L}{3})\/(?=\d+ )|(?<=\p{L})(?=\d{3}-\d{3}-)|;| card (?=\d{4}$)/giu,
        ' ',
      )
      .split(/ +(?:[-–] )?/),
  );
  const tail = after.filter((word) => !isCode(word));
  const inTail = placeLength(['', ...tail]);
  const seeming = inTail === 0 && way !== 'person' ? placeLength(named) : 0;
  // A chain may print a region with no town, and the last word of its name is then no town.
  const inName =
    seeming > 0
      ? merchantIn(named.join(' '))?.isWhole
        ? 1
        : seeming
      : after.length === 0 && (way === null || way === 'card')
        ? townAfterName(named, way === 'card' || rest.includes('*'))
        : 0;
  const place = (inName ? named.splice(-inName) : tail.slice(tail.length - inTail)).join(' ') || null;
  if (tail.length > inTail && FORECOURT.test(tail[0]!)) named.push(tail[0]!);

  const words = named.map((word) => word.replace(/^www\.|\.(com|net|org|io|ca|co)(\.\w\w)?(\/.*)?$/gi, ''));
  const form = words.findIndex((word, at) => at > 0 && LEGAL_FORM.test(word));
  const beyond = form > 0 ? words.splice(form + 1) : [];
  const said = (purpose?.split(' ') ?? (way === 'card' ? [] : beyond)).filter((word) => !TRAILING.test(word));
  const printed = words.join(' ');
  while (words.length > 1 && TRAILING.test(words.at(-1)!.replace(/[.,:]+$/, '') || '-')) words.pop();
  const isCased = /\p{Lu}/u.test(printed);
  const name = [...new Set(words.map((word, at) => titled(word, at, isCased)))]
    .slice(0, 6)
    .join(' ')
    .replace(/[\s,;:-]+$/, '')
    .slice(0, 60)
    .toWellFormed()
    .trim();
  const merchant = way === 'person' ? undefined : merchantIn(name);
  const payee = (merchant?.isWhole ? merchant.name : name) || null;
  return { way, via, payee, printed, purpose: said.join(' ') || null, place, references };
}
