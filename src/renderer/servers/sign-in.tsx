import { LogIn } from 'lucide-react';
import type { Server } from '../../contract/servers.ts';
import { ask } from '../bridge/ask.ts';
import { type Action, useAction } from '../bridge/use-action.ts';
import { Problem } from '../ui/problem.tsx';
import { useServers } from './server-list.ts';

async function signOut(server: string) {
  const { revoked } = await ask('signout', { server });
  if (!revoked)
    throw new Error(
      `You are signed out of ${server} on this computer, but it did not confirm that your sign-in has ended there.`,
    );
}

interface ButtonProps {
  server: Server;
  run: Action['run'];
  onSignedIn?: () => void;
}

/** Signs in, cancels or signs out: whichever is next. */
export function SignInButton({ server: { name: server, signIn }, run, onSignedIn }: ButtonProps) {
  const start = { label: 'Sign in', work: () => ask('signin', { server }).then(onSignedIn) };
  const { label, work } = {
    none: start,
    needed: start,
    waiting: { label: 'Cancel', work: () => ask('cancel-signin', { server }) },
    'signed-in': { label: 'Sign out', work: () => signOut(server) },
  }[signIn];
  return (
    <button type="button" className="button small" onClick={() => run(work)}>
      {label}
    </button>
  );
}

/** A line for each of these servers that waits for the person to sign in. */
export function SignInBanners({ names, onSignedIn }: { names: string[]; onSignedIn?: () => void }) {
  const { servers = [] } = useServers();
  const { run, problem } = useAction();
  const needy = servers.filter(
    ({ name, signIn }) => names.includes(name) && (signIn === 'needed' || signIn === 'waiting'),
  );
  return (
    <>
      {needy.map((server) => (
        <section key={server.name} className="banner" aria-label={`Sign-in to ${server.name}`}>
          <LogIn />
          <p className="grow">
            {server.signIn === 'waiting'
              ? `Finish signing in to ${server.name} in your browser.`
              : `${server.name} needs you to sign in.`}
          </p>
          <SignInButton server={server} run={run} onSignedIn={onSignedIn} />
        </section>
      ))}
      <Problem text={problem} />
    </>
  );
}
