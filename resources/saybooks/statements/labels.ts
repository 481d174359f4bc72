// What an account's label says of it. Its last digits alone are a likeness: another bank can give out the same.
import { folded } from '../registry/names.ts';

export function lastFour(label: string): string | undefined {
  return label
    .replace(/(?<=\d)[ -](?=\d)/g, '')
    .match(/\d{4,}/g)
    ?.at(-1)
    ?.slice(-4);
}

const PRODUCTS = [/checking|chequing|current/, /savings?/, /visa/, /master ?card/];
const ON_ANY_ACCOUNT = /^(x*\d*|account|acct|bank|card|credit|debit|ending|in|no|number)$/;

const productOf = (label: string) => PRODUCTS.findIndex((product) => product.test(folded(label)));

/** Two products of one bank can share their last digits too. */
export function productsAgree(a: string, b: string): boolean {
  const [first, second] = [productOf(a), productOf(b)];
  return first === second || first === -1 || second === -1;
}

const ownWords = (label: string) =>
  new Set(
    PRODUCTS.reduce((words, product) => words.replace(product, ' '), folded(label))
      .split(' ')
      .filter((word) => !ON_ANY_ACCOUNT.test(word)),
  );

/** Two labels can be of one account only if one says all that the other does: "Checking 1234", "Oak Checking 1234". */
export function labelsAgree(a: string, b: string): boolean {
  const [first, second] = [ownWords(a), ownWords(b)];
  return productsAgree(a, b) && (first.isSubsetOf(second) || second.isSubsetOf(first));
}
