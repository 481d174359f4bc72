import type { ToolInput } from '../../contract/books.ts';

/** Which rows Transactions opens on. Reports and exports take the days. */
export type RowFilter = Omit<ToolInput<'purch_transactions'>, 'limit' | 'offset'>;

export type Order = NonNullable<RowFilter['order']>;
