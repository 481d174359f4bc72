// Who the client is. The country is the company profile's where that has one, so that invoices and reports agree.
import { companyOf } from '../invoices/company.ts';
import type { Basis } from '../ledger/postings.ts';
import { fiscalStartMonth } from '../reports/scope.ts';
import type { Books } from '../store/books.ts';
import { setting } from '../store/settings.ts';

export const ENTITIES = [
  'sole_proprietor',
  'single_member_llc',
  'partnership',
  's_corporation',
  'corporation',
  'nonprofit',
  'household',
] as const;
export type Entity = (typeof ENTITIES)[number];

/** The country and the kind of entity are null until someone has said. */
export const clientOf = (books: Books) => ({
  country: companyOf(books)?.country ?? setting(books, 'country') ?? null,
  entity: (setting(books, 'entity') ??
    (setting(books, 'chart') === 'household' ? 'household' : null)) as Entity | null,
  basis: (setting(books, 'basis') ?? 'accrual') as Basis,
  fiscal_year_start_month: fiscalStartMonth(books),
  archived: setting(books, 'archived') === 'true',
});
