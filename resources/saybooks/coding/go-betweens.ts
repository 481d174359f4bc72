// Services that pass money on to somebody else. The payee is whom they name, or nobody, and never the service.

export interface Relayed {
  way: 'wallet' | 'bill-pay' | 'ach';
  /** It starts with the payee, if the service names one. */
  rest: string;
  via: string;
}

const SERVICES = ['PayPal', 'Venmo', 'Cash App', 'Bill.com', 'Melio', 'Plastiq', 'GoCardless'];
const lettersOf = (text: string) => text.toLowerCase().replace(/^iat |[^a-z]/g, '');
const serviceIn = (printed: string) => SERVICES.find((one) => lettersOf(printed).startsWith(lettersOf(one)))!;

/** Whether a payee is called after one of them. A name leaves out ".com". */
export const isGoBetween = (name: string) =>
  SERVICES.some((one) => lettersOf(one.replace('.com', '')) === lettersOf(name));

const WALLET =
  /\b(?:paypal|venmo|cash ?app)(?: ?\* ?| (?:inst xfer|echeck|purchase|payment(?: to| from)?|to|from)\b ?)|\biat paypal/i;
const BILL_PAYER = /^(bill\.com|melio|plastiq)(?:,? (?:payments?|payables|inc|llc)\.?)*$/i;
/** An entry of this kind is the service's own charge. */
const OWN_CHARGE = /\b(billing|fees?|subscr\w*)\b/i;
/** These also pay out a seller's takings under their own names, so they go between only in a direct debit. */
const COLLECTOR = /^(?:gocardless|paypal)(?: ltd)?(?=$|,| ref| \S*\d)/i;
const DIRECT_DEBIT = /\b(direct debit|ddr?)\b/i;

/** The name that a direct debit's reference starts with, as in `REF OAKPAPER-6815539`. */
const nameInReference = (text: string) =>
  /^ ?ref(?:erence)?\b\W*(\p{L}[\p{L} &']{2,}?)(?= ?(?:$|[-,])| \S*\d)/iu.exec(text)?.[1] ?? '';

/** For an ACH entry. `field` gives the first of those named fields that has a value. */
export function relayedInFields(
  company: string,
  purpose: string,
  field: (...names: string[]) => string | undefined,
): Relayed | undefined {
  const payer = BILL_PAYER.exec(company)?.[1];
  if (payer && !OWN_CHARGE.test(purpose)) {
    const noted = field('pmt info')
      ?.split(new RegExp(`\\b${payer}\\b`, 'i'))[0]!
      .trim();
    // On money that comes in, the individual is the account's own holder.
    const individual = /^receiv/i.test(purpose) ? undefined : field('ind name');
    return { way: 'bill-pay', rest: noted ?? individual ?? '', via: serviceIn(payer) };
  }
  // A wallet names the merchant where other companies put their customer's number.
  const wallet = WALLET.exec(`${company} ${purpose}`)?.[0];
  if (!wallet) return undefined;
  const rest = field('ind id', 'id') ?? relayedInWords(company, '')?.rest ?? '';
  return { way: 'wallet', rest, via: serviceIn(wallet) };
}

/** For what is left of `description` after its way of paying. */
export function relayedInWords(rest: string, description: string): Relayed | undefined {
  const wallet = WALLET.exec(rest);
  if (wallet) {
    const [before, behind] = [rest.slice(0, wallet.index), rest.slice(wallet.index + wallet[0].length)];
    const named = /^(,|ref(erence)?\b)/i.test(behind) ? nameInReference(behind) : behind;
    return { way: 'wallet', rest: /\p{L}/u.test(before) ? before.trim() : named, via: serviceIn(wallet[0]) };
  }
  const collector = COLLECTOR.exec(rest)?.[0];
  return collector && DIRECT_DEBIT.test(description)
    ? { way: 'ach', rest: nameInReference(rest.slice(collector.length)), via: serviceIn(collector) }
    : undefined;
}
