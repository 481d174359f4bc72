import { Command } from 'commander';
import type { Event } from '../contract/events.ts';
import { withHost, type Programs } from './with-host.ts';

function showAddress(event: Event): void {
  if (event.type === 'authorize')
    console.error(`Open this address in your browser to sign in:\n${event.url}`);
}

export const signInCommand = (programs: Programs): Command =>
  new Command('signin')
    .description('sign in to a server, in your browser')
    .argument('<name>', 'a server from servers.json')
    .action((server: string) =>
      withHost({ programs, emit: showAddress }, async (host) => {
        await host.run('signin', { server });
        process.stdout.write(`Signed in to ${server}.\n`);
      }),
    );

export const signOutCommand = (programs: Programs): Command =>
  new Command('signout')
    .description('sign out of a server, and revoke its tokens')
    .argument('<name>', 'a server from servers.json')
    .action((server: string) =>
      withHost({ programs, emit() {} }, async (host) => {
        const { revoked } = await host.run('signout', { server });
        process.stdout.write(`Signed out of ${server}.\n`);
        if (!revoked)
          console.error('The server did not confirm that it revoked the tokens. They are forgotten here.');
      }),
    );
