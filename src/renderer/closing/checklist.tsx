import './closing.css';
import { CircleAlert, CircleCheck, Info } from 'lucide-react';
import type { ReactNode } from 'react';
import type { ToolOutput } from '../../contract/books.ts';
import { balanceInWords } from '../books/amounts.ts';
import { PageButton } from '../books/page-button.tsx';
import type { BooksView } from '../books/page-names.ts';
import { formatMoney } from '../format/money.ts';
import { formatDate, withDatesInWords } from '../format/time.ts';
import { count } from '../format/words.ts';

export type Checked = ToolOutput<'gl_close_checklist'>;

const MARKS = {
  done: <CircleCheck className="good" aria-label="Done" />,
  open: <CircleAlert className="warn" aria-label="To settle" />,
  noted: <Info className="quiet" aria-label="To know" />,
};

interface ItemProps {
  state: keyof typeof MARKS;
  title: string;
  action?: ReactNode;
  children?: ReactNode;
}

function Item({ state, title, action, children }: ItemProps) {
  return (
    <li>
      {MARKS[state]}
      <div className="grow">
        <h3>{title}</h3>
        {children}
      </div>
      {action}
    </li>
  );
}

export function Checklist({ space, checked }: { space: string; checked: Checked }) {
  const { accounts, unreviewed, questions, paired_transfers, in_transit } = checked;
  const link = (view: BooksView, label: string) => (
    <PageButton space={space} view={view} look="small">
      {label}
    </PageButton>
  );
  return (
    <ul className="card checklist" aria-label="Close checklist">
      {accounts.length === 0 && (
        <Item
          state="open"
          title="No account has a statement to tie to"
          action={link('import', 'Add statements')}
        />
      )}
      {accounts.map(
        ({ name, kind, currency, balance, statement_end, statement_closing, issues, late_start }) => (
          <Item
            key={name}
            state={issues.length > 0 ? 'open' : late_start ? 'noted' : 'done'}
            title={issues.length > 0 ? `${name} does not tie yet` : `${name} ties to its statement`}
            action={(issues.length > 0 || late_start) && link('import', 'Add statements')}
          >
            <p className="quiet">
              {balanceInWords(kind, balance, currency)} in the books
              {statement_end &&
                ` · ${balanceInWords(kind, statement_closing ?? 0, currency)} on the statement of ${formatDate(statement_end)}`}
            </p>
            {issues.length === 0 && statement_end && statement_closing !== balance && (
              <p className="quiet">
                They differ only by the timing of some rows, as the reconciliation report shows.
              </p>
            )}
            {[...(late_start ? [late_start] : []), ...issues].map((issue) => (
              <p key={issue} className="warn">
                {withDatesInWords(issue)}
              </p>
            ))}
          </Item>
        ),
      )}
      {unreviewed > 0 ? (
        <Item
          state="open"
          title={`${count(unreviewed, 'row')} still to review`}
          action={link('review', 'Review')}
        />
      ) : (
        <Item state="done" title="Every row is reviewed" />
      )}
      <Item
        state={in_transit.count > 0 ? 'noted' : 'done'}
        title={`${count(paired_transfers, 'transfer')} paired, ${in_transit.count || 'none'} in transit`}
        action={
          in_transit.count > 0 && (
            <PageButton
              space={space}
              view="transactions"
              filter={{ status: 'transfer', from: in_transit.items[0]?.date, to: checked.through }}
              look="small"
            >
              See the transfers
            </PageButton>
          )
        }
      >
        {in_transit.items.map(({ id, date, account, description, amount, currency }) => (
          <p key={id} className="row quiet">
            <span className="clip grow">
              {formatDate(date)} · {account} · {description}
            </span>
            <span className="figure">{formatMoney(amount, currency)}</span>
          </p>
        ))}
      </Item>
      {questions > 0 && (
        <Item
          state="noted"
          title={`${count(questions, 'row')} waiting for the client’s answer`}
          action={link('ask', 'See the questions')}
        >
          <p className="quiet">
            Reports show them as Ask client. To code them after closing, reopen the period.
          </p>
        </Item>
      )}
    </ul>
  );
}
