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

test('a name that was written as the period does not stay there once it is written again', async () => {
  const app = await withBooks();
  const [first, again] = [{ during: 'meals' }, { about: 'meals' }].map((fields) => sure({ spent: fields }));
  await app.say('How much did we spend on meals?', first, again);
  expect(app.lastCall().arguments).toEqual({ figure: 'spent', about: 'meals' });
});

test('writing again for one field does not change the others', async () => {
  const app = await withBooks();
  const [blank, again] = [{ about: 'Meals' }, { about: 'Travel', during: 'January' }];
  await app.say('What did we spend on Meals in January?', sure({ spent: blank }), sure({ spent: again }));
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

test('words that neither the books nor the wordings take for a name narrow nothing', async () => {
  const app = await withBooks();
  const none = json({ real_name: 'none' });
  await app.say('who are our top 3 vendors', sure({ spent: { about: 'top 3', show: 'by vendor' } }), none);
  expect(app.lastCall().arguments).toEqual({ figure: 'spent', show: 'by vendor' });
  const turn = await app.say('how much did we spend at Zorblat', sure({ spent: { about: 'Zorblat' } }), none);
  expect(turn.text).toContain('Nothing in these books is named “Zorblat”');
});

test('a go that the model and the wordings are both sure of needs no further question', async () => {
  const app = await withBooks();
  const [{ vendor }] = await app.rows();
  await app.say('that one is travel', json({ move: { about: vendor, to: 'Travel' } }));
  await app.say('sí, guárdalo', sure({ yes: {} }), json({ it_does: false }));
  expect((await app.rows())[0].category).toBe('Travel');
});

test('a save that the wordings do not hear at all is left to a button', async () => {
  const app = await withBooks();
  const bill = sure({ bill: { customer: 'Elm', for: 'any', price: 1500, quantity: 1 } });
  const turn = await app.say('Elm, 1500, from the bakery in the high street', bill, json({ it_does: true }));
  expect(turn.writes).toEqual([]);
  expect(app.ollama.requests.at(-1).messages.at(-1).content).not.toContain('ask for a new invoice');
  expect(app.events.some(({ tool }) => tool === 'books_invoice')).toBe(false);
});

test('the word for saving is no correction', async () => {
  const app = await withBooks();
  const [{ vendor }] = await app.rows();
  await app.say('that one is travel', json({ move: { about: vendor, to: 'Travel' } }));
  await app.say('Yes, looks good, save it', sure({ yes: { to: 'save' } }), json({ it_does: true }));
  expect((await app.rows())[0].category).toBe('Travel');
});

test('the wordings take nothing from what is saved, and add nothing to a go', async () => {
  const app = await withBooks();
  const [{ vendor }] = await app.rows();
  const agrees = json({ it_does: true });
  const paid = await app.say(
    'Elm paid a grand',
    sure({ got_paid: { customer: 'Elm', amount: 1000 } }),
    agrees,
  );
  expect(paid.writes).toEqual([]);
  expect(paid.offers.slice(0, 2).map((offer) => offer.arguments)).toEqual([
    { customer: 'Elm', amount: 1000 },
    { customer: 'Elm' },
  ]);

  await app.say('that one is travel', json({ move: { about: vendor, to: 'Travel' } }));
  await app.say('sure, food', sure({ yes: { to: 'Meals' } }), agrees);
  expect(app.lastCall()).toMatchObject({ arguments: { to: 'Meals' }, status: 'proposed' });
  await app.say('Yes, save it. Next I want to look at the wages', sure({ yes: {} }), agrees);
  expect(app.lastCall()).toMatchObject({ tool: 'books_save', status: 'done' });
  expect(app.lastCall().arguments).toEqual({});
});

test('a bare name, or a go that is withheld, is no go, whatever a model says to the check', async () => {
  const app = await withBooks();
  const [{ vendor }] = await app.rows();
  const move = sure({ move: { about: vendor, to: 'Rent' } });
  for (const said of [
    'Rent',
    `Let us go with Rent for ${vendor}, but do not lock it in, I am still thinking`,
  ]) {
    await app.say('that one is travel', json({ move: { about: vendor, to: 'Travel' } }));
    const { writes } = await app.say(said, move, json({ same: { to: 'Rent' } }));
    expect(writes).toMatchObject([{ status: 'proposed' }]);
  }
});

test('in a far language, in a long message and with no words, the model’s fields stand', async () => {
  const app = await withBooks();
  for (const said of ['Paljonko käytimme ruokailuihin?', `${'how much did we spend '.repeat(20)}?`, '👍']) {
    await app.say(said, sure({ spent: { show: 'by vendor' } }));
    expect(app.lastCall().arguments).toEqual({ figure: 'spent', show: 'by vendor' });
    await app.say('hello', json({ chat: { topic: 'hello' } }));
  }
});

test('an invoice is issued at once only where the wordings and the model’s check agree', async () => {
  const app = await withBooks();
  const bill = json({ bill: { customer: 'Elm', for: 'design', price: 90, quantity: 1, to_issue: true } });
  await app.say('Bill Elm $90 for design', bill, json({ it_does: true }));
  expect(app.lastCall().arguments.issue).toBeUndefined();
  await app.say(
    'Bill Elm $90 for design, do not issue it',
    bill,
    json({ it_does: false }),
    json({ it_does: true }),
  );
  expect(app.lastCall().arguments.issue).toBeUndefined();
  await app.say(
    'Bill Elm $90 for design and issue it now',
    bill,
    json({ it_does: true }),
    json({ it_does: true }),
  );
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
