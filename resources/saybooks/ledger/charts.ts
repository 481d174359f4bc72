// What new books start from. The few words on each account are what a model chooses by.
import type { Books } from '../store/books.ts';
import { setSetting } from '../store/settings.ts';
import type { AccountType, Role } from './accounts.ts';
import { type Subtype, typeOf } from './subtypes.ts';

type Seed = [name: string, about: string, role?: Role | null, subtype?: Subtype, contra?: 1];
type Seeds = Partial<Record<AccountType, Seed[]>>;

const BUSINESS: Seeds = {
  expense: [
    ['Advertising', 'ads, marketing, promotion'],
    ['Contractors', 'freelancers, subcontractors'],
    ['Cost of goods', 'stock and materials for resale', null, 'cost_of_goods'],
    ['Entertainment', 'cinema, events, tickets'],
    ['Equipment', 'computers, electronics, tools, furniture'],
    ['Groceries', 'supermarkets, food stores'],
    ['Health', 'pharmacies, doctors, fitness'],
    ['Insurance', 'insurance premiums'],
    ['Meals', 'restaurants, cafes, coffee, food delivery'],
    ['Office supplies', 'stationery, printing, general online shopping'],
    ['Payroll', 'wages, payroll services'],
    ['Phone and internet', 'mobile, broadband'],
    ['Professional services', 'lawyers, accountants, consultants'],
    ['Rent', 'office, coworking, storage'],
    ['Repairs', 'maintenance, cleaning, hardware stores'],
    ['Shipping', 'postage, couriers'],
    ['Software and subscriptions', 'apps, cloud, hosting, streaming, memberships', 'subscriptions'],
    ['Taxes and licences', 'business taxes, permits'],
    ['Training', 'courses, books, conferences'],
    ['Travel', 'flights, hotels, trains, taxis, rides'],
    ['Utilities', 'electricity, gas, water'],
    ['Vehicle', 'fuel stations, parking, tolls, car repairs'],
    ['Depreciation', 'wear on fixed assets'],
  ],
  income: [['Sales', 'money from customers, payouts', 'sales']],
  asset: [['Fixed assets', 'vehicles, machinery, property', null, 'fixed_asset']],
  equity: [
    ["Owner's draw", 'money the owner takes, personal spending', null, 'equity', 1],
    ["Owner's contribution", 'money the owner puts in'],
  ],
};

const HOUSEHOLD: Seeds = {
  expense: [
    ['Groceries', 'supermarkets, food stores'],
    ['Dining', 'restaurants, cafes, coffee, food delivery'],
    ['Housing', 'rent, property charges'],
    ['Utilities', 'electricity, gas, water'],
    ['Phone and internet', 'mobile, broadband'],
    ['Transport', 'fuel stations, parking, transit, taxis, rides'],
    ['Travel', 'flights, hotels, holidays'],
    ['Shopping', 'clothes, electronics, general online shopping'],
    ['Home', 'furniture, repairs, hardware stores, garden'],
    ['Health', 'pharmacies, doctors, fitness'],
    ['Personal care', 'hair, beauty, laundry'],
    ['Entertainment', 'cinema, events, games, hobbies'],
    ['Subscriptions', 'streaming, apps, news, memberships', 'subscriptions'],
    ['Insurance', 'insurance premiums'],
    ['Children and education', 'childcare, school, courses, books'],
    ['Pets', 'pet food, vets'],
    ['Gifts and charity', 'presents, donations'],
    ['Taxes', 'income and property tax'],
  ],
  income: [
    ['Salary', 'pay from an employer'],
    ['Freelance income', 'money from customers', 'sales'],
  ],
  asset: [['Investments', 'brokerage, pension', null, 'other_asset']],
  equity: [
    ["Owner's draw", 'money taken out of these books', null, 'equity', 1],
    ["Owner's contribution", 'own money put into these books'],
  ],
};

const SHARED: Seeds = {
  expense: [
    ['Bank fees', 'bank, card and processing fees', 'fees'],
    ['Interest charged', 'interest on cards and loans', 'interest'],
    // An asset, by its kind. It stands here so that every account has the id that it has in older books.
    ['Ask client', 'not sure; to be asked', 'ask', 'suspense'],
  ],
  income: [
    ['Interest earned', 'interest from a bank', 'interest-earned', 'other_income'],
    ['Other income', 'rewards, grants, other money earned', 'other-income', 'other_income'],
  ],
  asset: [
    ['Cash', 'cash withdrawn or in hand', null, 'cash'],
    ['In transit', 'transfer between own accounts', 'transit', 'clearing'],
    ['Accounts receivable', 'issued invoices not yet paid', 'receivable', 'receivable'],
    ['Undeposited funds', 'recorded payments not yet on a statement', 'undeposited', 'clearing'],
    ['Uncategorised', 'rows not yet reviewed', 'uncategorised', 'suspense'],
  ],
  liability: [
    ['Loans', 'money borrowed, principal repaid', null, 'long_term_debt'],
    ['Sales tax payable', 'sales tax or VAT collected', 'tax'],
    ['Customer deposits', 'payments not yet applied to an invoice', 'prepaid'],
  ],
  equity: [
    ['Opening balances', 'what the accounts held at the start', 'opening'],
    ['Ignored', 'rows set aside from every report of income or spending', 'ignored'],
  ],
};

const CHARTS = { business: BUSINESS, household: HOUSEHOLD };
export type Chart = keyof typeof CHARTS;

export const isChart = (name: string): name is Chart => Object.hasOwn(CHARTS, name);

export function seedChart(books: Books, chart: Chart): void {
  setSetting(books, 'chart', chart);
  for (const type of ['expense', 'income', 'asset', 'liability', 'equity'] as const) {
    for (const [name, about, role, subtype, contra] of [
      ...(CHARTS[chart][type] ?? []),
      ...(SHARED[type] ?? []),
    ]) {
      books.insert('account', { name, type: subtype ? typeOf(subtype) : type, about, role, subtype, contra });
    }
  }
}
