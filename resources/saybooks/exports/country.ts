// What QuickBooks and Xero expect of a file depends on the country that the organisation was set up in.
import { clientOf } from '../client/client.ts';
import type { Books } from '../store/books.ts';
import { homeCurrency } from '../store/settings.ts';

/** Xero's names for its rate of no tax, and for its own account of sales tax. */
const XERO_NAMES: Record<string, [noTax: string, salesTax: string]> = {
  GB: ['No VAT', 'VAT'],
  AU: ['BAS Excluded', 'GST'],
  NZ: ['No GST', 'GST'],
};

export function customsOf(books: Books) {
  // The first two letters of a currency's code are its country's.
  const country = clientOf(books).country ?? homeCurrency(books).slice(0, 2);
  const [noTax, salesTax] = XERO_NAMES[country] ?? ['Tax Exempt', 'Sales Tax'];
  return { monthFirst: country === 'US', noTax, salesTax };
}
