// What the bundled books can write out.

export const REPORTS = [
  'profit-and-loss',
  'balance-sheet',
  'trial-balance',
  'general-ledger',
  'spending',
  'reconciliation',
  'ask-client',
  'profit-compared',
  'cash-flow',
  'receivables-aging',
  'payables-aging',
  'by-payee',
  'by-customer',
  'sales-tax',
  'tax-lines',
  '1099',
] as const;
export type ReportName = (typeof REPORTS)[number];

export const EXPORT_FORMATS = [
  'hledger',
  'ofx',
  'csv',
  'quickbooks-chart',
  'quickbooks-journal',
  'quickbooks-bank',
  'xero-chart',
  'xero-journal',
  'xero-bank',
  ...REPORTS,
  'package',
  'archive',
] as const;
export type ExportFormat = (typeof EXPORT_FORMATS)[number];
