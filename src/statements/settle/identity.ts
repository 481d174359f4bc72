// What a document says of its account: the number and the currency.
import { commonest } from '../counting.ts';
import { cellsOf, type Draft, type Line, textOf } from '../draft.ts';
import type { AccountKind } from '../statement.ts';
import { currencyIn } from '../values/currency.ts';
import type { Figure } from '../values/figure.ts';
import { anyOf, fold } from '../vocabulary/fold.ts';
import type { Anchor } from './anchors.ts';
import { NETWORK_CARD } from './kind.ts';
import type { Posting } from './postings.ts';

const PRODUCT = /\b(visa|mastercard|amex|checking|chequing|savings|current|money market|girokonto)\b/i;
const ACCOUNT_LABEL =
  /(?:\b(?:account|acct|a\/c|card|iban|konto|kontonummer|compte|cuenta|conto|conta|rekening|rekeningnummer|loan)\b|账号|帳號|戶口號碼|口座番号)([^\d$€£]{0,28}?)((?:\b[A-Z]{2} ?\d\d(?: ?[A-Z]{4,5})?|[x*•\d])(?:[- .]?[x*•\d]){3,32})(?![\d/]|[.,]\d)/i;
const LABEL_TAIL =
  /^(?:[\W_]|number|num[eé]ro|no|nr|n|ending|in|with|id|details|for|corrente|checking|chequing|savings|current|account|business|credit|card|visa|mastercard|amex)*$/i;
const NAME_AND_NUMBER = /^(\p{L}[^\d\t]{1,38}?) [x*•#\d-]*(\d{4})$/u;
const MASKED_CARD = /(?:\d{4}|[x*•]{4})[- ](?:[\dx*•]{4}[- ]){2}\d{4}(?![- ]?\d)/i;

/** A number by which a line names an account. */
export interface AccountMention {
  at: number;
  /** The last four digits. */
  digits: string;
  name: string;
}

const UNNAMED = { bank: 'Account', card: 'Card', loan: 'Loan', other: 'Account' };

const titled = (word: string) => word[0]!.toUpperCase() + word.slice(1).toLowerCase();

export function accountsIn(prose: readonly Line[], kind: AccountKind | null): AccountMention[] {
  return prose.flatMap(({ tokens, at }, index) => {
    const text = textOf(tokens.filter((token) => !token.date));
    const labelled = tokens.length <= 16 ? ACCOUNT_LABEL.exec(text) : null;
    const [label = '', ...values] = cellsOf(tokens).map(textOf);
    // Beside a bare "Account", words that end in a number are its name, unless they only say what it is.
    const [, words, last] = (/^account$/i.test(label) && NAME_AND_NUMBER.exec(values.join('\t'))) || [];
    if (words && last && !LABEL_TAIL.test(words)) return [{ at, digits: last, name: `${words} ${last}` }];
    const stated = values.length === 1 && /^account name$/i.test(label) ? `${label}: ${values[0]}` : text;
    const named = /^\W*account(?: name)? ?: ?(?!\W|\d)(.{2,40})$/i.exec(stated)?.[1];
    const number =
      labelled && (named || LABEL_TAIL.test(labelled[1]!)) && (kind === 'loan' || !/^loan/i.test(labelled[0]))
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
    return [{ at, digits, name: `${product ? titled(product) : UNNAMED[kind ?? 'other']} ${digits}` }];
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
