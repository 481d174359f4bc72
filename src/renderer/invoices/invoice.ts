import type { ToolItem, ToolOutput } from '../../contract/books.ts';
import type { Writer } from '../books/use-write.tsx';

export type Invoice = ToolItem<'solo_invoices'>;
export type Payment = ToolItem<'solo_payments'>;
export type Draft = ToolOutput<'solo_get_invoice'>;
/** Empty until the business's details are set. */
export type Company = ToolOutput<'core_company_profile'>;

export interface FormProps {
  submit: Writer['submit'];
  onClose: () => void;
}

export interface ViewProps {
  space: string;
  submit: Writer['submit'];
}
