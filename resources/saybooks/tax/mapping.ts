// Where an account's figures go at the year's end: a line of Schedule C, and a box of a form 1099.
import { type Account, isProfitAndLoss } from '../ledger/accounts.ts';
import { chartOrder, type Placed } from '../ledger/chart-order.ts';
import { subtypeOf } from '../ledger/subtypes.ts';
import { folded } from '../registry/names.ts';
import type { Books } from '../store/books.ts';
import type { Payment } from './boxes.ts';
import type { TaxLine } from './lines.ts';

/** What the person chose. Null leaves it to the default. */
export interface Chosen {
  tax_line: TaxLine | 'none' | null;
  form_1099: Payment | 'none' | null;
}

/** `payment` is 'none' on the person's word, and undefined where neither they nor a name say anything. */
export type Mapped = Placed & Chosen & { line: Chosen['tax_line']; payment: Payment | 'none' | undefined };

/** The first that fits holds. A name that says nothing certain gets no line, and the report asks for one. */
const LINE_NAMES: [RegExp, TaxLine | null][] = [
  [/\b(personal|owners?|income tax(es)?|entertainment|charit\w+|donations?|penalt\w+|fines)\b/, null],
  [/\b(depreciation)\b/, 'depreciation'],
  [/\bmortgage interest\b/, 'mortgage_interest'],
  [/\b(vehicle|car|truck|auto) (loan )?interest\b/, 'vehicle_interest'],
  [/\binterest\b/, 'other_interest'],
  [/\b(legal|attorneys?|professional (services|fees)|accounting|bookkeeping|tax prep\w*)\b/, 'professional'],
  [/\b(tax(es)?|licen[cs]es?|permits?)\b/, 'taxes'],
  [/\b(pensions?|retirement|401 ?k)\b/, 'pensions'],
  [/\b(benefits|health insurance)\b/, 'benefits'],
  [/\b(equipment|vehicle|machinery) (rent(als?)?|lease|hire)\b/, 'equipment_rent'],
  [/\b(vehicles?|cars?|trucks?|auto|automobile|fuel|mileage|parking|tolls)\b/, 'vehicle'],
  [/\binsurance\b/, 'insurance'],
  [/\b(advertising|marketing|promotion)\b/, 'advertising'],
  [/\b((sub)?contractors?|contract labou?r|freelancers?)\b/, 'contract_labor'],
  [
    /\b(commissions?|factoring|property management|(merchant|processing|processor|platform|selling|marketplace|payroll) fees)\b/,
    'commissions',
  ],
  [/\b(payroll|wages|salaries)\b/, 'wages'],
  [/\b(rent|lease)\b/, 'rent'],
  [/\b(repairs?|maintenance|cleaning)\b/, 'repairs'],
  [/\b(office|postage|shipping|printing)\b/, 'office'],
  [/\b(supplies|materials|tools)\b/, 'supplies'],
  [/\bmeals?\b/, 'meals'],
  [/\b(travel|lodging|airfare)\b/, 'travel'],
  [/\b(utilities|(tele)?phone|internet|electricity)\b/, 'utilities'],
  [
    /\b(software|subscriptions?|dues|training|education|equipment|uniforms?|laundry|bank (fees|charges))\b/,
    'other',
  ],
];
const ROLE_LINES: Partial<Record<NonNullable<Account['role']>, TaxLine>> = {
  fees: 'other',
  subscriptions: 'other',
  interest: 'other_interest',
};

const PAYMENT_NAMES: [RegExp, Payment][] = [
  [/\b((sub)?contractors?|contract labou?r|freelancers?|professional (services|fees))\b/, 'services'],
  [/\b(legal (and )?(professional|accounting)|(professional|accounting) (and )?legal)\b/, 'services'],
  [/\b(legal|attorneys?|lawyers?)\b/, 'legal'],
  [/\b(rents?|rentals?|lease)\b/, 'rent'],
];

const byName = <Key>(names: [RegExp, Key][], { name }: Account) =>
  names.find(([words]) => words.test(folded(name)))?.[1];

function usualLine(account: Account): TaxLine | null | undefined {
  const subtype = subtypeOf(account);
  if (subtype === 'cost_of_goods') return 'cost_of_goods';
  if (subtype === 'other_income') return 'other_income';
  if (subtype === 'income')
    return account.contra || /\b(returns|refunds|allowances)\b/.test(folded(account.name))
      ? 'returns'
      : 'receipts';
  return (account.role && ROLE_LINES[account.role]) ?? byName(LINE_NAMES, account);
}

const usualPayment = (account: Account) =>
  account.type === 'expense' ? byName(PAYMENT_NAMES, account) : undefined;

/** Work may be paid for out of an expense, or built into an asset. */
export const mayNeedForm = (account: Account) =>
  account.type === 'expense' || (subtypeOf(account) === 'fixed_asset' && !account.contra);

/** The person's choice for an account or the nearest above it, else the default of the nearest that has one. */
export function mappedAccounts(books: Books): Mapped[] {
  return (chartOrder(books) as (Placed & Chosen)[])
    .filter((account) => isProfitAndLoss(account.type) || mayNeedForm(account))
    .map((account) => {
      const upwards = [account, ...account.above.toReversed()] as (Account & Chosen)[];
      const nearest = <Key>(chosen: (one: Chosen) => Key | null, usual: (one: Account) => Key | undefined) =>
        upwards.map(chosen).find(Boolean) ?? upwards.map(usual).find((key) => key !== undefined);
      return {
        ...account,
        line: isProfitAndLoss(account.type) ? (nearest((one) => one.tax_line, usualLine) ?? null) : null,
        payment: nearest((one) => one.form_1099, usualPayment),
      };
    });
}
