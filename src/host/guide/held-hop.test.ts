// A model of 8B or more is left alone.
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { cardText } from '../testing/card-statement.ts';
import { calls, startHost } from '../testing/harness.ts';

test('a slip guides for that turn only', async () => {
  const app = await startHost();
  await app.say('note milk', { text: '' }, calls('note_add', { body: 'milk' }), { text: 'Noted.' });
  expect(app.notices()).toEqual(['dropped-call', 'guiding']);
  expect(app.received()).toEqual([{ name: 'note_add', arguments: { body: 'milk' } }]);
  const before = app.ollama.requests.length;
  await app.say('thanks', { text: 'Any time.' });
  expect(app.ollama.requests.slice(before).map(({ format }) => format)).toEqual([undefined]);
});

test('guided, it keeps dates that the message gives in another language', async () => {
  const app = await startHost({ connect: { space: 'shop', guide: 'always' } });
  const march = { from: '2026-03-01', to: '2026-03-31' };
  await app.say('¿Cuánto gasté en marzo?', calls('purch_spend', march), { text: 'Nada.' });
  expect(app.events.findLast(({ type }) => type === 'call')).toMatchObject({
    arguments: march,
    status: 'done',
  });
});

test('no wording changes the tools, arguments or values that it is offered, or what is sent', async () => {
  const app = await startHost({ script: { parameters: 8e9 }, connect: { space: 'shop', guide: 'always' } });
  await app.attach('card.csv', cardText());
  await app.say('import', calls('purch_import_statement', { text: '@card.csv' }), { text: 'Imported.' });
  const change = { corrections: [{ vendor: 'Nowhere Air', category: 'Travel' }] };
  const phrase = fc.constantFrom(
    'Adobe is fine.',
    'Make the airline Travel',
    "don't save anything",
    'thanks',
    'what if',
    'not yet',
    'in March',
    'card.csv',
    '?',
  );
  const offers = new Set();
  const property = fc.asyncProperty(
    fc.array(fc.oneof(phrase, fc.string()), { maxLength: 3 }),
    async (words) => {
      const before = app.ollama.requests.length;
      await app.say(`${words.join(' ')}.`, calls('purch_apply_proposal', change), { text: 'No.' });
      offers.add(JSON.stringify(app.ollama.requests.slice(before).map(({ format }) => format)));
      expect(app.events.findLast(({ type }) => type === 'call').arguments).toEqual(change);
    },
  );
  await fc.assert(property, { seed: 7, numRuns: 25 });
  expect(offers.size).toBe(1);
});
