// What the old books' files would make, shown before anything is written.
import './moving-in.css';
import { useCallback, useState } from 'react';
import type { ToolInput, ToolOutput } from '../../contract/books.ts';
import { useLoaded } from '../bridge/use-loaded.ts';
import { formatDate, withDatesInWords } from '../format/time.ts';
import { count } from '../format/words.ts';
import type { BodyProps } from '../intake/body-props.ts';
import { booksWithFiles } from '../intake/intake.ts';
import { DayInput } from '../ui/day-input.tsx';
import { FormDialog } from '../ui/form-dialog.tsx';
import { Problem } from '../ui/problem.tsx';
import { Spinner } from '../ui/spinner.tsx';
import { KindsTable } from './kinds-table.tsx';
import { ProofTable } from './proof-table.tsx';

type Wishes = Omit<ToolInput<'gl_preview_move_in'>, 'text'>;
type Preview = ToolOutput<'gl_preview_move_in'>;
type Account = Preview['accounts'][number];

function whatItMakes({
  accounts,
  accounts_removed,
  from,
  to,
  rows,
  journal_entries,
  entries_skipped,
  payees,
}: Preview) {
  const added = accounts.filter(({ is_new }) => is_new).length;
  const guessed = accounts.filter(({ guess }) => guess).length;
  return [
    `${count(accounts.length, 'account')}, of which ${added} new.`,
    guessed > 0 && `The kind of ${count(guessed, 'account')} is a guess: check it below.`,
    accounts_removed > 0 &&
      `Their chart takes the place of ${count(accounts_removed, 'unused starter account')}.`,
    from &&
      to &&
      `From ${formatDate(from)} to ${formatDate(to)}: ${count(rows, 'coded bank or card row')}, ${count(journal_entries, 'other transaction')} and ${count(payees, 'new payee')}.`,
    entries_skipped > 0 && `${count(entries_skipped, 'transaction')} in the books already will be skipped.`,
  ]
    .filter(Boolean)
    .join(' ');
}

function MoveInDialog({ space, conversation, files, take, onClose }: BodyProps & { onClose: () => void }) {
  const [[given], [wishes, setWishes]] = [useState(files), useState<Wishes>({})];
  const load = useCallback(async () => {
    const books = booksWithFiles(space, conversation, given);
    return {
      ...(await books.call('gl_preview_move_in', { ...wishes, text: `@${given[0].name}` })).result,
      wishes,
    };
  }, [space, conversation, given, wishes]);
  const { value: preview, problem } = useLoaded(load);
  const wish = (more: Wishes) => setWishes({ ...wishes, ...more });
  function choose({ theirs: name }: Account, choice: Omit<NonNullable<Wishes['accounts']>[number], 'name'>) {
    const { accounts = [] } = wishes;
    const own = accounts.find((one) => one.name === name);
    wish({ accounts: [...accounts.filter((one) => one !== own), { ...own, name, ...choice }] });
  }
  const doubts = [...(preview?.differences ?? []), ...(preview?.warnings ?? [])];
  const isCurrent = preview?.wishes === wishes;

  const whichOfOurs = (account: Account, ours: string[]) => (
    <select
      aria-label={`Our account for ${account.theirs}`}
      value={account.is_new ? '' : account.name}
      onChange={({ target }) => choose(account, { same_as: target.value || null })}
    >
      <option value="">A new account</option>
      {[...new Set([...ours, ...(account.is_new ? [] : [account.name])])].map((name) => (
        <option key={name} value={name}>
          Our {name}
        </option>
      ))}
    </select>
  );

  return (
    <FormDialog
      title="Move in"
      about={`From ${given.map(({ name }) => name).join(', ')}. It is one step, which you can undo.`}
      verb={doubts.length > 0 ? 'Move in anyway' : 'Move in'}
      onSubmit={() => take({ ...wishes, anyway: isCurrent && doubts.length > 0 })}
      onClose={onClose}
    >
      <div className="move-in" aria-busy={!isCurrent && !problem}>
        <Problem text={problem && withDatesInWords(problem)} />
        {!preview && !problem && (
          <p className="row">
            <Spinner /> Working out what it would make…
          </p>
        )}
        {preview && <p>{whatItMakes(preview)}</p>}
        {doubts.map((words) => (
          <p key={words} className="warn">
            {withDatesInWords(words)}
          </p>
        ))}
        {(preview ?? problem) && (
          <p className="row">
            <label className="row">
              Currency
              <select
                value={wishes.currency ?? preview?.currency ?? 'USD'}
                onChange={({ target }) => wish({ currency: target.value })}
              >
                {Intl.supportedValuesOf('currency').map((code) => (
                  <option key={code}>{code}</option>
                ))}
              </select>
            </label>
            {(problem ?? wishes.as_of) && (
              <>
                Day of the trial balance
                <DayInput
                  aria-label="Day of the trial balance"
                  value={wishes.as_of}
                  onDay={(as_of) => wish({ as_of })}
                />
              </>
            )}
          </p>
        )}
        {(Boolean(preview?.differences.length) || wishes.bring_forward) && (
          <label className="row">
            <input
              type="checkbox"
              checked={wishes.bring_forward ?? false}
              onChange={({ target }) => wish({ bring_forward: target.checked })}
            />
            The journal is not their whole history: bring the differences forward from before it
          </label>
        )}
        {preview?.proofs.map((proof, index) => (
          <ProofTable key={index} {...proof} />
        ))}
        {preview && (
          <section aria-label="Their accounts">
            <h2>Their accounts</h2>
            <KindsTable
              lines={preview.accounts}
              titles={preview.kinds}
              onKind={(account, kind) => choose(account, { kind })}
              beside={(account) =>
                preview.bank_accounts.length > 0 &&
                (account.kind === 'bank' || account.kind === 'credit_card')
                  ? whichOfOurs(account, preview.bank_accounts)
                  : account.name !== account.theirs && `Theirs is ${account.theirs}.`
              }
            />
          </section>
        )}
      </div>
    </FormDialog>
  );
}

export function MoveInBody(props: BodyProps) {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button className="button primary" onClick={() => setOpen(true)}>
        Move in…
      </button>
      {isOpen && <MoveInDialog {...props} onClose={() => setOpen(false)} />}
    </>
  );
}
