import { DayInput } from '../ui/day-input.tsx';
import type { Report, Scope } from './report.ts';

interface Props {
  report: Report;
  /** A report of how things stand has no first day. */
  ofOneDay?: boolean;
  onChange: (change: Scope) => void;
}

type Days = Pick<Report, 'from' | 'to'>;

function MonthMenu({ year, from, to, onChange }: Days & { year: Days } & Pick<Props, 'onChange'>) {
  const start = new Date(year.from);
  const dayAt = (months: number, day: number) =>
    new Date(Date.UTC(start.getUTCFullYear(), start.getUTCMonth() + months, day));
  const months = Array.from({ length: 12 }, (_, index) => ({
    title: dayAt(index, 1).toLocaleDateString('en-US', { month: 'long', timeZone: 'UTC' }),
    from: dayAt(index, 1).toJSON().slice(0, 10),
    to: dayAt(index + 1, 0)
      .toJSON()
      .slice(0, 10),
  }));
  const periods = [{ title: 'Whole year', from: year.from, to: year.to }, ...months];
  const shown = periods.findIndex((one) => one.from === from && one.to === to);
  function choose(index: number) {
    const { title: _title, ...days } = periods[index]!;
    onChange(days);
  }
  return (
    <select aria-label="Month" value={shown} onChange={({ target }) => choose(Number(target.value))}>
      {shown < 0 && <option value={shown}>{from === year.from ? 'Year to date' : 'Custom'}</option>}
      {periods.map(({ title }, index) => (
        <option key={title} value={index}>
          {title}
        </option>
      ))}
    </select>
  );
}

export const BasisMenu = ({ report, onChange }: Omit<Props, 'ofOneDay'>) => (
  <select
    aria-label="Basis"
    value={report.basis}
    onChange={({ target }) => onChange({ basis: target.value as Scope['basis'] })}
  >
    <option value="accrual">Accrual</option>
    <option value="cash">Cash</option>
  </select>
);

/** The period and the currency of the report that is shown. */
export function ScopeControls({
  report: { from, to, years, currency, currencies },
  ofOneDay,
  onChange,
}: Props) {
  const year = years.find((one) => one.from <= from && to <= one.to);
  function chooseYear(title: string) {
    const chosen = years.find((one) => one.title === title);
    onChange({ from: chosen?.from, to: chosen?.to });
  }
  return (
    <>
      <select aria-label="Year" value={year?.title ?? ''} onChange={({ target }) => chooseYear(target.value)}>
        {!year && <option value="">Custom</option>}
        {years.map(({ title }) => (
          <option key={title}>{title}</option>
        ))}
      </select>
      {year && <MonthMenu {...{ year, from, to, onChange }} />}
      {!ofOneDay && <DayInput aria-label="From" value={from} onDay={(day) => onChange({ from: day, to })} />}
      <span className="quiet">{ofOneDay ? 'as of' : 'to'}</span>
      <DayInput
        aria-label="To"
        value={to}
        onDay={(day) => onChange({ from: day && from <= day ? from : undefined, to: day })}
      />
      {currencies.length > 1 && (
        <select
          aria-label="Currency"
          value={currency}
          onChange={({ target }) => onChange({ currency: target.value })}
        >
          {currencies.map((code) => (
            <option key={code}>{code}</option>
          ))}
        </select>
      )}
    </>
  );
}
