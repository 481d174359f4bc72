import type { ToolItem, ToolOutput } from '../../contract/books.ts';

export type Invoice = ToolItem<'solo_invoices'>;
export type Draft = ToolOutput<'solo_get_invoice'>;
/** Empty until the business's details are set. */
export type Company = ToolOutput<'core_company_profile'>;
