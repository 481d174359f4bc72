import { expect, test } from 'vitest';
import { EVERYTHING, odd } from '../mcp/testing/entries.ts';
import { calls, startHost } from '../testing/harness.ts';

test('prompts are listed and filled, resources attached, and a list that fails costs no other', async () => {
  const { host, conversation } = await startHost({
    servers: { everything: EVERYTHING, odd: odd() },
    connect: { servers: ['everything', 'odd'] },
  });
  const { prompts, resources, problems } = await host.run('offerings', { conversation });
  expect(problems).toEqual(['The server "odd" did not give its resources: Method not found']);
  expect(prompts.map(({ name }) => name)).toEqual(expect.arrayContaining(['args-prompt', 'greet']));
  expect(
    await host.run('prompt', { server: 'everything', name: 'args-prompt', arguments: { city: 'Leeds' } }),
  ).toContain('Leeds');

  const { server, uri } = resources.find(({ uri }) => uri.endsWith('architecture.md'));
  const [card] = await host.run('attach-resource', { conversation, server, uri });
  expect(card).toMatchObject({ name: 'architecture.md', state: 'ready' });
  expect(await host.run('text', { conversation, attachment: card.id })).toContain('Architecture');
});

test('a form waits for an answer that fits, is there on reopening, and lapses on Stop', async () => {
  const app = await startHost({ servers: { everything: EVERYTHING }, connect: { servers: ['everything'] } });
  const { host, conversation } = app;
  async function askForm() {
    const turn = app.say('Ask me.', calls('trigger-elicitation-request'), { text: 'Thank you.' });
    const open = async () => (await host.run('connect', { conversation })).elicitation;
    await expect.poll(open, { timeout: 30_000 }).toMatchObject({ server: 'everything' });
    const { elicitation } = await open();
    return {
      turn,
      fill: (content) => host.run('fill', { conversation, elicitation, action: 'accept', content }),
    };
  }

  const first = await askForm();
  await expect(first.fill({ email: 'nobody' })).rejects.toThrow(/name is required.*email must match/);
  await first.fill({ name: 'Juniper Cafe' });
  expect((await first.turn).outcome).toBe('answered');
  expect(app.lastTold()).toContain('Juniper Cafe');

  const second = await askForm();
  await host.run('stop', { conversation });
  expect((await second.turn).outcome).toBe('stopped');
  await expect(second.fill({ name: 'Late' })).rejects.toThrow('no longer open');
});
