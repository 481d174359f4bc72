// What kind of account a document says that it is.
import { count } from '../counting.ts';
import { cellsOf, type Draft, type Table, textOf } from '../draft.ts';
import type { AccountKind } from '../statement.ts';
import { anyOf, fold } from '../vocabulary/fold.ts';

const cues = (terms: string) => terms.split(/\s*,\s*/).map((term) => anyOf(term));
const CARD_CUES = cues(
  `minimum (?:amount |monthly )?(?:re)?(?:payment|due), (?:credit|card) (?:limit|line), payment due, available credit, cash advances?,
  card ?(?:member|holder|services), (?:credit )?card (?:statement|account), ^credit card, new balance, previous balance, ^purchases,
  kreditkartenabrechnung, kartenlimit, paiement minimum, limite de credit\\w?, pago minimo, pagamento minimo, estratto conto carta`,
);
const BANK_CUES = cues(
  `checking, chequing, savings account|^savings|savings$, current account, deposits?, withdrawals?, overdraft, iban, sort code, (?:paid|money) in,
  (?:checking|chequing|savings|current)(?: account)? statement,
  beginning balance, bank statement, kontoauszug, girokonto, releve (?:de compte|bancaire), rekeningafschrift, conto corrente, conta corrente`,
);
const LOAN_CUES = cues(
  `(?:loan|mortgage)(?: account| billing)? statement, (?:loan|mortgage)(?: account)? (?:number|no|#|id), (?:loan|mortgage) (?:activity|summary|details|information|history),
  (?:principal|loan|mortgage) balance|(?:unpaid|outstanding) principal, principal (?:paid|amount), maturity date, ^escrow, payoff,
  original (?:loan|principal), (?:term|business|commercial|auto|home|equipment) loan$, darlehen\\w*, restschuld, capital restant`,
);
/** A card's network and last digits, with nothing else on the line but a label: a row may name a card that it pays. */
export const NETWORK_CARD =
  /^\W*(?:(?:account|card|statement)\W+)?(?:[a-z]+ ){0,2}(?:visa|mastercard|amex)\b(?:[\W_x]|credit|card|ending|in)*(\d{4,5})\W*$/i;

/** A loan's name, with nothing else on the line but a label and its number. */
const LOAN_NAME =
  /^(?:account (?:name |type )?)?(?:(?:[a-z]+ ){1,2}loan|(?:[a-z]+ )?mortgage)(?: (?:account|ending|in|no|x+|#))*$/;

/** Each cue counts 1. A card's number or title and a loan's name or columns count more, so that each is enough by itself. */
const [CARD_NUMBER, LOAN_COLUMNS] = [1.5, 1.5];
/** A bank's statement may mention a card or a loan once. */
const PASSING_MENTION = 1;
const [MOST_LINES, TITLE_LINES, LABEL_WORDS] = [600, 12, 8];

/** Only short cells count: small print mentions every product that a bank sells. */
export function kindOf({ prose, card, tables, account }: Draft): AccountKind | null {
  const cells = prose
    .slice(0, MOST_LINES)
    .flatMap((line) => cellsOf(line.tokens).filter((cell) => cell.length <= LABEL_WORDS));
  const texts = [...new Set(cells.map((cell) => fold(textOf(cell))))];
  const all = texts.join(' ');
  const found = (patterns: RegExp[]) =>
    count(patterns, (cue) =>
      /[$^]/.test(cue.source.slice(7, -8)) ? texts.some((text) => cue.test(text)) : cue.test(all),
    );
  const named =
    card ||
    isTitled(prose, CARD_TITLE) ||
    prose.slice(0, TITLE_LINES).some(({ tokens }) => NETWORK_CARD.test(textOf(tokens)));
  const [ofCard, ofBank] = [found(CARD_CUES) + (named ? CARD_NUMBER : 0), found(BANK_CUES)];
  const isLoans =
    (tables.length > 0 && tables.every(isLoansTable)) ||
    LOAN_NAME.test(fold(account ?? '')) ||
    // A lender's own name may end so too, but has no number after it.
    prose
      .slice(0, TITLE_LINES)
      .some(
        ({ tokens }) =>
          /\d{4}\W*$/.test(textOf(tokens)) &&
          !tokens.some(({ firm }) => firm) &&
          LOAN_NAME.test(fold(textOf(tokens))),
      );
  const ofLoan = found(LOAN_CUES) + (isLoans ? LOAN_COLUMNS : 0);
  if (isTitled(prose, LOAN_TITLE) || (ofLoan > PASSING_MENTION && ofLoan >= Math.max(ofCard, ofBank)))
    return 'loan';
  if (ofCard > PASSING_MENTION && ofCard > ofBank) return 'card';
  return ofBank > 0 && ofBank >= ofCard ? 'bank' : null;
}

const [PRINCIPAL, INTEREST] = [anyOf('principal, tilgung'), anyOf('interest, zins\\w*')];
const OWED = anyOf('(?:principal|loan|mortgage) balance');

/** Its balance is a loan's, or it splits a payment in two. Some banks give every account those columns, and leave one empty. */
function isLoansTable({ columns, entries }: Table): boolean {
  const under = (pattern: RegExp) => columns.findIndex(({ label }) => pattern.test(fold(label)));
  const [principal, interest] = [under(PRINCIPAL), under(INTEREST)];
  return (
    under(OWED) >= 0 ||
    (principal >= 0 &&
      principal !== interest &&
      entries.some(({ figures }) => figures[principal]?.size && figures[interest]?.size))
  );
}

const CARD_TITLE = anyOf('credit card(?: account)? statement, kreditkartenabrechnung');
const LOAN_TITLE = anyOf('(?:loan|mortgage)(?: account| billing)? statement, darlehens\\w*auszug');

const isTitled = (prose: Draft['prose'], title: RegExp) =>
  prose
    .slice(0, TITLE_LINES)
    .some(({ tokens }) => tokens.length <= LABEL_WORDS && title.test(fold(textOf(tokens))));

/** What one account of several plainly is. A debit card's number does not make a bank account a card. */
export function plainKindOf(part: Draft, name = ''): AccountKind | null {
  if (/checking|chequing|savings|current|money market|girokonto/i.test(name)) return 'bank';
  const kind = kindOf(part);
  if (kind === 'loan') return kind;
  const words = part.prose.slice(0, MOST_LINES).map(({ tokens }) => textOf(tokens));
  const says = /visa|mastercard|amex|credit (?:card|limit)|minimum payment/i.test([name, ...words].join(' '));
  return says && kind === 'card' ? kind : null;
}
