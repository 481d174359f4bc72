import { Bar, BarChart, CartesianGrid, Tooltip, XAxis, YAxis } from 'recharts';
import { decimalsOf, formatMoney } from '../format/money.ts';
import type { Report } from '../reports/report.ts';

const COLOURS = ['#3b7ddd', '#e8923a', '#3aa675', '#b065cf', '#d95f6c', '#35aec2'];
const OTHERS = '#9a9aa3';
const AXIS = { tickLine: false, axisLine: false, tick: { fill: 'var(--quiet)', fontSize: 11 } };

/** The largest categories, then the rest as one. Each has its figure for every month, and its total. */
function seriesOf({ lines, columns }: Report) {
  const categories = lines.filter(({ style }) => style === 'item');
  const together = (name: string, colour: string, some: Report['lines']) => {
    const figures = columns
      .slice(1)
      .map((_, index) => some.reduce((sum, { cells }) => sum + Number(cells[index + 1]), 0));
    return { name, colour, figures, total: figures.at(-1) ?? 0 };
  };
  const rest = categories.slice(COLOURS.length);
  return [
    ...categories
      .slice(0, COLOURS.length)
      .map((line, index) => together(line.account ?? '', COLOURS[index]!, [line])),
    ...(rest.length > 0 ? [together('All the rest', OTHERS, rest)] : []),
  ];
}

export function SpendingCharts({ report }: { report: Report }) {
  const { currency } = report;
  const series = seriesOf(report);
  const months = report.columns.slice(1, -1).map(({ title }, index) => ({ title, index }));
  const compact = new Intl.NumberFormat(undefined, {
    style: 'currency',
    currency,
    notation: 'compact',
    maximumSignificantDigits: 3,
  });
  const largest = Math.max(...series.map(({ total }) => total));
  return (
    <>
      <BarChart
        responsive
        width="100%"
        height="100%"
        data={months}
        stackOffset="sign"
        title="Spending by month"
      >
        <CartesianGrid vertical={false} stroke="var(--line)" />
        <XAxis
          dataKey="title"
          interval="equidistantPreserveStart"
          tickFormatter={(title: string) => title.slice(0, months.length > 12 ? undefined : 3)}
          {...AXIS}
        />
        <YAxis
          width={52}
          niceTicks="snap125"
          tickFormatter={(minor: number) => compact.format(minor / 10 ** decimalsOf(currency))}
          {...AXIS}
        />
        <Tooltip
          isAnimationActive={false}
          cursor={{ fill: 'var(--hover)' }}
          wrapperStyle={{ zIndex: 4 }}
          contentStyle={{ background: 'var(--raised)', borderColor: 'var(--edge)', borderRadius: 8 }}
          itemStyle={{ color: 'var(--ink)', padding: 0 }}
          formatter={(minor) => formatMoney(Number(minor), currency)}
        />
        {series.map(({ name, colour, figures }) => (
          <Bar
            key={name}
            name={name}
            dataKey={({ index }: { index: number }) => figures[index]}
            stackId="month"
            fill={colour}
            maxBarSize={44}
            isAnimationActive={false}
          />
        ))}
      </BarChart>
      <ul aria-label="Largest categories">
        {series.map(({ name, colour, total }) => (
          <li key={name}>
            <span className="clip">{name}</span>
            <span className="figure">{formatMoney(total, currency)}</span>
            <span
              className="share"
              style={{ width: `${(Math.max(total, 0) / largest) * 100}%`, background: colour }}
            />
          </li>
        ))}
      </ul>
    </>
  );
}
