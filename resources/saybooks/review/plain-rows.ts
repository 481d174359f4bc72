// What a row plainly is, by the words that banks use for their own doings. Small models miss these.
import type { Account, Role } from '../ledger/accounts.ts';
import { folded } from '../registry/names.ts';
import type { Categories } from './categories.ts';
import type { BareRow } from './rows.ts';

const CARD_PAYMENT = /\b(e?payments?|pymt|pmt|auto ?pay|thank you|direct debit|giro|paiement|zahlung|pago)\b/;
const GIVEN_BACK = /\b(refund|return|returned|reversal|reversed|adjustment|dispute)\b/;
const PAYS_A_CARD =
  /\b(credit (card|crd)|crd|visa|mastercard|amex|card services)\b.*\b(e?payment|pymt|pmt|auto ?pay|epay)\b|\b(payment|pymt|pmt) to\b.*\b(card|crd|visa|mastercard|amex)\b/;
const OWN_TRANSFER =
  /\b(transfer|xfer|tfr|trf)\b.*\b(savings?|sav|checking|chequing|chk|own account)\b|\binternal transfer\b/;
const INTEREST =
  /^interest( \d.*)?$|\binterest (charged?|charges|paid|payment|earned|credit|on)\b|\b(purchases?|advance|debit|credit|overdraft|gross|monthly|loan|savings) interest\b|\bfinance charges?\b/;
const FEE_KINDS =
  'foreign|fx|transaction|txn|trans|currency|conversion|international|intl|late|annual|monthly|maintenance|service|account|overdraft|nsf|atm|wire|transfer|advance|returned|over ?limit|card|bank|statement|non sterling|chaps';
/** Words that say which of a bank's fees it is, but alone do not show that it is a bank's. */
const FEE_DETAILS =
  'online|domestic|overseas|incoming|outgoing|consumer|business|us dollar|deposited|purchase|cash|payment|item|membership|exchange|rate|adjustment';
const FEE = new RegExp(
  `^fees?\\b|^(\\w+ )?((${FEE_DETAILS}) )*(${FEE_KINDS})( (${FEE_KINDS}|${FEE_DETAILS}|\\d+))* fees?\\b|^(monthly |bank )?(service|bank|late( payment)?|overdraft) charges?\\b`,
);
const CASH =
  /\b((atm|abm)( \d+)*|cash) (cash )?(withdr\w*|wdl|w d)\b(?! fee)|^(wdl|withdrawal) (atm|abm)\b(?!.*\bfee)/;
/** The owner is named by that word, or by an account or a withdrawal that is called personal. */
const OWNER =
  /\b(owners?|members?|partners?|shareholders?|proprietors?) (draws?|drawings?|distributions?)\b|\bowners? (withdrawal|contributions?|investment|capital)\b|^drawings$|\b(transfer|xfer|tfr|trf)\b.*\b(to|from) (the |my )?(owners?|personal)( (personal|account|acct|checking|chequing|chk|savings?|sav)\b|$| x*\d)/;
const REWARD = /\b(cash ?back|rewards? (credit|redemption))\b/;

export function isCardPayment(row: BareRow, account: Account): boolean {
  const words = folded(row.description);
  return (
    account.kind === 'card' &&
    row.amount > 0 &&
    CARD_PAYMENT.test(words) &&
    !GIVEN_BACK.test(words) &&
    !FEE.test(words)
  );
}

export const saysRecurring = (row: BareRow) =>
  /\b(recurring|subscription|membership|monthly plan)\b/i.test(row.description);

/** The owner's draw or contribution, for a row that says it went to or came from the owner. */
export function ownersMoney(row: BareRow, { offered }: Pick<Categories, 'offered'>) {
  if (row.amount === 0 || !OWNER.test(folded(row.description))) return undefined;
  const out = row.amount < 0;
  const category = offered.find(
    ({ name, account }) =>
      account.type === 'equity' && (out ? account.contra : /contribution|capital|investment/i.test(name)),
  );
  return category && { category, source: out ? 'Money to the owner' : 'Money from the owner' };
}

/** The role of the account that the row belongs in, and why, in the person's words. */
export function plainly(row: BareRow, account: Account): { role: Role | 'cash'; why: string } | undefined {
  const words = folded(row.description);
  const out = row.amount < 0;
  if (row.amount === 0) return { role: 'ignored', why: 'No money moved' };
  if (FEE.test(words)) return { role: 'fees', why: 'A fee' };
  // A loan payment that mentions interest is mostly principal, and needs a split.
  if (INTEREST.test(words) && !/\bprincipal\b/.test(words)) {
    return out || account.type === 'liability'
      ? { role: 'interest', why: 'Interest charged' }
      : { role: 'interest-earned', why: 'Interest earned' };
  }
  if (!out && REWARD.test(words)) return { role: 'other-income', why: 'A reward' };
  if (isCardPayment(row, account)) return { role: 'transit', why: 'A payment to this card' };
  if (
    out &&
    account.kind === 'bank' &&
    PAYS_A_CARD.test(words) &&
    !/\b(debit|purchase|pos)\b|^(visa|card) payment/.test(words)
  ) {
    return { role: 'transit', why: 'A payment to a card' };
  }
  if (OWN_TRANSFER.test(words)) return { role: 'transit', why: 'A transfer' };
  return out && CASH.test(words) ? { role: 'cash', why: 'Cash withdrawn' } : undefined;
}
