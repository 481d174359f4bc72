// Whose a row is, for learning, and what kind of business that is.
import type { Fits } from './chart-fit.ts';
import { takeApart } from './descriptor.ts';
import { type Coded, once, type Seen } from './history.ts';
import { type Known, knownByName, payrollPart, tradeInFile, tradeInPrint, tradeOfForm } from './knowledge.ts';
import { isShorthand } from './shorthand.ts';
import { tradeInWords } from './trade-words.ts';
import type { Trade } from './trades.ts';

/** Money that went out to no payee could be to anybody, unless it is cash or a transfer. So could some that came in. */
export const isAnonymous = (who: string) =>
  /^-#(?!cash$|transfer$)|^\+#(check|person|wire|wallet|bill-pay|ach|deposit|returned|via .*)$/.test(who);

/** Money that went out through a service that does not say to whom. */
export const isRelayed = (who: string) => who.startsWith('-#via ');

/** Taking a description apart is slow, and only these have a purpose. */
const MAY_SAY_MORE = /:|\b(inc|llc|llp|ltd|corp|plc)\W+\p{L}/iu;

/** Whether the second of a name's two words is a worker's, as many surnames are, or only seems shorthand. */
function mayBeSurname(name: string): boolean {
  const [, second = '', third] = name.split(' ');
  return third === undefined && (/er$/i.test(second) || (isShorthand(second) && /[aeiou]/i.test(second)));
}

const INSTITUTIONS = new Set<Trade>(['government', 'payroll-tax', 'utility']);

/** Whether it is a known agency or utility, under a name that is more than one word that a person might have. */
const isInstitution = (name: string, { by, trade, trust }: Known) =>
  by === 'merchant' && trust === 1 && INSTITUTIONS.has(trade) && / |^[^aeiouy]+$/i.test(name);

/** `elsewhere` gives a payee's kind as the bookkeeper's other clients have it. */
export function identifier(elsewhere: (payee: string) => Trade | undefined, fitsOf: (trade: Trade) => Fits) {
  const byName = once((payee: string): Known | undefined => {
    const trade = elsewhere(payee);
    const known = knownByName(payee);
    // Only an account's name says what kind another client took it for, so a merchant's known kind is finer.
    const agrees = trade && known && fitsOf(known.trade).some(({ key }) => key === fitsOf(trade)[0]?.key);
    return trade && !agrees ? { trade, by: 'clients', trust: 1 } : known;
  });
  const wayOf = once((description: string) => {
    const { way, via, payee } = takeApart(description);
    return payee === null ? `#${via ? `via ${via}` : (way ?? description.toLowerCase())}` : undefined;
  });
  const nameless = ({ description }: Seen) => wayOf(description.replace(/\d+/g, '0000'));
  const payeeOf = once((vendor: string) => ({
    '-': `-${vendor.toLowerCase()}`,
    '+': `+${vendor.toLowerCase()}`,
    isPayroll: byName(vendor)?.trade === 'payroll',
  }));
  function whoOf(row: Seen): string {
    const sign = row.amount < 0 ? '-' : '+';
    if (row.payee_id === null) return sign + (nameless(row) ?? `#${row.vendor}`);
    const payee = payeeOf(row.vendor);
    return payee.isPayroll ? `${payee[sign]} ${payrollPart(row.description)}` : payee[sign];
  }
  const namesakes = new Map<string, boolean>();
  /** Money sent to a person called Wendy bought no burger, and that sent to Mark Barber no haircut. */
  function isNamesake({ vendor, description }: Seen): boolean {
    const known = byName(vendor);
    if (!known) return false;
    if (!namesakes.has(vendor))
      namesakes.set(
        vendor,
        (known.by !== 'name' || mayBeSurname(vendor)) &&
          !isInstitution(vendor, known) &&
          takeApart(description).way === 'person',
      );
    return namesakes.get(vendor)!;
  }
  function knownOf(row: Seen): Known | undefined {
    const named = row.payee_id === null || isNamesake(row) ? undefined : byName(row.vendor);
    if (named?.trade === 'payroll') return { ...named, trade: payrollPart(row.description) };
    const filed = named?.trust !== 1 && row.file_category ? tradeInFile(row.file_category) : undefined;
    if (filed) return { trade: filed, by: 'file', trust: 1 };
    if (named?.trust === 1) return named;
    const printed = tradeInPrint(row.description);
    if (printed) return { trade: printed, by: 'file', trust: 1 };
    if ((named?.by ?? 'name') !== 'name') return named;
    const purpose = MAY_SAY_MORE.test(row.description) && takeApart(row.description).purpose;
    // A form says less than a trade's own word does, except that it tells an electrician from a utility.
    const isOpen = !named || named.trust < 0.7 || named.trade === 'utility';
    const said = (purpose && tradeInWords(purpose)) || (isOpen && tradeOfForm(row.description));
    return said ? { trade: said, by: 'name', trust: 0.7 } : named;
  }

  /** The rows of each payee in each direction, the latest first. */
  function grouped(coded: Coded[]): Map<string, Coded[]> {
    const byWho = Map.groupBy(coded, whoOf);
    // A check that was given its payee afterwards still teaches about the next check, which has none yet.
    const named = [...byWho].flatMap(([who, rows]) => {
      const [{ description, vendor }] = rows as [Coded];
      const isGiven = who[1] !== '#' && !description.toLowerCase().includes(vendor.slice(0, 3).toLowerCase());
      return isGiven && nameless(rows[0]!) ? rows.filter(nameless) : [];
    });
    for (const [who, rows] of Map.groupBy(named, (row) => whoOf({ ...row, payee_id: null })))
      byWho.set(
        who,
        [...(byWho.get(who) ?? []), ...rows].sort((a, b) => b.date.localeCompare(a.date)),
      );
    return byWho;
  }
  return { whoOf, knownOf, grouped };
}
