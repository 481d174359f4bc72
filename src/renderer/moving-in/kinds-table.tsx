import type { ReactNode } from 'react';
import type { ToolOutput } from '../../contract/books.ts';

type Titles = ToolOutput<'gl_move_in_proof'>['kinds'];
export type Kind = Titles[number]['kind'];

interface Line {
  id: string;
  name: string;
  code: string | null;
  kind: Kind;
  guess: string | null;
  /** Those that it may be given; by default, all. */
  kinds?: Kind[];
}

interface Props<L extends Line> {
  lines: L[];
  titles: Titles;
  onKind: (line: L, kind: Kind) => void;
  /** What stands beside an account whose kind is no guess. */
  beside?: (line: L) => ReactNode;
}

/** Accounts, each with a menu of kinds, and the reason where its kind is a guess. */
export function KindsTable<L extends Line>({ lines, titles, onKind, beside }: Props<L>) {
  return (
    <table className="table records-table">
      <thead>
        <tr>
          <th style={{ width: '30%' }}>Account</th>
          <th style={{ width: 180 }}>Kind</th>
          <th>Note</th>
        </tr>
      </thead>
      <tbody>
        {lines.map((line, index) => (
          <tr key={index}>
            <th scope="row" className="clip" title={line.name}>
              <span className="quiet">{line.code}</span> {line.name}
            </th>
            <td>
              <select
                aria-label={`Kind of ${line.name}`}
                value={line.kind}
                onChange={({ target }) => onKind(line, target.value as Kind)}
              >
                {titles
                  .filter(({ kind }) => line.kinds?.includes(kind) ?? true)
                  .map(({ kind, title }) => (
                    <option key={kind} value={kind}>
                      {title}
                    </option>
                  ))}
              </select>
            </td>
            <td className="clip quiet" title={line.guess ?? undefined}>
              {beside?.(line)} {line.guess && <span className="warn">A guess.</span>} {line.guess}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
