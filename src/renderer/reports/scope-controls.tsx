import { DayInput } from '../ui/day-input.tsx';
import type { Report, Scope } from './report.ts';

interface Props {
  report: Report;
  /** A report of how things stand has no first day. */
  ofOneDay?: boolean;
  onChange: (change: Scope) => void;
}

/** The period and the currency of the report that is shown. */
export function ScopeControls({
  report: { from, to, years, currency, currencies },
  ofOneDay,
  onChange,
}: Props) {
  const year = years.find((one) => one.from === from && to <= one.to);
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
