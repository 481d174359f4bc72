// A small model knows what kind of business a vendor is far better than where that belongs in a chart, so code takes the second step.
import { folded } from '../registry/names.ts';
import type { Categories, Category } from './categories.ts';

/** Words for a kind of business, and its account in the business chart and then the household one. The first that fits wins. */
const TRADES: [words: string, ...accounts: string[]][] = [
  ['insurance|insurer', 'Insurance'],
  ['advertising|ads?|marketing', 'Advertising'],
  ['payroll', 'Payroll'],
  ['pets?|vet|veterinary', 'Pets'],
  ['grocery|groceries|supermarket|organic food', 'Groceries'],
  [
    'restaurant|cafe|coffee|bakery|diner|dining|bar|pub|fast food|food delivery|meal|pizza|burger|sandwich|burrito|taco|sushi|chicken|donut|doughnut|ice cream',
    'Meals',
    'Dining',
  ],
  [
    'airlines?|flight|airfare|hotel|motel|lodging|accommodation|vacation|car rental|rental car|travel',
    'Travel',
  ],
  ['taxi|ride|rideshare|ridesharing|train|rail|bus|transit', 'Travel', 'Transport'],
  ['electric|electricity|utility|utilities|natural gas|water|waste|trash', 'Utilities'],
  [
    'gas|gasoline|petrol|fuel|parking|toll|oil change|car wash|tire|tyre|auto|automotive',
    'Vehicle',
    'Transport',
  ],
  ['pharmacy|drugstore|medicine|medication|doctor|dental|dentist|clinic|gym|fitness', 'Health'],
  ['course|education|training|learning|book|bookstore', 'Training', 'Children and education'],
  [
    'streaming|software|saas|cloud|hosting|domain|news|newspaper',
    'Software and subscriptions',
    'Subscriptions',
  ],
  ['cinema|movie|theater|theatre|concert', 'Entertainment'],
  ['shipping|postage|postal|courier|parcel|freight', 'Shipping'],
  [
    'wireless|telecom|telecommunication|broadband|internet|cellular|(phone|mobile) (service|plan|carrier)',
    'Phone and internet',
  ],
  ['office supplies|stationery|printing', 'Office supplies'],
  ['home improvement|hardware store|building (supplies|material)|paint', 'Repairs', 'Home'],
  ['furniture', 'Equipment', 'Home'],
  ['electronic|computer|camera', 'Equipment', 'Shopping'],
  ['coworking|office space|self storage|storage unit', 'Rent'],
  ['freelance|freelancer|freelancing', 'Contractors'],
  ['legal|lawyer', 'Professional services'],
];

const PATTERNS = TRADES.map(([words, ...accounts]) => ({
  fits: new RegExp(`\\b(${words})(e?s)?\\b`),
  accounts,
}));
const KNOWN = new Set(TRADES.flatMap(([, ...accounts]) => accounts));

/**
 * The account for this kind of `business`. The model's own choice stands where the words fit it too, where they
 * fit nothing, and where it is an account that no trade names, such as one that the person added.
 */
export function byTrade(categories: Categories, business: string, chosen: Category): Category {
  const names = PATTERNS.filter(({ fits }) => fits.test(folded(business))).flatMap(
    ({ accounts }) => accounts,
  );
  if (names.includes(chosen.name) || !KNOWN.has(chosen.name)) return chosen;
  return names.flatMap((name) => categories.offered.filter((one) => one.name === name))[0] ?? chosen;
}
