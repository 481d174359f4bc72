// A table's last column. In a narrow window it takes no room, and its buttons lie over the row that is pointed at.
import type { ReactNode } from 'react';

export const ActionsHead = ({ width }: { width: number }) => (
  <th className="actions" style={{ width }}>
    <span className="spoken">Actions</span>
  </th>
);

export const RowActions = ({ standing, children }: { standing?: boolean; children: ReactNode }) => (
  <td className={standing ? 'actions standing' : 'actions'}>
    <div>{children}</div>
  </td>
);

export const RowAction = ({ label, onClick }: { label: string; onClick: () => unknown }) => (
  <button className="button small" onClick={onClick}>
    {label}
  </button>
);
