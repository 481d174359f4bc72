import type { ReactNode } from 'react';
import { formatMoney } from '../format/money.ts';
import { formatDate } from '../format/time.ts';
import { count } from '../format/words.ts';
import { openRows } from '../shell/navigation.ts';
import { Scroller } from '../ui/scroller.tsx';
import type { QueueLine } from './queue.ts';

const MOST_SHOWN = 60;

/** What a decision on this line would code. */
export function VendorRows({
  space,
  line: { vendor, rows, count: all, currency, client_said },
  children,
}: {
  space: string;
  line: QueueLine;
  children: ReactNode;
}) {
  const shown = rows.slice(0, MOST_SHOWN);
  return (
    <aside className="vendor-rows" aria-label={`Rows of ${vendor}`}>
      <header className="row">
        <h2 className="clip grow">{vendor}</h2>
        <button className="text-link" onClick={() => openRows(space, { vendor })}>
          Code one by one
        </button>
      </header>
      {children}
      {client_said && <p className="client-said">The client said: “{client_said}”</p>}
      <Scroller>
        <ul>
          {shown.map(({ id, date, description, amount }) => (
            <li key={id}>
              <span>{formatDate(date)}</span>
              <span className={amount > 0 ? 'figure good' : 'figure'}>{formatMoney(amount, currency)}</span>
              <small>{description}</small>
            </li>
          ))}
          {all > shown.length && <li className="quiet">and {count(all - shown.length, 'more row')}</li>}
        </ul>
      </Scroller>
    </aside>
  );
}
