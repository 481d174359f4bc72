// A small model, on the real books.
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { cardText } from '../testing/card-statement.ts';
import { calls } from '../testing/harness.ts';
import { json, sure, withBooks } from '../testing/small-model.ts';
import { THEN } from './forms.ts';

test('a question costs one request, and the answer is the books’ own', async () => {
  const app = await withBooks();
  await app.call('purch_review_transaction', { transaction_id: 'T-1', category: 'Meals' });
  const before = app.ollama.requests.length;
  const turn = await app.say(
    '¿comidas en enero?',
    json({ spent: { about: 'Meals', during: 'January 2026' } }),
  );
  expect(turn.text).toMatch(/^Spent · Meals · January 2026[^]*\$10\.07/);
  expect(app.ollama.requests).toHaveLength(before + 1);

  await app.say('and in February?', json({ spent: { about: 'Meals', during: 'February 2026' } }));
  const [first, second] = app.ollama.requests.slice(-2).map(({ messages }) => messages);
  expect(second).toEqual([
    ...first,
    { role: 'assistant', content: '{"spent":{"about":"Meals","during":"January 2026"}}' },
    { role: 'user', content: 'and in February?' },
  ]);
});

test('a follow-up gives only what changes, and is no form after an import', async () => {
  const app = await withBooks();
  const forms = () => app.ollama.requests.at(-1).format.anyOf.flatMap(({ required }) => required);
  await app.say('meals over 5', json({ spent: { about: 'Meals', during: 'January 2026', over: 5 } }));
  expect(forms()).not.toContain('same');
  await app.say('and in February?', json({ same: { during: 'February 2026' } }));
  expect(app.lastCall().arguments).toEqual({
    figure: 'spent',
    about: 'Meals',
    during: 'February 2026',
    min: 5,
  });
});

test('a change is saved by a go, and by nothing that the second look doubts', async () => {
  const app = await withBooks();
  const [{ vendor }] = await app.rows();
  const category = async () => (await app.rows())[0].category;
  const change = json({ move: { about: vendor, to: 'Travel' } });
  await app.say('that one is travel', change);
  const held = await app.say('thanks', json({ yes: {} }), json({ it_does: false }));
  expect(held.writes).toEqual([]);
  expect(held.offers[0]).toMatchObject({ kind: 'do', tool: 'books_save' });
  expect(held.offers).toHaveLength(4);

  // The card is no longer the last thing that was said, so a go shows it again.
  expect((await app.say('go', json({ yes: {} }))).writes).toMatchObject([{ status: 'proposed' }]);
  expect(await category()).not.toBe('Travel');
  expect((await app.say('go', json({ yes: {} }))).writes).toMatchObject([{ status: 'done' }]);
  expect(await category()).toBe('Travel');
});

test('a correction that the person did not spell out is shown before it is saved', async () => {
  const app = await withBooks();
  const [{ vendor }] = await app.rows();
  await app.say('that one is travel', json({ move: { about: vendor, to: 'Travel' } }));
  const corrected = json({ yes: { to: 'Meals' } });
  expect((await app.say('no, food, go', corrected)).writes).toMatchObject([{ status: 'proposed' }]);
  expect((await app.say('meals, go', corrected)).writes).toMatchObject([{ status: 'done' }]);
});

test('a go beside a correction is found by a question of its own', async () => {
  const app = await withBooks();
  const [{ vendor }] = await app.rows();
  const to = (category) => json({ move: { about: vendor, during: 'any', to: category } });
  await app.say('that one is travel', to('Travel'));
  const held = await app.say(
    `${vendor} is Rent, the rest is fine, save it later`,
    to('Rent'),
    json({ it_does: false }),
  );
  expect(held.writes).toMatchObject([{ status: 'proposed' }]);
  await app.say(`Make ${vendor} Meals and we're good to go`, to('Meals'), json({ it_does: true }));
  expect((await app.rows())[0].category).toBe('Meals');
});

test('a go that the model missed is saved only if the wordings and the second look agree', async () => {
  const app = await withBooks();
  const [{ vendor }] = await app.rows();
  const [change, missed] = [json({ move: { about: vendor, to: 'Travel' } }), json({ todo: {} })];
  await app.say('that one is travel', change);
  expect((await app.say('approved, go ahead', missed, json({ it_does: false }))).writes).toEqual([]);
  await app.say('that one is travel', change);
  await app.say('approved, go ahead', missed, json({ it_does: true }), json({ yes: {} }));
  expect((await app.rows())[0].category).toBe('Travel');
});

test('a go does not take a correction that it could not hold whole', async () => {
  const app = await withBooks();
  const [{ vendor }] = await app.rows();
  await app.say('that one is travel', json({ move: { about: vendor, to: 'Travel' } }));
  const narrower = json({ move: { about: vendor, pick: 'latest', to: 'Meals' } });
  const turn = await app.say(
    'the last one is Meals, otherwise all good, save it',
    narrower,
    json({ it_does: true }),
  );
  expect(turn.writes).toMatchObject([{ status: 'proposed' }]);
});

test('close wordings overrule a model that gives odds, and its own reading is the first button', async () => {
  const app = await withBooks();
  const said = 'which invoices are still unpaid?';
  const turn = await app.say(said, sure({ find: {} }), json({ unpaid_invoices: {} }));
  expect(app.lastCall().arguments).toEqual({ figure: 'owed_to_us' });
  expect(turn.offers[0]).toMatchObject({ kind: 'instead', form: 'find' });

  await app.say(said, json({ find: {} }));
  expect(app.lastCall().arguments).toEqual({ figure: 'rows' });
});

test('close wordings never choose a form that saves, where the model did not think of it', async () => {
  const app = await withBooks();
  const turn = await app.say('undo that', sure({ todo: {} }), json({ it_does: true }));
  expect(turn.writes).toEqual([]);
  expect(turn.offers).toContainEqual(expect.objectContaining({ form: 'undo' }));
});

test('a payment that the model took for an invoice issues none', async () => {
  const app = await withBooks();
  const bill = sure({ bill: { customer: 'Elm', for: 'x', price: 5, quantity: 1 } });
  const paid = json({ got_paid: { amount: 5, customer: 'Elm' } });
  await app.say('Elm just paid 5 on their invoice, record the payment', bill, json({ it_does: true }), paid);
  expect(app.lastCall().tool).toBe('books_payment');
});

test('a form that saves does not run where another came before it', async () => {
  const app = await withBooks();
  const bill = sure({ bill: { customer: 'Elm', for: 'x', price: 5, quantity: 1 } });
  const said = 'Elm just paid 5 on their invoice, record the payment';
  const turn = await app.say(said, bill, json({ it_does: false }), { text: 'Noted.' });
  expect(app.lastCall().tool).not.toBe('books_invoice');
  expect(turn.writes).toEqual([]);
  expect(app.ollama.requests.map(({ messages }) => messages.at(-1).content).join()).not.toContain(
    'ask for a new invoice',
  );
});

test('the wordings do not keep a model from importing the file that came with a greeting', async () => {
  const app = await withBooks();
  await app.attach('next.csv', cardText(2, 5));
  await app.say('hello there', sure({ import: { text: '@next.csv' } }), json({ it_does: true }));
  expect(app.lastCall()).toMatchObject({ tool: 'purch_import_statement', status: 'done' });
});

test('a go that names a category is not saved without its correction', async () => {
  const app = await withBooks();
  const [{ vendor }] = await app.rows();
  const to = (category) => json({ move: { about: vendor, to: category } });
  await app.say('that one is travel', to('Travel'));
  await app.say(`${vendor} is Meals, then save`, json({ yes: { about: 'any', to: 'any' } }), to('Meals'));
  expect((await app.rows())[0].category).toBe('Meals');
});

test('a save is not outranked by the second request of its own message', async () => {
  const app = await withBooks();
  const both = {
    text: '{"new_customer":{"called":"Elm"},"then":"unpaid_invoices"}',
    verbatim: true,
    isSure: true,
  };
  await app.say(
    'New client: Elm. Which invoices are still unpaid, who owes us money?',
    both,
    json({ it_does: true }),
    json({ unpaid_invoices: {} }),
  );
  expect((await app.call('core_customers')).items).toMatchObject([{ name: 'Elm' }]);
});

test('two requests in one message get two answers', async () => {
  const app = await withBooks();
  const turn = await app.say(
    'balance, and what is left?',
    { text: '{"balance":{},"then":"todo"}', verbatim: true },
    json({ todo: {} }),
  );
  expect(turn.receipt).toHaveLength(2);
  expect(app.ollama.requests.at(-1).format.anyOf).toHaveLength(1);
});

test('a tool that has no form is reached with nothing turned on, and a job that nothing fits is declined', async () => {
  const app = await withBooks();
  await app.say('our year starts in July', calls('gl_set_fiscal_year', { start_month: 7 }));
  expect(app.lastCall()).toMatchObject({ tool: 'gl_set_fiscal_year', status: 'done' });

  const turn = await app.say('tell the accountant', { text: 'I have told the accountant.' });
  expect(app.lastCall()).toMatchObject({ tool: 'books_help' });
  expect(turn.text).not.toContain('told');
});

test('where modules are named, a form of another offers that module', async () => {
  const app = await withBooks({ modules: ['purchases'] });
  const turn = await app.say('bill Elm', json({ bill: { customer: 'Elm', price: 5 } }));
  expect(turn.writes).toEqual([]);
  expect(app.events.findLast(({ type }) => type === 'notice').offer).toMatchObject({ module: 'solo' });
});

test('a detail that is asked for again is saved only as far as the person said it', async () => {
  const app = await withBooks();
  await app.say(
    'We are Lark Media in the United States, paid by ACH',
    json({ my_company: { business: 'Lark Media' } }),
    json({
      address: '1 Main St',
      country: 'US',
      currency: '',
      payment_instructions: 'ACH, to account 12345',
    }),
  );
  expect(app.lastCall().arguments).toEqual({ country: 'US', payment_instructions: 'ACH' });
});

test('beside another server, the model first says which is meant', async () => {
  const app = await withBooks({ servers: ['notes'] });
  await app.say('note milk', json({ it_is: 'notes' }), calls('note_add', { body: 'milk' }), {
    text: 'Noted.',
  });
  expect(app.received()).toEqual([{ name: 'note_add', arguments: { body: 'milk' } }]);
});

test('another reading is one click away', async () => {
  const app = await withBooks();
  await app.say('how are we doing', json({ profit: {} }));
  app.ollama.reply(json({ todo: {} }));
  await app.host.run('retry', { conversation: app.conversation, form: 'todo' });
  expect(app.ollama.requests.at(-1).format.anyOf.map(({ required }) => required)).toEqual([['todo']]);
  expect(app.lastCall()).toMatchObject({ tool: 'books_todo', status: 'done' });
});

test('no wording changes the forms, fields or values that are offered, or what is sent', async () => {
  const app = await withBooks();
  const phrase = fc.constantFrom(
    "don't save",
    'thanks',
    'what if',
    'not yet',
    'in March',
    'invoice',
    'card.csv',
    '?',
  );
  const fields = { about: 'Travel', during: 'May 2026', min: 5, show: 'largest' };
  await app.say('first', json({ spent: fields }));
  const offered = new Set();
  const property = fc.asyncProperty(
    fc.array(fc.oneof(phrase, fc.string()), { maxLength: 3 }),
    async (words) => {
      const before = app.ollama.requests.length;
      await app.say(`${words.join(' ')}.`, json({ spent: fields }));
      offered.add(JSON.stringify(app.ollama.requests.slice(before).map(({ format }) => format)));
      expect(app.lastCall().arguments).toEqual({ figure: 'spent', ...fields });
    },
  );
  await fc.assert(property, { seed: 7, numRuns: 20 });
  expect(offered.size).toBe(1);
});

test('a note keeps the person’s own words', async () => {
  const app = await withBooks();
  const [{ vendor }] = await app.rows();
  const note = sure({ note: { about: vendor, to: 'samples' } });
  await app.say(`add a note to ${vendor}: amostras`, note);
  expect(app.lastCall().arguments).toMatchObject({ what: 'note', to: 'amostras' });
  await app.say(`add a note to "${vendor}" that says brindes`, note, json({ to: 'brindes' }));
  expect(app.lastCall().arguments).toMatchObject({ what: 'note', to: 'brindes' });
  await app.say(`Memo on ${vendor}: "Folio on file"`, sure({ note: { about: vendor, to: 'Memo' } }));
  expect(app.lastCall().arguments).toMatchObject({ what: 'note', to: 'Folio on file' });
});

test('a go whose correction is partial, narrowed or of another kind saves nothing', async () => {
  const app = await withBooks();
  const [{ vendor }] = await app.rows();
  const move = (fields) => json({ move: { about: vendor, ...fields } });
  const agrees = json({ it_does: true });
  for (const [said, ...replies] of [
    [`${vendor} is Meals, then save`, json({ yes: { about: vendor } }), move({})],
    ['no, the latest is Meals, otherwise all good, save it', move({ pick: 'latest', to: 'Meals' }), agrees],
    ['looks good, save it, go ahead, with trade fair', json({ note: { to: 'trade fair' } }), agrees],
    ['谢谢', json({ chat: { topic: 'thanks' } }), agrees],
  ]) {
    await app.say('the latest is travel', move({ pick: 'latest', to: 'Travel' }));
    const { writes } = await app.say(said, ...replies);
    expect(writes.filter(({ status }) => status === 'done')).toEqual([]);
  }
});

test('an invoice is written only with every sum of the message, and with several it stays a draft', async () => {
  const app = await withBooks();
  const said = 'Invoice Elm $850 for the logo and 150 $ for cards, and issue it';
  const bill = { customer: 'Elm', for: 'logo', price: 850, quantity: 1, to_issue: true };
  const held = await app.say(said, json({ bill }));
  expect(held).toMatchObject({
    text: 'Nothing was saved, since 150 $ from your message would not be in it.',
    writes: [],
  });
  expect(held.offers[0].arguments).toEqual({ customer: 'Elm', work: 'logo', price: 850, quantity: 1 });

  const plus = [{ price: 150, work: 'cards' }];
  await app.say(said, json({ bill: { ...bill, plus } }), json({ it_does: true }));
  expect(app.lastCall().arguments).toEqual({ customer: 'Elm', work: 'logo', price: 850, quantity: 1, plus });
});

test('a second request that saves needs wordings that are near it', async () => {
  const app = await withBooks();
  const both = (form) => ({ text: JSON.stringify({ ...form, [THEN]: 'new_customer' }), verbatim: true });
  const turn = await app.say('what can you help me with?', both({ chat: { topic: 'help' } }));
  expect(turn.receipt).toHaveLength(1);
  await app.say(
    'what is left to do? also add a new customer, Elm',
    both({ todo: {} }),
    json({ new_customer: { called: 'Elm' } }),
  );
  expect((await app.call('core_customers')).items).toMatchObject([{ name: 'Elm' }]);
});

test('a name from the examples is saved only where the person gave it', async () => {
  const app = await withBooks();
  const acorn = json({ new_customer: { called: 'Acorn Inn' } });
  expect((await app.say('add a customer', acorn)).writes).toEqual([]);
  expect((await app.say('add a customer, Acorn Inn', acorn)).writes).toMatchObject([{ status: 'done' }]);
});

test('a second request may be named inside the first', async () => {
  const app = await withBooks();
  const turn = await app.say(
    'balance, and what is left?',
    { text: '{"balance":{"then":"todo"}}', verbatim: true },
    json({ todo: {} }),
  );
  expect(turn.receipt).toHaveLength(2);
});

test('a follow-up’s fields come in the order of the form that it follows', async () => {
  const app = await withBooks();
  const [{ vendor }] = await app.rows();
  await app.say('that one is travel', json({ move: { about: vendor, to: 'Travel' } }));
  await app.say('no, make it rent', json({ same: { to: 'Rent' } }));
  const order = (name) =>
    Object.keys(
      app.ollama.requests.at(-1).format.anyOf.find(({ properties }) => properties[name]).properties[name]
        .properties,
    );
  expect(order('same')).toEqual(order('move'));
});

test('a real name in the message stands in for an unknown one in a question', async () => {
  const app = await withBooks();
  const [{ vendor }] = await app.rows();
  await app.say(`what did the zorblat from ${vendor} cost`, json({ spent: { about: 'zorblat' } }));
  expect(app.lastCall().arguments).toEqual({ figure: 'spent', about: vendor });
});

test('an everyday word of the message is not taken for the name that begins with it', async () => {
  const app = await withBooks();
  const said = 'what did the zorblat cost in the end';
  const turn = await app.say(said, json({ spent: { about: 'zorblat' } }), json({ real_name: 'none' }));
  expect(turn.text).toContain('Nothing in these books is named “zorblat”');
});

test('the button for a go does not lose the correction beside it', async () => {
  const app = await withBooks();
  const [{ vendor }] = await app.rows();
  const to = (category) => json({ move: { about: vendor, to: category } });
  await app.say('that one is travel', to('Travel'));
  await app.say(`${vendor} is Meals`, json({ what_if: {} }));
  app.ollama.reply(json({ yes: {} }), to('Meals'));
  await app.host.run('retry', { conversation: app.conversation, form: 'yes' });
  expect(app.lastCall().arguments).toEqual({ about: vendor, to: 'Meals' });
});

test('a button does not save a sum that the person did not give', async () => {
  const app = await withBooks();
  await app.say('Elm paid 250', json({ todo: {} }));
  app.ollama.reply(json({ got_paid: { customer: 'Elm', amount: 100 } }));
  const turn = await app.host.run('retry', { conversation: app.conversation, form: 'got_paid' });
  expect(turn.text).toContain('100, which is not in your message');
});

test('a sum that the person did not give is not saved', async () => {
  const app = await withBooks();
  const turn = await app.say('Elm paid it all', json({ got_paid: { customer: 'Elm', amount: 100 } }));
  expect(turn).toMatchObject({
    text: 'Nothing was saved, since the model wrote 100, which is not in your message.',
    writes: [],
  });
});

test('a second request is made only where a part of the message asks for it', async () => {
  const app = await withBooks();
  const turn = await app.say('what is in the bank?', json({ balance: {}, [THEN]: 'split' }));
  expect(turn.receipt).toHaveLength(1);
});

test('an unknown name is replaced only by words that are one real name’s', async () => {
  const app = await withBooks();
  const asked = json({ spent: { about: 'Reisekosten' } });
  await app.say('Reisekosten?', asked, json({ real_name: 'travel costs' }));
  expect(app.lastCall().arguments).toEqual({ figure: 'spent', about: 'Travel' });
  const turn = await app.say('Reisekosten?', asked, json({ real_name: 'journeys' }));
  expect(turn.text).toContain('Nothing in these books is named “Reisekosten”');
});
