// The books' wordings against a small model's fields.
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { json, sure, withBooks } from '../testing/small-model.ts';

const lastFields = (app, form) => app.ollama.requests.at(-1).format.anyOf[0].properties[form];

test('a grouping that nobody asked for is left out at no cost, and is one click away', async () => {
  const app = await withBooks();
  const before = app.ollama.requests.length;
  const fields = { about: 'Meals', during: 'March' };
  const turn = await app.say(
    'How much did we spend on meals in March?',
    sure({ spent: { ...fields, show: 'by vendor' } }),
  );
  expect(app.lastCall().arguments).toEqual({ figure: 'spent', ...fields });
  expect(app.ollama.requests).toHaveLength(before + 1);
  expect(turn.offers[0]).toMatchObject({ title: 'With “by vendor”', arguments: { show: 'by vendor' } });
});

test('a choice that the model skipped is put in', async () => {
  const app = await withBooks();
  const [{ vendor }] = await app.rows();
  await app.say(
    `Move the most recent ${vendor} charge to Travel`,
    sure({ move: { about: vendor, to: 'Travel' } }),
  );
  expect(app.lastCall().arguments).toMatchObject({ pick: 'latest', to: 'Travel' });
});

test('a period that the model left blank is asked for again, from the words of the message', async () => {
  const app = await withBooks();
  const [blank, again] = ['any', 'January'].map((during) => sure({ spent: { about: 'Meals', during } }));
  await app.say('What did we spend on Meals in January?', blank, again);
  const { enum: runs } = lastFields(app, 'spent').properties.during;
  expect(runs).toContain('January');
  expect(runs).not.toContain('Meals');
  expect(app.lastCall().arguments).toEqual({ figure: 'spent', about: 'Meals', during: 'January' });
});

test('a limit on the wrong side is written again, and the wrong one goes', async () => {
  const app = await withBooks();
  await app.say(
    'How much did we spend on charges under $25?',
    sure({ spent: { over: 25 } }),
    sure({ spent: { under: 25 } }),
  );
  expect(lastFields(app, 'spent').required).toContain('under');
  expect(app.lastCall().arguments).toEqual({ figure: 'spent', max: 25 });
});

test('the word for saving is no correction', async () => {
  const app = await withBooks();
  const [{ vendor }] = await app.rows();
  await app.say('that one is travel', json({ move: { about: vendor, to: 'Travel' } }));
  await app.say('Yes, looks good, save it', sure({ yes: { to: 'save' } }), json({ it_does: true }));
  expect((await app.rows())[0].category).toBe('Travel');
});

test('a payment in full loses a sum that the model made up, and any other keeps its own', async () => {
  const app = await withBooks();
  const [paid, agrees] = [sure({ got_paid: { customer: 'Elm', amount: 100 } }), json({ it_does: true })];
  await app.say('Elm paid their invoice in full, please record it', paid, agrees);
  expect(app.lastCall().arguments).toEqual({ customer: 'Elm' });
  await app.say('Elm paid their invoice in full, 100, please record it', paid, agrees);
  expect(app.lastCall().arguments).toEqual({ customer: 'Elm', amount: 100 });
});

test('an invoice is issued at once only where the wordings hear that too', async () => {
  const app = await withBooks();
  const bill = json({ bill: { customer: 'Elm', for: 'design', price: 90, quantity: 1, to_issue: true } });
  await app.say('Bill Elm $90 for design', bill, json({ it_does: true }));
  expect(app.lastCall().arguments.issue).toBeUndefined();
  await app.say('Bill Elm $90 for design and issue it now', bill, json({ it_does: true }));
  expect(app.lastCall().arguments.issue).toBe(true);
});

test('whatever the words, the model’s own question is asked or is a button', async () => {
  const app = await withBooks();
  const phrase = fc.constantFrom(
    'in total',
    'by month',
    'the smallest',
    'in March',
    'thanks',
    'on Rent',
    '?',
  );
  const fields = { about: 'Travel', during: 'May 2026', show: 'largest' };
  const own = { figure: 'spent', ...fields };
  const property = fc.asyncProperty(
    fc.array(fc.oneof(phrase, fc.string()), { maxLength: 3 }),
    async (words) => {
      await app.say('hello', json({ chat: { topic: 'hello' } }));
      const { offers } = await app.say(`how much did we spend ${words.join(' ')}`, sure({ spent: fields }));
      const reached = [app.lastCall(), offers[0]].map(({ form, arguments: args }) => form ?? args);
      expect(reached.includes('spent') ? [own] : reached).toContainEqual(own);
    },
  );
  await fc.assert(property, { seed: 7, numRuns: 20 });
});
