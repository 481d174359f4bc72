import type { ToolOutput } from '../../contract/books.ts';
import { formatMoney } from '../format/money.ts';

type Trend = ToolOutput<'gl_trend'>;

function Side({ title, items, currency }: { title: string; items: Trend['payable']; currency: string }) {
  const total = items.reduce((sum, { amount }) => sum + amount, 0);
  return (
    <section aria-label={title}>
      <header className="row">
        <h2 className="grow">{title}</h2>
        <strong className="figure">{formatMoney(total, currency)}</strong>
      </header>
      <ul>
        {items.length === 0 && <li className="quiet">Nothing.</li>}
        {items.map(({ account, amount }) => (
          <li key={account}>
            <span className="clip">{account}</span>
            <span className="figure">{formatMoney(amount, currency)}</span>
          </li>
        ))}
      </ul>
    </section>
  );
}

export const Owed = ({ receivable, payable, currency }: Trend) => (
  <div className="overview owed">
    <Side title="Owed to them" items={receivable} currency={currency} />
    <Side title="They owe" items={payable} currency={currency} />
  </div>
);
