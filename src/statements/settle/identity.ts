// What a document says of its account: the kind, the number and the currency.
import { commonest, count } from '../counting.ts';
import { cellsOf, type Draft, type Line, textOf } from '../draft.ts';
import type { AccountKind } from '../statement.ts';
import { currencyIn } from '../values/currency.ts';
import type { Figure } from '../values/figure.ts';
import { anyOf, fold } from '../vocabulary/fold.ts';
import type { Anchor } from './anchors.ts';
import type { Posting } from './postings.ts';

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
const PRODUCT = /\b(visa|mastercard|amex|checking|chequing|savings|current|money market|girokonto)\b/i;
const ACCOUNT_LABEL =
  /(?:\b(?:account|acct|a\/c|card|iban|konto|kontonummer|compte|cuenta|conto|conta|rekening|rekeningnummer)\b|账号|帳號|戶口號碼|口座番号)([^\d$€£]{0,28}?)((?:\b[A-Z]{2} ?\d\d(?: ?[A-Z]{4,5})?|[x*•\d])(?:[- .]?[x*•\d]){3,32})(?![\d/]|[.,]\d)/i;
const LABEL_TAIL =
  /^(?:[\W_]|number|num[eé]ro|no|nr|n|ending|in|with|id|details|for|corrente|checking|chequing|savings|current|account|business|credit|card|visa|mastercard|amex)*$/i;
/** A card's network and last digits, with nothing else on the line but a label: a row may name a card that it pays. */
const NETWORK_CARD =
  /^\W*(?:(?:account|card|statement)\W+)?(?:[a-z]+ ){0,2}(?:visa|mastercard|amex)\b(?:[\W_x]|credit|card|ending|in)*(\d{4,5})\W*$/i;
const MASKED_CARD = /(?:\d{4}|[x*•]{4})[- ](?:[\dx*•]{4}[- ]){2}\d{4}(?![- ]?\d)/i;

/** A number by which a line names an account. */
export interface AccountMention {
  at: number;
  /** The last four digits. */
  digits: string;
  name: string;
}

/** Only short cells count: small print mentions every product that a bank sells. */
export function kindOf({ prose, card }: Draft): AccountKind | null {
  const cells = prose
    .slice(0, 600)
    .flatMap((line) => cellsOf(line.tokens).filter((cell) => cell.length <= 8));
  const texts = [...new Set(cells.map((cell) => fold(textOf(cell))))];
  const all = texts.join(' ');
  const found = (patterns: RegExp[]) =>
    count(patterns, (cue) =>
      /[$^]/.test(cue.source.slice(7, -8)) ? texts.some((text) => cue.test(text)) : cue.test(all),
    );
  const named = card || prose.slice(0, 12).some(({ tokens }) => NETWORK_CARD.test(textOf(tokens)));
  const [ofCard, ofBank] = [found(CARD_CUES) + (named ? 1.5 : 0), found(BANK_CUES)];
  if (ofCard > 1 && ofCard > ofBank) return 'card';
  return ofBank > 0 && ofBank >= ofCard ? 'bank' : null;
}

/** What one account of several plainly is. A debit card's number does not make a bank account a card. */
export function plainKindOf(part: Draft, name = ''): AccountKind | null {
  if (/checking|chequing|savings|current|money market|girokonto/i.test(name)) return 'bank';
  const words = part.prose.slice(0, 600).map(({ tokens }) => textOf(tokens));
  const says = /visa|mastercard|amex|credit (?:card|limit)|minimum payment/i.test([name, ...words].join(' '));
  return says && kindOf(part) === 'card' ? 'card' : null;
}

const titled = (word: string) => word[0]!.toUpperCase() + word.slice(1).toLowerCase();

export function accountsIn(prose: readonly Line[], kind: AccountKind | null): AccountMention[] {
  return prose.flatMap(({ tokens, at }, index) => {
    const text = textOf(tokens.filter((token) => !token.date));
    const labelled = tokens.length <= 16 ? ACCOUNT_LABEL.exec(text) : null;
    const [label = '', ...values] = cellsOf(tokens).map(textOf);
    const stated = values.length === 1 && /^account name$/i.test(label) ? `${label}: ${values[0]}` : text;
    const named = /^\W*account(?: name)? ?: ?(?!\W|\d)(.{2,40})$/i.exec(stated)?.[1];
    const number =
      labelled && (named || LABEL_TAIL.test(labelled[1]!))
        ? labelled[2]
        : kind === 'card'
          ? (MASKED_CARD.exec(text)?.[0] ?? NETWORK_CARD.exec(text)?.[1])
          : undefined;
    const digits = number?.replace(/\D/g, '').slice(-4) ?? '';
    if (named) return [{ at, digits, name: named }];
    if (digits.length < 3) return [];
    const titles = prose
      .slice(Math.max(0, index - 3), index)
      .reverse()
      .map((line) => cellsOf(line.tokens)[0] ?? []);
    const product = [text, ...titles.filter((cell) => cell.length <= 6).map(textOf)]
      .map((title) => PRODUCT.exec(title)?.[0])
      .find(Boolean);
    return [
      { at, digits, name: `${product ? titled(product) : kind === 'card' ? 'Card' : 'Account'} ${digits}` },
    ];
  });
}

const CURRENCY_LABEL = anyOf(
  `^(?:account |statement )?currency(?! (?:conversion|exchange)), wa?e?hrung, devise, moneda, moeda, divisa, valuta, waluta, amounts (?:are )?in, betrage in`,
  '币种, 通貨',
);

/** The currency that the figures carry, or a label gives. One that the text merely mentions may be a foreign one. */
export function currencyOfAccount(
  draft: Draft,
  postings: readonly Posting[],
  anchors: readonly Anchor[],
): string | null {
  const amounts = postings.filter(({ kept }) => kept).map(({ figure }) => figure);
  const balances = anchors
    .filter(({ kind }) => kind !== 'total' && kind !== 'balance')
    .map(({ figure }) => figure);
  const carried = (figures: readonly Figure[]) => {
    const marked = figures.filter((figure) => figure.currency !== undefined).map((figure) => figure.currency);
    return marked.length * 2 >= figures.length ? commonest(marked) : undefined;
  };
  const stated = draft.prose.slice(0, 300).flatMap(({ tokens }) => {
    const cells = cellsOf(tokens).map(textOf);
    const at = tokens.length <= 14 ? cells.findIndex((cell) => CURRENCY_LABEL.test(fold(cell))) : -1;
    return at < 0 ? [] : (currencyIn(cells.slice(at, at + 2).join(' ')) ?? []);
  });
  const named =
    draft.currency ??
    carried(amounts) ??
    commonest(
      balances.map((figure) => figure.currency).filter((code) => code || (draft.scanned && code === null)),
    ) ??
    stated[0];
  if (named || amounts.some((figure) => figure.places > 0)) return named ?? null;

  // Whole numbers under a Japanese or Korean header are in a currency that has no minor unit.
  const labels = draft.tables.flatMap((table) => table.columns.map((column) => column.label)).join();
  if (/[\p{Script=Hiragana}\p{Script=Katakana}]|残高|[入出]金|利用/u.test(labels)) return 'JPY';
  return /\p{Script=Hangul}/u.test(labels) ? 'KRW' : null;
}
