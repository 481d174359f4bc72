/** Which rows Transactions opens on, as arguments of `purch_transactions`. Reports and exports take the days. */
export interface RowFilter {
  q?: string;
  from?: string;
  to?: string;
  /** A bank or card account, by name or id. */
  account?: string;
  category?: string;
  vendor?: string;
  status?: string;
  source_id?: string;
  order?: string;
}
