import { expect, onTestFinished, test } from 'vitest';
import { createOllama } from '../../host/model/ollama.ts';
import { calls, PROGRAMS, tempHome } from '../../host/testing/harness.ts';
import { scriptedOllama } from '../../host/testing/scripted-ollama.ts';
import { hostelPlayer } from './play.ts';
import { Request } from './requests.ts';
import { openStage } from './stage.ts';
import { createTape } from './tape.ts';

test('a miss is tried with each button, at no further cost to the model', async () => {
  const ollama = await scriptedOllama();
  onTestFinished(() => ollama.close());
  const tape = createTape(createOllama(ollama.url));
  const options = { folder: tempHome(), programs: PROGRAMS, model: 'scripted:26b', host: 'hostel' };
  const stage = await openStage({ ...options, runtime: tape.runtime });
  onTestFinished(() => stage.host.close());
  async function begin(request) {
    const begun = await stage.begin(request);
    await stage.host.run('connect', { conversation: begun.conversation, modules: ['asking'] });
    return begun;
  }
  const play = await hostelPlayer({ ...stage, begin }, tape);
  async function buttonFor(label) {
    ollama.reply(calls('books_ask', { figure: 'spent', about: 'Meals', during: 'August' }), {
      text: 'Here.',
    });
    const request = Request.parse({ kind: 'question', lang: 'en', say: 'How much?', expect: label });
    return (await play(request, new AbortController().signal)).click();
  }

  expect(await buttonFor({ figure: 'spent', category: 'Meals' })).toBe('All dates');
  expect(await buttonFor({ figure: 'spent', payee: 'Shell' })).toBeUndefined();
  expect(ollama.requests).toHaveLength(4);
});
