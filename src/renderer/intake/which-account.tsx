import { CircleHelp } from 'lucide-react';
import { type SubmitEvent, useState } from 'react';
import type { AccountQuestion, StatementId } from '../../contract/intake.ts';
import { KindMenu } from '../attachments/kind-menu.tsx';
import { describeRows } from '../attachments/verdict.ts';
import { useBankAccounts, useChart } from '../books/records.ts';
import { ask } from '../bridge/ask.ts';
import { useAction } from '../bridge/use-action.ts';
import { booksName, count } from '../format/words.ts';
import { useStatus } from '../models/status.ts';
import { Fold } from '../ui/fold.tsx';
import { Problem } from '../ui/problem.tsx';

const NEW_ACCOUNT = '';

const keyOf = ({ attachment, statement }: StatementId) => `${attachment}#${statement}`;

interface SelectProps {
  space: string;
  currency: string | null;
  value: string;
  onPick: (account: string) => void;
}

function AccountSelect({ space, currency, value, onPick }: SelectProps) {
  const { value: accounts = [] } = useBankAccounts(space);
  // A loan is only a category until its first statement.
  const loans =
    useChart(space).value?.items.filter(({ kind, subtype }) => !kind && subtype === 'long_term_debt') ?? [];
  return (
    <select aria-label="Account" value={value} onChange={({ target }) => onPick(target.value)}>
      <option value={NEW_ACCOUNT}>A new account</option>
      {[...accounts.filter((one) => one.currency === (currency ?? one.currency)), ...loans].map(
        ({ id, name }) => (
          <option key={id} value={id}>
            {name}
          </option>
        ),
      )}
    </select>
  );
}

interface Props {
  space?: string;
  conversation: string;
  question: AccountQuestion;
  /** Whether its button is the page's main one. */
  primary: boolean;
}

export function WhichAccount({ space, conversation, question, primary }: Props) {
  const { text, statements, labelled, currency, owners, offered, opening } = question;
  const spaces = useStatus(({ value }) => value?.spaces) ?? [];
  const [into, setInto] = useState(offered ?? '');
  const [picked, pick] = useState<string>();
  const [name, setName] = useState(opening.name);
  const [kind, setKind] = useState(opening.kind);
  // Files that name no account may be of several, so the person ticks those that belong together.
  const [toggled, setToggled] = useState<string[]>([]);
  const tickedAtFirst = labelled || statements.length === 1;
  const isChosen = (one: StatementId) => toggled.includes(keyOf(one)) !== tickedAtFirst;
  const chosen = statements.filter(isChosen).map(({ attachment, statement }) => ({ attachment, statement }));
  const account = picked ?? owners.find((owner) => owner.space === into)?.account ?? NEW_ACCOUNT;
  const isNew = into !== '' && account === NEW_ACCOUNT;
  const { run, busy, problem } = useAction();

  function submit(event: SubmitEvent) {
    event.preventDefault();
    run(async () => {
      await ask('place-statements', { space, statements: chosen, into, account: account || { name, kind } });
      pick(undefined);
      setName(opening.name);
      setToggled([]);
    });
  }

  const files = statements.map((one) => (
    <div key={keyOf(one)} className="row">
      <label className="row">
        <input
          type="checkbox"
          checked={isChosen(one)}
          onChange={() => setToggled([...new Set(toggled).symmetricDifference(new Set([keyOf(one)]))])}
        />
        <span className="clip">{one.summary.reference}</span>
        <small>{describeRows(one.summary)}</small>
      </label>
      <KindMenu conversation={conversation} id={one.attachment} kind="statement" run={run} />
    </div>
  ));

  return (
    <form className="which-account card" aria-label={text} onSubmit={submit}>
      <h3 className="row">
        <CircleHelp className="warn" /> {text}
      </h3>
      {labelled ? (
        <Fold
          summary={
            <span className="clip">
              {count(statements.length, 'statement')}
              {statements.length > 1 ? ', such as' : ':'} {statements[0]!.summary.reference}
            </span>
          }
        >
          {files}
        </Fold>
      ) : (
        <div>
          {statements.length > 1 && (
            <button type="button" className="text-link" onClick={() => setToggled(statements.map(keyOf))}>
              Tick all
            </button>
          )}
          {files}
        </div>
      )}
      <div className="row">
        <select
          aria-label="Books"
          value={into}
          onChange={({ target }) => (setInto(target.value), pick(undefined))}
        >
          {into === '' && <option value="">Whose books?</option>}
          {[...new Set([...spaces, ...(offered ? [offered] : [])])].map((one) => (
            <option key={one} value={one}>
              {booksName(one)}
            </option>
          ))}
        </select>
        {into && <AccountSelect key={into} space={into} currency={currency} value={account} onPick={pick} />}
        {isNew && (
          <input
            aria-label="Name"
            placeholder="Name"
            required
            value={name}
            onChange={({ target }) => setName(target.value)}
          />
        )}
        {isNew && (
          <select
            aria-label="Kind"
            value={kind}
            onChange={({ target }) => setKind(target.value as typeof kind)}
          >
            <option value="bank">Bank</option>
            <option value="card">Card</option>
            <option value="loan">Loan</option>
            <option value="other">Other</option>
          </select>
        )}
        <span className="row answers">
          <button
            type="button"
            className="button"
            disabled={busy || chosen.length === 0}
            onClick={() => run(() => ask('leave-out', { space, statements: chosen }))}
          >
            Leave out
          </button>
          <button
            type="submit"
            className={primary ? 'button primary' : 'button'}
            disabled={busy || !into || chosen.length === 0}
          >
            Import {count(chosen.length, 'statement')}
          </button>
        </span>
      </div>
      <Problem text={problem} />
    </form>
  );
}
