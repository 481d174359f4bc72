export const daysOf = (year: number | undefined) =>
  year ? { from: `${year}-01-01`, to: `${year}-12-31` } : {};

interface Props {
  years: number[];
  year: number | undefined;
  /** The words for no year, where that may be chosen. */
  none?: string;
  onChange: (year: number | undefined) => void;
}

/** Calendar years, which is what forms 1099 go by. */
export const YearMenu = ({ years, year, none, onChange }: Props) => (
  <select
    aria-label="Year"
    value={year ?? ''}
    onChange={({ target }) => onChange(Number(target.value) || undefined)}
  >
    {none && <option value="">{none}</option>}
    {years.map((one) => (
      <option key={one}>{one}</option>
    ))}
  </select>
);
