import { expect, test } from 'vitest';
import { tempHome } from '../host/testing/harness.ts';
import { scriptedOllama } from '../host/testing/scripted-ollama.ts';
import { commandIn } from './testing/command.ts';

test('with the runtime stopped, the doctor still tries the computer, says what to do and exits 1', async () => {
  const ollama = await scriptedOllama();
  await ollama.close();
  const hostel = commandIn({ ...process.env, HOSTEL_HOME: tempHome(), OLLAMA_HOST: ollama.url });
  const { code, stdout, stderr } = await hostel(['doctor', '--json']);
  const { ok, checks } = JSON.parse(stdout);
  expect(Object.fromEntries(checks.map(({ name, state }) => [name, state]))).toMatchObject({
    scan: 'passed',
    books: 'passed',
    runtime: 'failed',
    import: 'skipped',
  });
  expect([ok, code, stderr]).toEqual([
    false,
    1,
    expect.stringMatching(/Ollama is not answering.*Open the Ollama app/),
  ]);
});
