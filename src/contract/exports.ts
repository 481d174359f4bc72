// What the bundled books can write out.

export const REPORTS = [
  'profit-and-loss',
  'balance-sheet',
  'trial-balance',
  'general-ledger',
  'spending',
  'reconciliation',
  'ask-client',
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
  'archive',
] as const;
export type ExportFormat = (typeof EXPORT_FORMATS)[number];
