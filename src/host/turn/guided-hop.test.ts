import { expect, test } from 'vitest';
import { cardText } from '../testing/card-statement.ts';
import { calls, startHost } from '../testing/harness.ts';
import { offeredIn } from '../testing/scripted-ollama.ts';

const small = { script: { parameters: 3e9 } };

test('a small model chooses a tool, then its arguments, and the instructions leave no trace', async () => {
  const app = await startHost(small);
  await app.attach('card.csv', cardText());
  await app.say('import', calls('file_import', { text: '@card.csv' }), { text: 'Imported.' });
  const [choice, args, next] = app.ollama.requests;
  expect(offeredIn(choice)).toEqual(expect.arrayContaining(['file_import', 'answer']));
  expect(args.format.properties.file_import.properties.text).toEqual({ type: 'string', enum: ['@card.csv'] });
  expect(args.tools).toEqual(choice.tools);
  expect(next.messages.map(({ role }) => role)).toEqual(['system', 'user', 'assistant', 'tool', 'user']);
  expect(next.messages[2].tool_calls).toMatchObject([
    { function: { name: 'file_import', arguments: { text: '@card.csv' } } },
  ]);
});

test('"thanks" can be answered with no call', async () => {
  const app = await startHost(small);
  expect(await app.say('thanks', { text: 'you are welcome.' })).toMatchObject({
    text: 'You are welcome.',
    writes: [],
  });
});

test('a guided call passes the same approval as any other', async () => {
  const app = await startHost({ ...small, allow: () => false });
  const turn = await app.say('note it', calls('note_add', { body: 'milk' }), { text: 'It was not saved.' });
  expect(turn.writes).toEqual([{ tool: 'note_add', status: 'blocked' }]);
});

test('a reply that does not fit its schema is a dropped call', async () => {
  const app = await startHost(small);
  const turn = await app.say(
    'note it',
    { text: '{"name":"note_destroy"}', verbatim: true },
    { text: 'Sure!', verbatim: true },
  );
  expect(app.notices()).toEqual(['dropped-call']);
  expect(turn.outcome).toBe('stuck');
});

test('asking again for a read that it has leads to the answer', async () => {
  const app = await startHost(small);
  const read = calls('note_find', { reply: 'none' });
  await app.say('any?', read, read, { text: 'None.' });
  expect(app.received()).toHaveLength(1);
});

test.for([
  ['off', 3e9, false],
  ['always', 70e9, true],
  ['auto', 70e9, false],
])('guide %s with %d parameters: guided is %s', async ([guide, parameters, guided]) => {
  const app = await startHost({ script: { parameters }, connect: { servers: ['notes'], guide } });
  await app.say('hello', { text: 'Hello.' });
  expect('format' in app.ollama.requests[0]).toBe(guided);
});

const kind = (it_is) => ({ text: JSON.stringify({ it_is }), verbatim: true });

test('a write after thanks gets a second look, and then is no choice', async () => {
  const app = await startHost(small);
  const turn = await app.say('those notes are good, thanks', { chooses: 'note_add' }, kind('thanks'), {
    text: 'You are welcome.',
  });
  expect(turn.writes).toEqual([]);
  const offered = offeredIn(app.ollama.requests[2]);
  expect(offered).toContain('note_find');
  expect(offered).not.toContain('note_add');
});

test('thanks with an order in it still writes, and a plain order gets no second look', async () => {
  const app = await startHost(small);
  const looks = () =>
    app.ollama.requests.filter(({ format }) => format?.properties.it_is?.enum.includes('thanks')).length;
  for (const said of ['thanks, and milk too', 'note eggs']) {
    const turn = await app.say(said, calls('note_add', { body: said }), { text: 'Noted.' });
    expect(turn.writes).toEqual([{ tool: 'note_add', status: 'done' }]);
    expect(looks()).toBe(1);
  }
});

test.for([
  ['this one needs doing, thx', 0],
  ['not yet, thanks', 1],
])('a new file with "%s" gets %i second looks', async ([said, looks]) => {
  const app = await startHost(small);
  await app.attach('card.csv', cardText());
  const turn = await app.say(said, calls('file_import', { text: '@card.csv' }), { text: 'you, it is in.' });
  expect(turn.text).toBe('It is in.');
  expect(
    app.ollama.requests.filter(({ format }) => format?.properties.it_is?.enum.includes('thanks')),
  ).toHaveLength(looks);
});

test('asking again for the write that it has just made leads to the answer', async () => {
  const app = await startHost(small);
  const write = calls('note_add', { body: 'milk' });
  expect(await app.say('add milk', write, write, { text: 'Noted.' })).toMatchObject({ outcome: 'answered' });
  expect(app.received()).toHaveLength(1);
});

test('asked for what its write left blank, a small model gives only what was said', async () => {
  const app = await startHost({ ...small, connect: { space: 'shop', modules: ['solo'] } });
  const details = { address: '3 Weir Walk', country: 'IE', currency: '', payment_instructions: 'net30' };
  await app.say(
    'My business is called Otter Maps, at 3 Weir Walk in Ireland',
    calls('core_set_company_profile', { name: 'Otter Maps' }),
    calls('core_set_company_profile', details),
  );
  const made = app.events.filter(({ type, status }) => type === 'call' && status === 'done');
  expect(made.map((call) => call.arguments)).toEqual([
    { name: 'Otter Maps' },
    { address: '3 Weir Walk', country: 'IE' },
  ]);
});

test('the answer is asked for with the reason of a refusal, and not that of its blocked repeat', async () => {
  const app = await startHost(small);
  const write = calls('note_add', { body: 'milk', refuse: 'The pad is full.' });
  await app.say('add a note', write, write, { text: 'The pad is full.' });
  expect(app.notices()).toContain('verbatim-retry');
  expect(app.ollama.requests.at(-1).messages.at(-1).content).toContain('It failed: The pad is full.');
});

test.for([
  [3e9, [], 'Any time.'],
  [70e9, [{ tool: 'note_add', status: 'done' }], 'Noted.'],
])('with %d parameters, a call in place of the answer writes %j', async ([parameters, writes, text]) => {
  const app = await startHost({ script: { parameters }, connect: { servers: ['notes'], guide: 'always' } });
  const turn = await app.say(
    'hello',
    { chooses: 'answer' },
    calls('note_add', { body: 'hello' }),
    writes.length ? { text } : { text: JSON.stringify({ reply: text }), verbatim: true },
  );
  expect(turn).toMatchObject({ writes, text });
});

test("the books learn from the message what a small model's read is about", async () => {
  const app = await startHost({ ...small, connect: { space: 'shop' } });
  const text = 'Date,Description,Amount\n2026-01-15,FERN FOODS,-4.00\n2026-01-16,CLOUDLOFT,-9.00\n';
  await app.host.run('call', {
    space: 'shop',
    tool: 'purch_import_statement',
    arguments: { text, account: 'Checking' },
  });
  await app.say('what did I spend at Fern Foods?', calls('purch_spend'), { text: '$4.00.' });
  expect(app.lastTold()).toContain('Fern Foods: $4.00 went out.');
});
