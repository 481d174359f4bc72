// The kinds of merchants, as a host carries them between one bookkeeper's clients. No name or amount leaves these
// books: a merchant goes by a fingerprint, and a payee that may be a person does not go at all.
import { hash } from 'node:crypto';
import { z } from 'zod';
import { takeApart } from '../coding/descriptor.ts';
import type { Coded } from '../coding/history.ts';
import { knownByName } from '../coding/knowledge.ts';
import { payeeKey } from '../coding/payee-names.ts';
import { isTrade, type Trade } from '../coding/trades.ts';
import { string } from '../registry/shapes.ts';
import { defineTool } from '../registry/tool.ts';
import { counted } from '../registry/wording.ts';
import { categoriesOf } from './categories.ts';
import { chartOf } from './chart-headings.ts';
import { codedRows } from './waiting.ts';

const fingerprint = (payee: string) => hash('sha256', payeeKey(payee)).slice(0, 12);

export const kindsElsewhere =
  (kinds: Record<string, string> | undefined) =>
  (payee: string): Trade | undefined => {
    const kind = kinds?.[fingerprint(payee)];
    return kind && isTrade(kind) ? kind : undefined;
  };

const LEGAL_FORM = /\b(inc|llc|ltd|limited|corp|plc|gmbh|pty|company)\b/i;

/**
 * A payee may be a person unless something shows that it is not. Only its own words count: the rest of a description
 * may name the client's company, or a wallet's site. `suits` tells whether the row was coded as a trade would be.
 */
function mayBePerson({ description, vendor }: Coded, suits: (trade: Trade) => boolean): boolean {
  const { way, printed, place } = takeApart(description);
  // A company's row may have been given the name of a person.
  if (LEGAL_FORM.test(printed) && payeeKey(printed).startsWith(payeeKey(vendor))) return false;
  const known = knownByName(vendor);
  if (known?.by === 'merchant' && known.trust === 1 && way !== 'person') return false;
  if (way !== null && way !== 'card' && way !== 'ach') return true;
  const [name, words] = [vendor.toLowerCase(), description.toLowerCase()];
  const after = words.includes(name) ? words.slice(words.indexOf(name) + name.length) : '';
  if ((way === 'card' || place !== null) && /^ ?# ?\d/.test(after)) return false;
  // Barber and Church are also surnames.
  return !(known?.by === 'name' && name.includes(' ') && suits(known.trade));
}

export const merchantKinds = defineTool({
  name: 'purch_merchant_kinds',
  title: 'Read the kinds of merchants',
  module: 'review',
  kind: 'read',
  personOnly: 'call',
  description:
    "For the person only: the kind of business that each merchant's rows were coded as, by a fingerprint of its name, for other books to learn from. People are left out.",
  input: {},
  output: { kinds: z.record(string, string) },
  run(books) {
    const coded = codedRows(books);
    const chart = chartOf(categoriesOf(books), coded);
    const paid = coded.filter(({ amount, payee_id }) => amount < 0 && payee_id !== null);
    const kinds = [...Map.groupBy(paid, ({ vendor }) => vendor)].flatMap(([vendor, rows]) => {
      const latest = rows.slice(0, 9);
      const usual = [...Map.groupBy(latest, ({ answer }) => answer)].find(
        ([, some]) => some.length * 3 >= latest.length * 2,
      );
      const trade = usual && chart.tradeOf(usual[0]);
      const suits = (named: Trade) => chart.forTrade(named).some(({ key }) => key === usual?.[0]);
      return trade && !trade.startsWith('payroll') && !latest.some((row) => mayBePerson(row, suits))
        ? [[fingerprint(vendor), trade] as const]
        : [];
    });
    return {
      result: { kinds: Object.fromEntries(kinds) },
      summary: `Read the kinds of ${counted(kinds.length, 'merchant')}.`,
    };
  },
});
