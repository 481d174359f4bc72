import { Bar, BarChart, ReferenceLine, Tooltip, XAxis } from 'recharts';
import type { ToolOutput } from '../../contract/books.ts';
import { periodName } from '../../contract/step-words.ts';
import { formatMoney } from '../format/money.ts';
import { dayFormat } from '../format/time.ts';
import { count } from '../format/words.ts';

type Props = ToolOutput<'gl_trend'>;
type Figure = 'income' | 'profit' | 'cash';

const shortMonth = dayFormat({ month: 'short' });

function Chart({ title, figure, months, currency }: Props & { title: string; figure: Figure }) {
  const total = figure === 'cash' ? months.at(-1)!.cash : months.reduce((sum, one) => sum + one[figure], 0);
  const data = months.map((one) => ({
    ...one,
    fill: one[figure] < 0 ? 'var(--bad-fill)' : 'var(--accent-fill)',
  }));
  return (
    <section aria-label={title}>
      <h2 className="quiet">{title}</h2>
      <p className="total clip">{formatMoney(total, currency)}</p>
      <BarChart
        responsive
        width="100%"
        height={112}
        data={data}
        margin={{ top: 6, right: 4, bottom: 0, left: 4 }}
        title={`${title} by month`}
      >
        <XAxis
          dataKey="month"
          height={20}
          interval="equidistantPreserveEnd"
          tickFormatter={shortMonth}
          tickLine={false}
          axisLine={false}
          tick={{ fill: 'var(--quiet)', fontSize: 11 }}
        />
        <ReferenceLine y={0} stroke="var(--edge)" />
        <Tooltip
          isAnimationActive={false}
          cursor={{ fill: 'var(--hover)' }}
          wrapperStyle={{ zIndex: 4 }}
          contentStyle={{ background: 'var(--raised)', borderColor: 'var(--edge)', borderRadius: 8 }}
          itemStyle={{ color: 'var(--ink)', padding: 0 }}
          labelFormatter={(month) => periodName(month as string)}
          formatter={(minor) => formatMoney(Number(minor), currency)}
        />
        <Bar name={title} dataKey={figure} maxBarSize={28} radius={2} isAnimationActive={false} />
      </BarChart>
    </section>
  );
}

export function Trend(trend: Props) {
  const { months, basis, unreviewed, other_currencies: others } = trend;
  const span = [...new Set([months[0]!, months.at(-1)!])].map(({ month }) => periodName(month)).join(' to ');
  return (
    <div className="trend">
      <Chart {...trend} title="Income" figure="income" />
      <Chart {...trend} title="Profit" figure="profit" />
      <Chart {...trend} title="Cash" figure="cash" />
      <small>
        {span}, on the {basis} basis. Cash is at each month’s end.{' '}
        {unreviewed > 0 && (
          <span className="warn">
            Income and profit leave out {count(unreviewed, 'row')} still to review.{' '}
          </span>
        )}
        {others && <span className="warn">Amounts in {others.join(', ')} are left out.</span>}
      </small>
    </div>
  );
}
