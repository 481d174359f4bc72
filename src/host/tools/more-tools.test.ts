// A large model, in a conversation that names no modules.
import { expect, test } from 'vitest';
import { calls, startHost } from '../testing/harness.ts';

test('every tool can be reached, with a prompt that stays the same and within its budget', async () => {
  const app = await startHost({ connect: { space: 'shop' } });
  const turn = await app.say(
    'our year starts in July',
    calls('more_tools'),
    calls('more_tools', { name: 'gl_set_fiscal_year' }),
    calls('more_tools', { name: 'gl_set_fiscal_year', arguments: { start_month: 7 } }),
    calls('solo_outstanding'),
    { text: 'It starts in July now.' },
  );
  expect(turn.writes).toEqual([{ tool: 'gl_set_fiscal_year', status: 'done' }]);
  expect(turn.receipt).toHaveLength(4);
  const [first, listing, schema] = app.ollama.requests;
  expect(listing.messages.at(-1).content).toContain('gl_set_fiscal_year');
  expect(listing.messages.at(-1).content).not.toContain('gl_close_period');
  expect(schema.messages.at(-1).content).toContain('start_month');
  expect(app.ollama.requests.at(-1).tools).toEqual(first.tools);

  expect(first.tools.length).toBeLessThanOrEqual(12);
  const own = first.tools.map((tool) => tool.function).filter(({ name }) => name !== 'read_attachment');
  const instructions = first.messages[0].content.split('"books":')[1];
  expect((instructions + JSON.stringify(own)).length / 3.7).toBeLessThanOrEqual(1800);
});
