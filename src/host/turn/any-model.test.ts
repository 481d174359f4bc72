// Two promises that hold whatever the model emits.
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { cardText } from '../testing/card-statement.ts';
import { startHost } from '../testing/harness.ts';

const MOST_REQUESTS = 40 * 3;

const call = fc.record({
  name: fc.constantFrom(
    'note_find',
    'note_add',
    'bill_add',
    'file_import',
    'read_attachment',
    'no_such_tool',
    '',
  ),
  arguments: fc.oneof(
    fc.constantFrom(
      {},
      { body: 'milk' },
      { body: 'milk', refuse: 'No.' },
      { lines: [{ rate: 1 }] },
      { text: '@card.csv' },
      { name: '@card.csv' },
      { text: cardText() },
      { file: '@crad.csv' },
    ),
    fc.record({ body: fc.string() }),
    fc.dictionary(fc.string(), fc.jsonValue({ maxDepth: 2 }), { maxKeys: 3 }),
  ),
});
const prose = fc.oneof(
  fc.string({ unit: 'grapheme' }),
  fc.constantFrom(
    'I imported it.',
    'It is $12.34.',
    'Call note_add.',
    '<tool_call>{',
    'la '.repeat(400),
    '{"name":"note_add"}',
    ' ',
  ),
);
const reply = fc.oneof(
  { weight: 6, arbitrary: fc.record({ calls: fc.array(call, { minLength: 1, maxLength: 3 }) }) },
  { weight: 2, arbitrary: fc.record({ text: prose }) },
  fc.record(
    {
      text: prose,
      thinking: prose,
      raw: prose,
      calls: fc.array(call, { maxLength: 20 }),
      doneReason: fc.constantFrom('stop', 'length', 'none'),
      verbatim: fc.boolean(),
    },
    { requiredKeys: [] },
  ),
  fc.record({
    error: fc.constantFrom(
      { status: 500, text: 'XML syntax error' },
      { status: 500, text: 'model runner has unexpectedly stopped' },
    ),
  }),
);
const turn = fc.record({ attach: fc.boolean(), replies: fc.array(reply, { maxLength: 14 }) });

test('every turn ends within bounds with an answer, and each request extends the one before it', async () => {
  const app = await startHost();
  let runs = 0;
  const property = fc.asyncProperty(
    fc.constantFrom('auto', 'always', 'off'),
    fc.array(turn, { minLength: 2, maxLength: 3 }),
    async (guide, turns) => {
      const conversation = `run ${runs++}`;
      await app.host.run('connect', { conversation, guide, servers: ['notes'] });
      app.ollama.requests.length = 0;
      const guidedAnswers = new Set();

      for (const [index, { attach, replies }] of turns.entries()) {
        if (index === 1 && runs % 10 === 0) await app.restart();
        if (attach)
          await app.host.run('attach', { conversation, name: 'card.csv', base64: btoa(cardText()) });
        const before = app.ollama.requests.length;
        const sent = app.received().length;
        app.ollama.clear();
        app.ollama.reply(...replies);
        const ended = await app.host.run('say', { conversation, text: `message ${index}` });
        expect(ended.text.trim()).not.toBe('');
        expect(app.ollama.requests.length - before).toBeLessThanOrEqual(MOST_REQUESTS);
        if (ended.outcome === 'failed') expect(ended.text).toContain('unexpectedly stopped');
        const reached = ended.writes.filter(({ status }) => status !== 'blocked');
        expect(reached).toHaveLength(
          app
            .received()
            .slice(sent)
            .filter(({ name }) => name !== 'note_find').length,
        );
      }

      const { requests } = app.ollama;
      requests.forEach((request) => {
        if (!request.format && request.messages.at(-1).content.includes('Name no tool.'))
          guidedAnswers.add(request);
      });
      const historyOf = (request) =>
        request.format || guidedAnswers.has(request) ? request.messages.slice(0, -1) : request.messages;
      for (const [at, request] of requests.slice(1).entries()) {
        const earlier = historyOf(requests[at]);
        expect(request.messages.slice(0, earlier.length)).toEqual(earlier);
        expect(request.tools).toEqual(requests[at].tools);
      }
    },
  );
  await fc.assert(property, { seed: 20_261_225, numRuns: 50, endOnFailure: true });
}, 180_000);
