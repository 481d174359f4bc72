// An app opened from the Dock gets a bare PATH, without the folders where npx and uvx live.
import { spawn } from 'node:child_process';
import { userInfo } from 'node:os';
import { delimiter } from 'node:path';

const SHELL_MS = 5000;

/** Empty if the shell fails or hangs. */
function askShell(shell: string): Promise<string> {
  return new Promise((resolve) => {
    // Interactive, since version managers set themselves up in .zshrc; detached, so that it takes no terminal.
    const child = spawn(shell, ['-i', '-l', '-c', 'echo; /usr/bin/env'], {
      stdio: ['ignore', 'pipe', 'ignore'],
      detached: true,
      timeout: SHELL_MS,
      killSignal: 'SIGKILL',
    });
    let output = '';
    const finish = () => {
      resolve(/^PATH=(.*)$/m.exec(output)?.[1] ?? '');
      child.stdout.destroy();
    };
    child.stdout.on('data', (data) => (output += String(data)));
    child.on('error', finish).on('close', finish);
    // Something that the profile started may hold the pipe open.
    setTimeout(finish, SHELL_MS).unref();
  });
}

/** The login shell's PATH, after whatever the caller has added to theirs, such as a virtual environment. */
export async function loginPath({ SHELL, PATH = '' } = process.env): Promise<string> {
  const login = (await askShell(SHELL || userInfo().shell || '/bin/sh')).split(delimiter);
  const own = PATH.split(delimiter).filter((folder) => !login.includes(folder));
  return [...own, ...login].filter(Boolean).join(delimiter);
}
