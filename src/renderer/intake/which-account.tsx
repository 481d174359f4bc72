import { CircleHelp } from 'lucide-react';
import { type SubmitEvent, useCallback, useState } from 'react';
import { describeRows } from '../attachments/verdict.ts';
import { readBooks } from '../books/call-books.ts';
import { useBooksRevision } from '../books/commits.ts';
import { useBankAccounts, useChart } from '../books/records.ts';
import { useAction } from '../bridge/use-action.ts';
import { useLoaded } from '../bridge/use-loaded.ts';
import { booksName, count } from '../format/words.ts';
import { useStatus } from '../models/status.ts';
import { Fold } from '../ui/fold.tsx';
import { Problem } from '../ui/problem.tsx';
import { findAccount, importKnown, importStatement, inTurn, leaveOut } from './import-files.ts';
import { intakeOf, keyOf, summaryOf, type Waiting } from './intake.ts';

const NEW_ACCOUNT = '';

/** Statements that print the same account are asked about together, and so are all that print none. */
export const byAccount = (unplaced: Waiting[], home: string) =>
  Map.groupBy(unplaced, (waiting) => {
    const { account, currency } = summaryOf(waiting);
    return JSON.stringify([account, currency ?? home]);
  });

interface Props {
  space: string;
  group: Waiting[];
  /** The currency of a statement that names none. */
  home: string;
  /** Whether its button is the page's main one. */
  primary: boolean;
}

export function WhichAccount({ space, group, home, primary }: Props) {
  // An account's PDFs may say what its exports leave out, and the other way round.
  const summaries = group.map(summaryOf);
  const label = summaries[0]!.account;
  const kind = summaries.find((one) => one.kind)?.kind ?? null;
  const currency = summaries.find((one) => one.currency)?.currency ?? null;
  const spaces = useStatus(({ value }) => value?.spaces) ?? [space];
  const [books, setBooks] = useState(space);
  const [picked, pick] = useState<string>();
  const [typed, setTyped] = useState<string>();
  // Files that name no account may be of several, so the person ticks those that belong together.
  const [toggled, setToggled] = useState<string[]>([]);
  const tickedAtFirst = label !== null || group.length === 1;
  const chosen = group.filter((one) => toggled.includes(keyOf(one)) !== tickedAtFirst);
  const { run, busy, problem } = useAction();

  const { value: accounts = [] } = useBankAccounts(books);
  const { value: chart } = useChart(books);
  const find = useCallback(
    () => findAccount(books, { account: label, kind, currency }),
    [books, label, kind, currency],
  );
  const { value: found } = useLoaded(find, useBooksRevision(books));
  const account = picked ?? found?.account_id ?? NEW_ACCOUNT;
  const name = typed ?? found?.label.slice(0, 100) ?? '';
  const title = label
    ? `${found?.label ?? 'This account'} is new to ${booksName(space)}`
    : `No account is named in ${group.length === 1 ? 'this file' : 'these files'}`;

  function submit(event: SubmitEvent<HTMLFormElement>) {
    event.preventDefault();
    const added = {
      name,
      kind: new FormData(event.currentTarget).get('kind') as 'bank' | 'card' | 'other',
      currency: currency ?? chart?.currency ?? '',
    };
    run(() =>
      inTurn(async () => {
        // The answer before this one may have named the same account under another label.
        if (!intakeOf(space).unplaced.includes(group[0]!)) return;
        const id = account || (await readBooks(books, 'purch_add_account', added)).id;
        pick(id);
        // More of this account may have been read since the click.
        const now = [...byAccount(intakeOf(space).unplaced, home).values()].find((one) =>
          one.includes(group[0]!),
        );
        const all = chosen.length === group.length && label ? (now ?? []) : chosen;
        const inOrder = all.toSorted((a, b) =>
          (summaryOf(a).periodEnd ?? '').localeCompare(summaryOf(b).periodEnd ?? ''),
        );
        for (const waiting of inOrder) await importStatement(space, waiting, { space: books, account: id });
        await importKnown(space, group);
        pick(undefined);
        setTyped(undefined);
        setToggled([]);
      }),
    );
  }

  const files = group.map((one) => (
    <label key={keyOf(one)} className="row">
      <input
        type="checkbox"
        checked={chosen.includes(one)}
        onChange={() => setToggled([...new Set(toggled).symmetricDifference(new Set([keyOf(one)]))])}
      />
      <span className="clip">{summaryOf(one).reference}</span>
      <small>{describeRows(summaryOf(one))}</small>
    </label>
  ));

  return (
    <form className="which-account card" aria-label={title} onSubmit={submit}>
      <h3 className="row">
        <CircleHelp className="warn" /> {title}
      </h3>
      {label ? (
        <Fold summary={count(group.length, 'statement')}>{files}</Fold>
      ) : (
        <div>
          {group.length > 1 && (
            <button type="button" className="text-link" onClick={() => setToggled(group.map(keyOf))}>
              Tick all
            </button>
          )}
          {files}
        </div>
      )}
      <div className="row">
        <select
          aria-label="Books"
          value={books}
          onChange={({ target }) => (setBooks(target.value), pick(undefined))}
        >
          {spaces.map((one) => (
            <option key={one} value={one}>
              {booksName(one)}
            </option>
          ))}
        </select>
        <select aria-label="Account" value={account} onChange={({ target }) => pick(target.value)}>
          <option value={NEW_ACCOUNT}>A new account</option>
          {accounts
            .filter((one) => one.currency === (currency ?? one.currency))
            .map(({ id, name }) => (
              <option key={id} value={id}>
                {name}
              </option>
            ))}
        </select>
        {account === NEW_ACCOUNT && (
          <input
            aria-label="Name"
            placeholder="Name"
            required
            value={name}
            onChange={({ target }) => setTyped(target.value)}
          />
        )}
        {account === NEW_ACCOUNT && (
          <select aria-label="Kind" name="kind" defaultValue={kind ?? undefined}>
            <option value="bank">Bank</option>
            <option value="card">Card</option>
            <option value="other">Other</option>
          </select>
        )}
        <span className="row answers">
          <button
            type="button"
            className="button"
            disabled={busy || chosen.length === 0}
            onClick={() => run(() => leaveOut(space, chosen))}
          >
            Leave out
          </button>
          <button
            type="submit"
            className={primary ? 'button primary' : 'button'}
            disabled={busy || !found || !chart || chosen.length === 0}
          >
            Import {count(chosen.length, 'statement')}
          </button>
        </span>
      </div>
      <Problem text={problem} />
    </form>
  );
}
