import { CircleAlert, CircleCheck, Info } from 'lucide-react';
import type { ReactNode } from 'react';
import type { ToolOutput } from '../../contract/books.ts';
import { PageButton } from '../books/page-button.tsx';
import type { BooksView } from '../books/page-names.ts';
import { withDatesInWords } from '../format/time.ts';

export type Checked = ToolOutput<'gl_close_checklist'>;
export type Finding = Checked['blockers'][number];
export type Rows = NonNullable<Finding['rows']>;

const MARKS = {
  done: <CircleCheck className="good" aria-label="Done" />,
  open: <CircleAlert className="warn" aria-label="To settle" />,
  noted: <Info className="quiet" aria-label="To know" />,
};

interface ItemProps {
  state: keyof typeof MARKS;
  title: string;
  actions?: ReactNode;
  children?: ReactNode;
}

export function Item({ state, title, actions, children }: ItemProps) {
  return (
    <li>
      {MARKS[state]}
      <div className="grow">
        <h3>{title}</h3>
        {children}
      </div>
      <div className="row">{actions}</div>
    </li>
  );
}

/** The page on which a kind of finding is put right, where there is one. */
const MENDED_IN: Partial<Record<Finding['kind'], [BooksView, string]>> = {
  'no-account': ['import', 'Add statements'],
  'late-start': ['import', 'Add statements'],
  doubt: ['review', 'Settle the doubts'],
  unreviewed: ['review', 'Review'],
  questions: ['ask', 'See the questions'],
  processor: ['import', 'Add files'],
  payroll: ['import', 'Add files'],
  undeposited: ['invoices', 'Match deposits'],
  credit: ['invoices', 'See the payments'],
  unapplied: ['invoices', 'See the payments'],
  'paid-ahead': ['bills', 'See the bills'],
  'overdue-bills': ['bills', 'See the bills'],
  'unchecked-debt': ['accounts', 'Type a balance'],
};

export interface Acts {
  space: string;
  /** Shows an account's postings. */
  open: (rows: Rows) => void;
  confirm: (id: string) => void;
}

export function SeeRows({ space, open, rows }: Acts & { rows: Rows }) {
  const { payee, from, to } = rows;
  return payee ? (
    <PageButton space={space} view="transactions" filter={{ vendor: payee, from, to }} look="small">
      See the rows
    </PageButton>
  ) : (
    <button className="button small" onClick={() => open(rows)}>
      See the rows
    </button>
  );
}

export function FindingItem({
  finding,
  state,
  ...acts
}: Acts & { finding: Finding; state: keyof typeof MARKS }) {
  const { kind, text, details = [], more_details, rows, id } = finding;
  const [view, label] = (state !== 'done' && MENDED_IN[kind]) || [];
  const actions = (
    <>
      {rows && <SeeRows {...acts} rows={rows} />}
      {view && (
        <PageButton space={acts.space} view={view} look="small">
          {label}
        </PageButton>
      )}
      {id && state === 'open' && (
        <button className="button small" onClick={() => acts.confirm(id)}>
          It is right
        </button>
      )}
    </>
  );
  return (
    <Item state={state} title={withDatesInWords(text)} actions={actions}>
      {state === 'done' && <p className="quiet">You confirmed that this is right.</p>}
      {details.map((detail, index) => (
        <p key={index} className="quiet">
          {withDatesInWords(detail)}
        </p>
      ))}
      {more_details && <p className="quiet">And {more_details.toLocaleString()} more.</p>}
    </Item>
  );
}
