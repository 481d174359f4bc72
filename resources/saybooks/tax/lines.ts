// The lines of Schedule C. An account stores a key, since the numbers move from year to year.

type Part = 'receipts' | 'returns' | 'goods' | 'other_income' | 'expenses';

/** In the form's order. */
export const TAX_LINES = {
  receipts: ['1', 'Gross receipts or sales', 'receipts'],
  returns: ['2', 'Returns and allowances', 'returns'],
  cost_of_goods: ['4', 'Cost of goods sold', 'goods'],
  other_income: ['6', 'Other income', 'other_income'],
  advertising: ['8', 'Advertising', 'expenses'],
  vehicle: ['9', 'Car and truck expenses', 'expenses'],
  commissions: ['10', 'Commissions and fees', 'expenses'],
  contract_labor: ['11', 'Contract labor', 'expenses'],
  depreciation: ['13', 'Depreciation', 'expenses'],
  benefits: ['14', 'Employee benefit programs', 'expenses'],
  insurance: ['15', 'Insurance', 'expenses'],
  mortgage_interest: ['16a', 'Mortgage interest', 'expenses'],
  vehicle_interest: ['16b', 'Vehicle loan interest', 'expenses'],
  other_interest: ['16c', 'Other interest', 'expenses'],
  professional: ['17', 'Legal and professional services', 'expenses'],
  office: ['18', 'Office expense', 'expenses'],
  pensions: ['19', 'Pension and profit-sharing plans', 'expenses'],
  equipment_rent: ['20a', 'Rent of vehicles and equipment', 'expenses'],
  rent: ['20b', 'Rent of other property', 'expenses'],
  repairs: ['21', 'Repairs and maintenance', 'expenses'],
  supplies: ['22', 'Supplies', 'expenses'],
  taxes: ['23', 'Taxes and licenses', 'expenses'],
  travel: ['24a', 'Travel', 'expenses'],
  meals: ['24b', 'Meals', 'expenses'],
  utilities: ['25', 'Utilities', 'expenses'],
  wages: ['26', 'Wages', 'expenses'],
  other: ['27b', 'Other expenses', 'expenses'],
} as const satisfies Record<string, [number: string, title: string, part: Part]>;

export type TaxLine = keyof typeof TAX_LINES;
export const TAX_LINE_KEYS = Object.keys(TAX_LINES) as TaxLine[];

/** Before 2026 the interest on a vehicle's loan had no line of its own. */
export const lineIn = (line: TaxLine, year: number): TaxLine =>
  line === 'vehicle_interest' && year < 2026 ? 'other_interest' : line;

export function numberOf(line: TaxLine, year: number): string {
  if (line === 'other_interest' && year < 2026) return '16b';
  return line === 'other' && year < 2025 ? '27a' : TAX_LINES[line][0];
}
