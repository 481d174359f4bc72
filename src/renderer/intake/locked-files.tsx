import { FileLock, X } from 'lucide-react';
import { type SubmitEvent, useState } from 'react';
import type { Intake } from '../../contract/intake.ts';
import { detach } from '../attachments/actions.ts';
import { ask } from '../bridge/ask.ts';
import { useAction } from '../bridge/use-action.ts';
import { count } from '../format/words.ts';
import { IconButton } from '../ui/icon-button.tsx';
import { Problem } from '../ui/problem.tsx';

/** Stays drawn while its last file is being tried, so that it can still say that the password was wrong. */
export function LockedFiles({ space, intake }: { space?: string; intake: Intake }) {
  const files = intake.attachments.filter(({ id }) => intake.locked.includes(id));
  const [password, setPassword] = useState('');
  const { run, busy, problem } = useAction();
  if (files.length === 0 && !busy) return null;

  function submit(event: SubmitEvent) {
    event.preventDefault();
    run(async () => {
      if ((await ask('unlock-files', { space, password })) === 0)
        throw new Error('That password is not right. Ask the client which one the bank uses.');
      setPassword('');
    });
  }
  return (
    <form className="which-account card" aria-label="Locked files" onSubmit={submit}>
      <h2 className="row">
        <FileLock className="warn" />{' '}
        {busy ? 'Trying the password…' : `A password is needed for ${count(files.length, 'file')}`}
      </h2>
      <div className="row locked-names">
        {files.map(({ id, name }) => (
          <span key={id} className="row">
            <span className="clip">{name}</span>
            <IconButton
              icon={X}
              type="button"
              label={`Remove ${name}`}
              disabled={busy}
              onClick={() => run(() => detach(intake.conversation, id))}
            />
          </span>
        ))}
      </div>
      <div className="row">
        <input
          type="password"
          aria-label="Password"
          placeholder="Password"
          required
          value={password}
          onChange={({ target }) => setPassword(target.value)}
        />
        <button className="button primary" disabled={busy}>
          Unlock
        </button>
        <small>It is tried on each file, and is not stored.</small>
      </div>
      <Problem text={problem} />
    </form>
  );
}
