import { Check, CircleAlert, Minus } from 'lucide-react';
import type { ToolOutput } from '../../contract/books.ts';
import { dayFormat, withDatesInWords } from '../format/time.ts';
import { openRows } from '../shell/navigation.ts';
import { openHeld } from './held-files.tsx';

type Coverage = ToolOutput<'purch_coverage'>;
type Cell = Coverage['accounts'][number]['cells'][number];

const MONTHS_ACROSS = 12;

const LOOKS = {
  reconciled: { word: 'Reconciles', mark: <Check /> },
  unchecked: { word: 'No balances to check', mark: <Minus /> },
  look: { word: 'Needs a look', mark: <CircleAlert /> },
  missing: { word: 'Missing', mark: '?' },
  'not-open': { word: 'Not open yet', mark: '' },
} satisfies Record<Cell['coverage'], unknown>;

const shortMonth = dayFormat({ month: 'short' });
const fullMonth = dayFormat({ month: 'long', year: 'numeric' });

function MonthCell({ space, account, cell }: { space: string; account: string; cell: Cell }) {
  const { month, coverage, statements, issues, waiting: file } = cell;
  const { word, mark } = LOOKS[coverage];
  const label = `${account}, ${fullMonth(month)}: ${word}`;
  const title = [label, ...statements.map(({ name }) => name), ...issues.map(withDatesInWords)].join('\n');
  const filter =
    statements.length === 1
      ? { source_id: statements[0]!.id }
      : { account, from: statements[0]?.period_start, to: statements.at(-1)?.period_end };
  return (
    <td>
      <button
        className={`month ${coverage}`}
        aria-label={label}
        aria-disabled={!file && statements.length === 0}
        title={title}
        onClick={() => (file ? openHeld(file) : statements.length > 0 && openRows(space, filter))}
      >
        {mark}
      </button>
    </td>
  );
}

/** A table for each twelve months, the latest first. */
export function MonthGrid({ space, months, accounts }: { space: string } & Coverage) {
  const ends = Array.from(
    { length: Math.ceil(months.length / MONTHS_ACROSS) },
    (_, back) => months.length - back * MONTHS_ACROSS,
  );
  const part = <Item,>(items: Item[], end: number) => items.slice(Math.max(0, end - MONTHS_ACROSS), end);
  return (
    <section aria-label="Accounts by month">
      {ends.map((end) => (
        <table key={end} className="month-grid">
          <thead>
            <tr>
              <th>Account</th>
              {part(months, end).map((month, index) => (
                <th key={month}>
                  {(index === 0 || month.endsWith('-01')) && <b>{month.slice(0, 4)} </b>}
                  {shortMonth(month)}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {accounts.map(({ account_id: id, account, cells }) => (
              <tr key={id}>
                <th scope="row" className="clip" title={account}>
                  {account}
                </th>
                {part(cells, end).map((cell) => (
                  <MonthCell key={cell.month} space={space} account={account} cell={cell} />
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      ))}
      <p className="legend row" aria-hidden>
        {(['reconciled', 'unchecked', 'look', 'missing'] as const).map((coverage) => (
          <small key={coverage} className="row">
            <span className={`month ${coverage}`}>{LOOKS[coverage].mark}</span> {LOOKS[coverage].word}
          </small>
        ))}
      </p>
      {accounts
        .flatMap(({ issues }) => issues)
        .map((text) => (
          <p key={text} className="banner">
            <CircleAlert /> {withDatesInWords(text)}
          </p>
        ))}
    </section>
  );
}
