import './books.css';
import { BookOpen } from 'lucide-react';
import { type ReactNode, useCallback } from 'react';
import { useLoaded } from '../bridge/use-loaded.ts';
import { formatMoney } from '../format/money.ts';
import { formatDate } from '../format/time.ts';
import { count } from '../format/words.ts';
import { Problem } from '../ui/problem.tsx';
import { isDebt } from './amounts.ts';
import { useBooksRevision } from './commits.ts';
import { NothingYet } from './nothing-yet.tsx';
import { type Figures, type Others, readOverview } from './read-overview.ts';
import { shownIssue } from './records.ts';

const INVOICE_STATES = { draft: 'Draft', paid: 'Paid', void: 'Void' };

function Part({ title, note, children }: { title: string; note?: string; children: ReactNode }) {
  return (
    <section aria-label={title}>
      <header className="row">
        <h2 className="grow">{title}</h2>
        <small>{note}</small>
      </header>
      <ul>{children}</ul>
    </section>
  );
}

function Accounts({ accounts }: Figures) {
  return (
    <Part title="Accounts">
      {accounts.map(({ id, name, kind, balance, currency, through, issues }) => {
        const owed = isDebt(kind) && balance < 0;
        return (
          <li key={id}>
            <span className="clip">{name}</span>
            <span className="figure">{formatMoney(owed ? -balance : balance, currency)}</span>
            <small>{through ? `Through ${formatDate(through)}` : 'No statement yet'}</small>
            <small className="figure">{owed && 'owed'}</small>
            {issues.map(({ text, brief }) => (
              <small key={text} className="warn wide">
                {shownIssue(brief)}
              </small>
            ))}
          </li>
        );
      })}
    </Part>
  );
}

function Spending({ spending: { by_category, by_currency } }: Figures) {
  const total = by_currency.map(({ amount, currency }) => formatMoney(amount, currency)).join(' and ');
  const largest = (currency: string) => by_category.find((line) => line.currency === currency)?.amount ?? 0;
  return (
    <Part title="Spending" note={total && `${total} in all`}>
      {by_category.length === 0 && <li className="quiet">It is counted once rows have categories.</li>}
      {by_category.map(({ category, amount, currency }) => (
        <li key={category + currency}>
          <span className="clip">{category}</span>
          <span className="figure">{formatMoney(amount, currency)}</span>
          {amount > 0 && (
            <span className="bar wide" style={{ width: `${(amount / largest(currency)) * 100}%` }} />
          )}
        </li>
      ))}
    </Part>
  );
}

function LatestRows({ rows }: Figures) {
  const note = `${count(rows.count, 'row')}, ${rows.unreviewed ? rows.unreviewed.toLocaleString() : 'none'} to review`;
  return (
    <Part title="Latest rows" note={note}>
      {rows.items.map(({ id, date, description, status, category, amount, currency }) => (
        <li key={id}>
          <span className="clip" title={description}>
            {description}
          </span>
          <span className={amount > 0 ? 'figure good' : 'figure'}>{formatMoney(amount, currency)}</span>
          <small className="clip wide">
            {formatDate(date)} ·{' '}
            {status === 'unreviewed' ? <span className="warn">To review</span> : category}
          </small>
        </li>
      ))}
    </Part>
  );
}

function LatestInvoices({ invoices }: Others) {
  return (
    <Part title="Latest invoices" note={count(invoices.count, 'invoice')}>
      {invoices.items.map(({ id, number, customer, status, total, open, currency }) => (
        <li key={id}>
          <span className="clip">{customer}</span>
          <span className="figure">{formatMoney(total, currency)}</span>
          <small className="clip wide">
            {number && `${number} · `}
            {status === 'issued' ? `${formatMoney(open, currency)} open` : INVOICE_STATES[status]}
          </small>
        </li>
      ))}
    </Part>
  );
}

function LatestEntries({ entries }: Others) {
  return (
    <Part title="Latest journal entries" note={`${entries.count.toLocaleString()} in all`}>
      {entries.items.map(({ id, date, memo }) => (
        <li key={id}>
          <span className="clip">{memo}</span>
          <small>{formatDate(date)}</small>
        </li>
      ))}
    </Part>
  );
}

/** The state of the books, read again after every commit. */
export function Overview({ space }: { space: string }) {
  const load = useCallback(() => readOverview(space), [space]);
  const { value: figures, problem } = useLoaded(load, useBooksRevision(space));
  if (!figures) return <Problem text={problem} />;
  const { others } = figures;
  if (others?.invoices.count === 0 && others.entries.count === 0)
    return (
      <NothingYet
        space={space}
        icon={BookOpen}
        title="Nothing here yet"
        about="Drop statements on this window, and their accounts and rows appear here."
      />
    );
  return (
    <div className="overview">
      {!others ? (
        <>
          <Accounts {...figures} />
          <Spending {...figures} />
          <LatestRows {...figures} />
        </>
      ) : (
        <>
          {others.invoices.count > 0 && <LatestInvoices {...others} />}
          {others.entries.count > 0 && <LatestEntries {...others} />}
        </>
      )}
    </div>
  );
}
