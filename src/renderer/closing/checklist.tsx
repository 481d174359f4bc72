import './closing.css';
import { balanceInWords } from '../books/amounts.ts';
import { PageButton } from '../books/page-button.tsx';
import { shownIssue } from '../books/records.ts';
import { formatMoney } from '../format/money.ts';
import { formatDate } from '../format/time.ts';
import { count } from '../format/words.ts';
import { type Acts, type Checked, type Finding, FindingItem, Item, SeeRows } from './findings.tsx';

type Props = Acts & { checked: Checked };

/** What is said where no finding of these kinds is open. */
const CLEAR: [Finding['kind'][], string][] = [
  [['unreviewed'], 'Every row is reviewed'],
  [['doubt'], 'No doubt is open'],
  [
    ['suspense', 'questions', 'undeposited', 'in-transit'],
    'No money is left in suspense, or on its way for too long',
  ],
  [['wrong-side', 'aging'], 'The balances stand on their usual sides, and the aging agrees with the ledger'],
];

function Account({
  account,
  through,
  ...acts
}: Acts & { account: Checked['accounts'][number]; through: string }) {
  const { name, kind, currency, balance, statement_end, statement_closing, typed, briefs } = account;
  const ties = briefs.length === 0;
  const evidence = typed ? 'the balance that you typed' : 'its statement';
  const actions = !ties && (
    <>
      <SeeRows {...acts} rows={{ account: name, currency, to: through }} />
      <PageButton space={acts.space} view="import" look="small">
        Add statements
      </PageButton>
      <PageButton space={acts.space} view="accounts" look="small">
        Type a balance
      </PageButton>
    </>
  );
  return (
    <Item
      state={ties ? 'done' : 'open'}
      title={ties ? `${name} ties to ${evidence}` : `${name} does not tie yet`}
      actions={actions}
    >
      <p className="quiet">
        {balanceInWords(kind, balance, currency)} in the books
        {statement_end &&
          ` · ${balanceInWords(kind, statement_closing ?? 0, currency)} ${typed ? 'as you typed for' : 'on the statement of'} ${formatDate(statement_end)}`}
      </p>
      {ties && statement_end && statement_closing !== balance && (
        <p className="quiet">
          They differ only by the timing of some rows, as the reconciliation report shows.
        </p>
      )}
      {briefs.map((brief) => (
        <p key={brief} className="warn">
          {shownIssue(brief)}
        </p>
      ))}
    </Item>
  );
}

function Transfers({ space, checked: { in_transit, paired_transfers, through } }: Props) {
  const filter = { status: 'transfer', from: in_transit.items[0]?.date, to: through } as const;
  return (
    <Item
      state={in_transit.count > 0 ? 'noted' : 'done'}
      title={`${count(paired_transfers, 'transfer')} paired, ${in_transit.count || 'none'} in transit`}
      actions={
        in_transit.count > 0 && (
          <PageButton space={space} view="transactions" filter={filter} look="small">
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
  );
}

function Clearing({ held, through, ...acts }: Acts & { held: Checked['clearing'][number]; through: string }) {
  const { name, kind, account, currency, balance, on_its_way, paired } = held;
  const isPayroll = kind === 'payroll';
  const money = (amount: number) => formatMoney(Math.abs(amount), currency);
  const parts = [
    on_its_way !== 0 && `${money(on_its_way)} is on its way`,
    balance > on_its_way && !isPayroll && `${money(balance - on_its_way)} is not yet paid out`,
  ].filter(Boolean);
  return (
    <Item
      state={balance === 0 ? 'done' : 'noted'}
      title={`${name}: ${count(paired, isPayroll ? 'withdrawal' : 'payout')} paired with the bank`}
      actions={balance !== 0 && <SeeRows {...acts} rows={{ account, currency, to: through }} />}
    >
      {parts.length > 0 && <p className="quiet">{parts.join(' · ')}</p>}
    </Item>
  );
}

export function Checklist({ checked, ...acts }: Props) {
  const { through, accounts, blockers, confirmed, notes, more_notes } = checked;
  const items = (findings: Finding[], state: 'open' | 'done' | 'noted') =>
    findings.map((finding, index) => <FindingItem key={index} {...acts} finding={finding} state={state} />);
  const isClear = (kinds: Finding['kind'][]) =>
    ![...blockers, ...confirmed].some(({ kind }) => kinds.includes(kind));
  return (
    <>
      <ul className="card checklist" aria-label="Close checklist">
        {accounts.map((account) => (
          <Account key={account.name + account.currency} {...acts} account={account} through={through} />
        ))}
        {items(
          blockers.filter(({ kind }) => kind !== 'untied'),
          'open',
        )}
        {items(confirmed, 'done')}
        {CLEAR.map(([kinds, title]) => isClear(kinds) && <Item key={title} state="done" title={title} />)}
        {checked.clearing.map((held) => (
          <Clearing key={held.name + held.currency} {...acts} held={held} through={through} />
        ))}
        {!blockers.some(({ kind }) => kind === 'in-transit') && <Transfers {...acts} checked={checked} />}
      </ul>
      {notes.length > 0 && (
        <>
          <h2>Worth a second look</h2>
          <ul className="card checklist" aria-label="Worth a second look">
            {items(notes, 'noted')}
            {more_notes && (
              <Item
                state="noted"
                title={`And ${more_notes.toLocaleString()} more. Close a shorter period to see them.`}
              />
            )}
          </ul>
        </>
      )}
    </>
  );
}
