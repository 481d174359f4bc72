// A small model knows what kind of business a vendor is far better than where that belongs in a chart, so code
// takes the second step.
import { folded } from '../registry/names.ts';
import type { Categories, Category } from './categories.ts';

/** Words for a kind of business, and its account in the business chart and then the household one. Earlier lines win. */
const TRADES: [words: string, ...accounts: string[]][] = [
  ['insurance|insurer', 'Insurance'],
  ['advertising|ad|marketing|social media', 'Advertising'],
  ['payroll', 'Payroll'],
  ['pet|vet|veterinary', 'Pets'],
  ['grocery|groceries|supermarket|organic food|food (store|market)|warehouse|wholesale', 'Groceries'],
  [
    'restaurant|cafe|coffee|coffeehouse|bakery|diner|dining|bar|pub|tavern|grill|bistro|brewery|catering',
    'Meals',
    'Dining',
  ],
  ['food|meal|pizza|pizzeria|burger|sandwich|sushi|donut|doughnut|ice cream', 'Meals', 'Dining'],
  [
    'airline|flight|airfare|hotel|motel|inn|resort|lodging|accommodation|hospitality|vacation|travel',
    'Travel',
  ],
  ['(car|home|vehicle) rental|rental car|home sharing', 'Travel'],
  [
    'taxi|ride|rideshare|ridesharing|train|rail|railway|railroad|bus|transit|transportation',
    'Travel',
    'Transport',
  ],
  ['electric|electricity|utility|utilities|natural gas|water|waste|trash', 'Utilities'],
  [
    'gas|gasoline|petrol|petro|petroleum|oil|fuel|parking|toll|car|tire|tyre|auto|automotive',
    'Vehicle',
    'Transport',
  ],
  [
    'pharmacy|drugstore|drug|medical|health|healthcare|doctor|dental|dentist|optical|optician|eyewear|clinic|gym|fitness',
    'Health',
  ],
  ['course|education|training|learning|book|bookstore', 'Training', 'Children and education'],
  ['coworking|co working|workspace|office space|self storage|storage (unit|facility)', 'Rent'],
  ['freelance|freelancer|freelancing', 'Contractors'],
  [
    'streaming|software|saas|cloud|hosting|domain|news|newspaper',
    'Software and subscriptions',
    'Subscriptions',
  ],
  ['cinema|movie|theater|theatre|concert|ticket|ticketing|game|gaming', 'Entertainment'],
  ['shipping|postage|postal|post office|courier|parcel|package|freight|logistics', 'Shipping'],
  [
    'wireless|telecom|telecommunication|broadband|internet|cellular|cable|phone|mobile (network|carrier)',
    'Phone and internet',
  ],
  ['office (supply|supplies)|stationery|printing', 'Office supplies'],
  ['home improvement|hardware|building (supplies|material)|paint|plumbing|cleaning', 'Repairs', 'Home'],
  ['furniture', 'Equipment', 'Home'],
  ['electronic|computer|camera|tool store', 'Equipment', 'Shopping'],
  ['legal|law|lawyer|consulting', 'Professional services'],
  [
    '(online|discount|general|department) (retail|retailer|store|shopping|marketplace)|e commerce|retail chain|^(a )?retail(er)?$',
    'Office supplies',
    'Shopping',
  ],
  [
    'app|platform|subscription|digital|conferencing|collaboration|messaging|web|website|code|developer|tech|technology',
    'Software and subscriptions',
    'Subscriptions',
  ],
];

const PATTERNS = TRADES.map(([words, ...accounts]) => ({
  fits: new RegExp(`\\b(${words})(e?s)?\\b`),
  accounts,
}));

/** Words that any business might be described by. */
const EMPTY = /^(and|for|the|service|store|shop|compan|busines|online|general|provider|money)/;

const stems = (text: string) =>
  folded(text)
    .split(' ')
    .flatMap((word) => (word.length < 3 || EMPTY.test(word) ? [] : word.replace(/s$/, '').slice(0, 6)));

/**
 * The account for this kind of `business`, or failing that for a trade in the vendor's name. The model's own choice stands where it is one of that trade's accounts, or
 * where the trade has none and the words fit the account's own. Otherwise the person is asked: a wrong guess is worse.
 */
export function byTrade(categories: Categories, business: string, chosen: Category, vendor = ''): Category {
  const accountsFor = (words: string) =>
    PATTERNS.filter(({ fits }) => fits.test(folded(words)))
      .flatMap(({ accounts }) => accounts)
      .flatMap((name) => categories.offered.filter((one) => one.name === name));
  const fitting = [business, vendor].map(accountsFor).find((found) => found.length > 0) ?? [];
  const [first] = fitting;
  if (first) return fitting.some(({ name }) => name === chosen.name) ? chosen : first;
  const own = stems(`${chosen.name} ${chosen.account.about}`);
  return stems(business).some((stem) => own.includes(stem)) ? chosen : categories.forRole('ask');
}
