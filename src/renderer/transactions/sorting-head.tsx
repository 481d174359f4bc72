import { ChevronDown, ChevronUp } from 'lucide-react';
import type { Order } from '../books/row-filter.ts';

/** The books' orders for each column. The first click gives the first. */
const ORDERS = {
  Date: { newest: 'descending', oldest: 'ascending' },
  Vendor: { 'a-z': 'ascending', 'z-a': 'descending' },
  Amount: { lowest: 'ascending', highest: 'descending' },
} as const;

interface Props {
  title: keyof typeof ORDERS;
  order: Order | undefined;
  onOrder: (order: Order) => void;
}

export function SortingHead({ title, order = 'newest', onOrder }: Props) {
  const ways: Partial<Record<Order, 'ascending' | 'descending'>> = ORDERS[title];
  const [first, second] = Object.keys(ways) as [Order, Order];
  const way = ways[order];
  return (
    <th className={title === 'Amount' ? 'figure' : undefined} aria-sort={way}>
      <button className="sorting" onClick={() => onOrder(order === first ? second : first)}>
        {title} {way && (way === 'ascending' ? <ChevronUp /> : <ChevronDown />)}
      </button>
    </th>
  );
}
