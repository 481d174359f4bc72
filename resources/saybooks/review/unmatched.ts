// What the person has said that a row is not. It is then neither proposed nor doubted again.
import type { Books } from '../store/books.ts';

/** Each of `others` is a kind and a number, such as "invoice 12" or "txn 7". */
export function keepApart(books: Books, rowId: number, others: string[]): void {
  for (const other of others)
    books.run('INSERT OR IGNORE INTO unmatched (txn_id, other) VALUES (?, ?)', rowId, other);
}

export function keptApart(books: Books): (rowId: number, other: string) => boolean {
  const said = Map.groupBy(
    books.all<{ txn_id: number; other: string }>('SELECT txn_id, other FROM unmatched'),
    ({ txn_id }) => txn_id,
  );
  return (rowId, other) => said.get(rowId)?.some((one) => one.other === other) ?? false;
}

/** What was said of a row holds for the one that takes its place. */
export function carryApart(books: Books, fromId: number, toId: number): void {
  books.run('UPDATE OR IGNORE unmatched SET txn_id = ? WHERE txn_id = ?', toId, fromId);
  books.run('UPDATE OR IGNORE unmatched SET other = ? WHERE other = ?', `txn ${toId}`, `txn ${fromId}`);
}

export function rowsApart(books: Books): (a: { id: number }, b: { id: number }) => boolean {
  const isApart = keptApart(books);
  return (a, b) => isApart(a.id, `txn ${b.id}`) || isApart(b.id, `txn ${a.id}`);
}
