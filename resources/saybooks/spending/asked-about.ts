// Asked what one vendor or category cost, a small model reads the total of everything and passes that on.
import type { Period } from '../ledger/dates.ts';
import { folded } from '../registry/names.ts';
import { moneyByCurrency } from '../registry/wording.ts';
import type { Books } from '../store/books.ts';
import { allVendors, rowsWhere, totalsWhere } from './transactions.ts';

const MOST_NAMED = 3;

/** A bank adds words to a name, or cuts its last one short. A first word alone counts only where a name would stand. */
function isNamedIn(said: string, name: string): boolean {
  const whole = folded(name);
  const [first = '', second] = whole.split(' ');
  if (said.includes(` ${whole} `) || (whole.length >= 8 && said.includes(` ${whole}`))) return true;
  if (second && said.includes(` ${first} ${second} `)) return true;
  return first.length > 3 && ['at', 'with', 'to', 'from'].some((word) => said.includes(` ${word} ${first} `));
}

interface Question {
  said: string;
  /** The words of any such question, which name nothing even where a vendor is called so. */
  usual: string;
  period: Period;
  /** What each category came to. */
  categories: { category: string; amount_display: string }[];
}

/** A sentence for each vendor or category that the person's message names. */
export function askedAbout(books: Books, { said, usual, period, categories }: Question): string[] {
  const ordinary = new Set(folded(usual).split(' '));
  const words = folded(said).split(' ');
  const message = ` ${words.join(' ')} `;
  const isMeant = (name: string) =>
    isNamedIn(message, name) &&
    folded(name)
      .split(' ')
      .some((word) => words.some((one) => one.startsWith(word) && !ordinary.has(one)));

  const vendors = allVendors(books)
    .filter((vendor) => vendor && isMeant(vendor))
    .slice(0, MOST_NAMED)
    .map((vendor) => {
      const totals = totalsWhere(books, rowsWhere(books, { ...period, vendor }));
      const paid = moneyByCurrency(totals, ({ out }) => out) || 'nothing';
      const refunded = totals.some((total) => total.in > 0);
      return `${vendor}: ${paid} went out${refunded ? `, and ${moneyByCurrency(totals, (total) => total.in)} came in` : ''}.`;
    });
  const named = categories.filter(({ category }) => message.includes(` ${folded(category)} `));
  return [...vendors, ...named.map(({ category, amount_display }) => `${category}: ${amount_display}.`)];
}
