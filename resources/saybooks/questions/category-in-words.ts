// The categories that a client's own words point to. It is a guess, which only ever fills a proposal.
import { add, topThree, type Votes } from '../coding/history.ts';
import { tradesInWords } from '../coding/trade-words.ts';
import type { Trade } from '../coding/trades.ts';
import { folded } from '../registry/names.ts';
import type { Categories, Category } from '../review/categories.ts';
import type { Told } from './said.ts';

/** What people say that they bought, where a trade's own words say what a seller is called. These are model-labelled. */
const BOUGHT: Partial<Record<Trade, string>> = {
  restaurant: 'lunch dinner breakfast brunch drinks snacks',
  car: 'van vehicle',
  ride: 'fare',
  travel: 'trip airfare plane',
  hardware: 'materials screws drill',
  repairs: 'fix fixed fixing broken leak',
  office: 'pens envelopes',
  electronics: 'laptop monitor tablet keyboard',
  furniture: 'desk chair shelves',
  clothes: 'boots shirts',
  shipping: 'stamps mailing',
  advertising: 'flyers advert sponsorship logo',
  training: 'class workshop',
  professional: 'advice',
  freelance: 'helper helped labor labour hired designer sub',
};
const BOUGHT_WORDS = Object.entries(BOUGHT).map(
  ([trade, words]) => [trade as Trade, words.split(' ')] as const,
);

/** How far each counts. A proposal needs `ENOUGH`. */
const WEIGHT = { earlier: 6, wholeName: 4, ownMoney: 4, trade: 2, inName: 1.5, inAbout: 1.25 };
const ENOUGH = 1;

const OWN_MONEY =
  /\b(personal|private|my (own )?(money|savings|funds|house|home|holiday|vacation)|myself|by (mistake|accident)|wrong card)\b/;
/** A denial lasts to the end of its clause. */
const DENIED =
  /\b(not|no|never|nothing|(is|was|were|do|did|does|ca|wo)n['’]?t)\b.*?(?=[.,;:!?\n–—]| - |\bbut\b|$)/gi;
const EMPTY = new Set(
  'the and for was were this that these those our from with its she her his they them their who had has have one some all paid pay pays payment bought got money business company other general new out just also same takes puts'.split(
    ' ',
  ),
);

const stemsOf = (text: string) =>
  new Set(
    folded(text)
      .split(' ')
      .flatMap((word) =>
        word.length < 3 || EMPTY.has(word) || /\d/.test(word) ? [] : word.replace(/s$/, '').slice(0, 7),
      ),
  );

interface Sources {
  categories: Categories;
  told: Told[];
  /** Where this client would put a payee of that trade. */
  ofTrade: (trade: Trade) => Category | undefined;
}

/** Up to three, the likeliest first, with why the first is. */
export function categoriesInWords(said: string, row: { id: number; amount: number }, sources: Sources) {
  const { categories, told, ofTrade } = sources;
  const isOut = row.amount < 0;
  const plain = folded(said.replace(DENIED, ' '));
  const stems = stemsOf(plain);
  const open = categories.offered.filter(
    ({ account: { role, kind, type }, elsewhere }) =>
      !elsewhere &&
      !kind &&
      !['ask', 'ignored', 'transit'].includes(role ?? '') &&
      !(isOut && type === 'income'),
  );
  const votes: Votes = new Map();

  const earlier = new Map<string, number>();
  for (const { text, txn_id, amount, category_id } of told) {
    const name = open.find(({ account }) => account.id === category_id)?.name;
    if (!name || txn_id === row.id || amount < 0 !== isOut) continue;
    const theirs = stemsOf(text.replace(DENIED, ' '));
    const likeness = theirs.intersection(stems).size / Math.sqrt(theirs.size * stems.size || 1);
    if (likeness >= 0.5) earlier.set(name, Math.max(likeness, earlier.get(name) ?? 0));
  }
  for (const [name, likeness] of earlier) add(votes, name, WEIGHT.earlier * likeness);

  // Money that comes in belongs in an expense only if it is given back.
  const isSpending = isOut || /\b(refund|return|reimburs)/.test(plain);
  for (const { name, account } of open.filter((one) => isSpending || one.account.type !== 'expense')) {
    const named = stemsOf(name);
    const shared = named.intersection(stems).size;
    if (shared > 0)
      add(votes, name, shared === named.size ? WEIGHT.wholeName : (WEIGHT.inName * shared) / named.size);
    const isSaid = (use: Set<string>) => use.size > 0 && use.intersection(stems).size * 2 >= use.size;
    if (account.about.split(',').map(stemsOf).some(isSaid)) add(votes, name, WEIGHT.inAbout);
  }
  const owners = open.find(({ account }) => account.type === 'equity' && Boolean(account.contra) === isOut);
  if (owners && OWN_MONEY.test(plain)) add(votes, owners.name, WEIGHT.ownMoney);

  const words = new Set(plain.split(' ').flatMap((word) => [word, word.replace(/s$/, '')]));
  const bought = BOUGHT_WORDS.flatMap(([trade, some]) => (some.some((word) => words.has(word)) ? trade : []));
  for (const trade of isSpending ? new Set([...bought, ...tradesInWords(plain)]) : []) {
    const category = ofTrade(trade);
    if (category) add(votes, category.name, WEIGHT.trade);
  }

  const names = topThree(votes).filter((name) => votes.get(name)! >= ENOUGH);
  return {
    found: names.map((name) => open.find((one) => one.name === name)!),
    why: earlier.has(names[0] ?? '') ? 'Like an earlier answer' : 'From the client’s words',
  };
}
