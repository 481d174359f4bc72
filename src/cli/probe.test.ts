// The built command, on other servers.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { during } from '../host/mcp/testing/bare-host.ts';
import { dying, odd } from '../host/mcp/testing/entries.ts';
import { scriptedEndpoint } from '../host/model/testing/scripted-endpoint.ts';
import { hostedBooks } from '../host/sign-in/testing/hosted-books.ts';
import { tempHome } from '../host/testing/harness.ts';
import { scriptedOllama } from '../host/testing/scripted-ollama.ts';
import { commandIn } from './testing/command.ts';

async function commandWith(mcpServers) {
  const ollama = await during(scriptedOllama());
  const home = tempHome();
  writeFileSync(join(home, 'servers.json'), JSON.stringify({ mcpServers }));
  // The person, with a browser.
  return commandIn({ ...process.env, HOSTEL_HOME: home, OLLAMA_HOST: ollama.url }, ({ stderr }) =>
    stderr.on('data', (text) => /^http\S+/m.exec(text)?.forEach((url) => void fetch(url))),
  );
}

test('probe reports a sound server, and exits non-zero with the cause for a dead one', async () => {
  const hostel = await commandWith({ odd: odd(), dead: dying('Out of luck') });
  expect(await hostel(['probe', 'odd'])).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/starts, lists and answers \(stdio\): 6 tools/),
  });
  const dead = await hostel(['probe', 'dead', '--json']);
  expect(dead).toMatchObject({ code: 1, stderr: expect.stringContaining('Out of luck') });
  expect(JSON.parse(dead.stdout)).toMatchObject({
    server: 'dead',
    ok: false,
    diagnosis: { kind: 'exited', step: 'start' },
  });
});

test('a task is judged by its calls, and not by what the model says', async () => {
  const hostel = await commandWith({ odd: odd() });
  const endpoint = await during(scriptedEndpoint());
  const task = () =>
    hostel(['probe', 'odd', '--task', 'Find the process.', '--endpoint', endpoint.url, '--json']);

  endpoint.reply({ text: 'All is well: the server works.' });
  const boast = await task();
  expect(boast.code).toBe(1);
  expect(JSON.parse(boast.stdout)).toMatchObject({
    ok: false,
    task: { failures: ['No tool of odd was called.'] },
  });

  endpoint.reply({ call: { name: 'pid', text: '{}' } }, { text: 'I failed.' });
  const modest = await task();
  expect(modest.code).toBe(0);
  expect(JSON.parse(modest.stdout)).toMatchObject({
    ok: true,
    task: { calls: [{ tool: 'pid', status: 'done' }] },
  });
});

test('the command signs in and out, and a pipe that has ended waits for no sign-in', async () => {
  const books = await during(hostedBooks());
  const hostel = await commandWith({ acme: { url: books.url } });
  const piped = await hostel(['pipe'], '{"op":"connect","servers":["acme"],"model":"any"}\n');
  expect(piped.stdout).toMatch(/"type":"authorize".*"type":"ready".*it was cancelled/s);
  expect(await hostel(['probe', 'acme'])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('hostel signin "acme"'),
  });
  expect((await hostel(['signin', 'acme'])).code).toBe(0);
  expect((await hostel(['call', 'purch_spend', '--server', 'acme'])).stdout).toBe('purch_spend in Acme\n');
  expect(await hostel(['signout', 'acme'])).toMatchObject({ code: 0, stderr: '' });
  expect(books.live.size).toBe(0);
});
