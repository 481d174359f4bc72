/** The pages of a client's books. Named apart from `pages.ts`, so that a page can link to another without importing it. */
export type BooksView =
  | 'overview'
  | 'import'
  | 'review'
  | 'ask'
  | 'close'
  | 'reports'
  | 'export'
  | 'transactions'
  | 'accounts'
  | 'payees'
  | 'chart'
  | 'journal'
  | 'rules'
  | 'spending'
  | 'subscriptions'
  | 'invoices'
  | 'audit';
