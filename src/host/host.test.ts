import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { cardStatement, cardText } from './testing/card-statement.ts';
import { calls, startHost } from './testing/harness.ts';

const onBooks = { connect: { space: 'Acme' } };
const importOf = (name) => calls('purch_import_statement', { text: `@${name}` });
const rowsIn = async ({ host }) =>
  JSON.parse((await host.run('call', { space: 'Acme', tool: 'purch_transactions' })).text);

describe('a statement, from file to books', () => {
  test.for([
    ['a large model', 26e9],
    ['a small, guided model', 3e9],
  ])('%s takes the four prompts', async ([, parameters]) => {
    const app = await startHost({ ...onBooks, script: { parameters } });
    await app.attach('card.csv', cardText());
    const imported = await app.say('import this', importOf('card.csv'), { text: 'I imported 20 rows.' });
    expect(imported).toMatchObject({
      outcome: 'answered',
      warnings: [],
      writes: [{ tool: 'purch_import_statement', status: 'done' }],
    });
    expect(await rowsIn(app)).toMatchObject({ count: 20, unreviewed: 20 });
    // A small model is not asked to word a finished write.
    expect(imported.text.startsWith('The statement is in the books')).toBe(parameters < 8e9);
    app.ollama.clear();

    const vendors = ['Lantern Cafe', 'Quill Paper', 'Harbour Fuel', 'Northwind Rail', 'Pixel Hosting'];
    const filling = { categories: vendors.toReversed().map((vendor) => ({ vendor, category: 'Travel' })) };
    app.ollama.reply(calls('purch_propose_review'));
    await app.say(
      'propose categories',
      ...(parameters > 8e9 ? [calls('purch_propose_review', filling)] : []),
      { text: 'Here is my proposal.' },
    );
    // Every vendor's name gives its trade, so a small model has nothing to fill in or to word.
    app.ollama.clear();
    if (parameters < 8e9)
      await app.host.run('call', { space: 'Acme', tool: 'purch_propose_review', arguments: filling });
    expect(await rowsIn(app)).toMatchObject({ unreviewed: 20 });

    const corrections = [{ vendor: 'Lantern Cafe', category: 'Meals' }];
    // The small model turns down the form for a go, and reaches the same tool step by step.
    const noForm = ['{"other":{"job":"apply the proposal"}}', '{"it_does":false}'].map((text) => ({
      text,
      verbatim: true,
    }));
    const applied = await app.say(
      'The cafe is meals. Go.',
      ...(parameters < 8e9 ? noForm : []),
      calls('purch_apply_proposal', { corrections }),
      {
        text: 'I saved the categories.',
      },
    );
    expect(applied).toMatchObject({ warnings: [], writes: [{ status: 'done' }] });
    app.ollama.clear();

    const total = (cardStatement().closing / -100).toFixed(2);
    const spent = await app.say('What did I spend?', calls('purch_spend'), { text: `You spent $${total}.` });
    expect(spent).toMatchObject({ warnings: [], writes: [], receipt: [{ status: 'read' }] });

    const reopened = await app.restart();
    expect(reopened.entries.filter(({ type }) => type === 'turn')).toHaveLength(4);
    const { unreviewed, items } = await rowsIn(app);
    expect(unreviewed).toBe(0);
    expect(items.find(({ description }) => description === 'LANTERN CAFE').category).toBe('Meals');
  });

  test('the model sees a summary and no row, and its call is short', async () => {
    const app = await startHost(onBooks);
    await app.attach('card.csv', cardText());
    await app.say('import this', importOf('card.csv'), { text: 'Done.' });
    const [first, second] = app.ollama.requests;
    expect(first.messages.at(-1).content).toContain(
      '"@card.csv" is a card statement: account Visa 4421, USD, 2026-01-01 to 2026-01-28, 20 rows',
    );
    expect(JSON.stringify(first.messages)).not.toContain('LANTERN');
    expect(JSON.stringify(second.messages.at(-2).tool_calls).length).toBeLessThan(300);
  });

  test('a pasted statement becomes an attachment', async () => {
    const app = await startHost(onBooks);
    await app.say(`Please import this:\n\n${cardText()}`, importOf('pasted.txt'), { text: 'Done.' });
    expect(JSON.stringify(app.ollama.requests[0].messages)).not.toContain('LANTERN');
    expect(app.ollama.requests[0].messages.at(-1).content).toContain('Please import this');
    expect(await rowsIn(app)).toMatchObject({ count: 20 });
  });

  test('Undo reverses a write, and the model hears of it with the next message', async () => {
    const app = await startHost(onBooks);
    await app.attach('card.csv', cardText());
    const { receipt } = await app.say('import this', importOf('card.csv'), { text: 'Done.' });
    await app.restart();
    const undo = { conversation: app.conversation, call: receipt[0].call };
    await app.host.run('undo', undo);
    expect(await rowsIn(app)).toMatchObject({ count: 0 });
    await expect(app.host.run('undo', undo)).rejects.toThrow('already undone');
    await app.say('hello', { text: 'Hello.' });
    expect(app.lastTold()).toMatch(/^\[hostel: Changed by hand since the last message: .+\]\nhello$/);
    await app.say('again', { text: 'Hello.' });
    expect(app.lastTold()).toBe('again');
  });

  test('twelve statements in one message go through', async () => {
    const app = await startHost(onBooks);
    const names = Array.from({ length: 12 }, (_, index) => `${index + 1}.csv`);
    for (const [index, name] of names.entries()) await app.attach(name, cardText(index + 1, 4));
    const turn = await app.say('import these', ...names.map(importOf), { text: 'I imported all twelve.' });
    expect(turn).toMatchObject({ outcome: 'answered', warnings: [] });
    expect(await rowsIn(app)).toMatchObject({ count: 48 });
  });

  test('an open question holds the import back, and its answer is remembered for the account', async () => {
    const app = await startHost(onBooks);
    const unclear = (day) =>
      `Date,Description,Amount\n0${day}/02/2026,LANTERN CAFE,-4.50\n0${day}/03/2026,QUILL PAPER,-9.00\n05/04/2026,HARBOUR FUEL,-7.00\n`;
    const attach = (name, day, account) =>
      app.host.run('attach', {
        conversation: app.conversation,
        name,
        base64: btoa(unclear(day)),
        options: { account },
      });
    const card = await attach('a.csv', 1, 'Current');
    expect(card.questions.map(({ id }) => id)).toEqual(['date-order']);
    const held = await app.say('import', importOf('a.csv'), { text: 'Please answer the question first.' });
    expect(held).toMatchObject({ writes: [{ status: 'blocked' }], warnings: [{ kind: 'not-written' }] });

    await app.host.run('reread', {
      conversation: app.conversation,
      attachment: card.id,
      options: { answers: { 'date-order': 'dmy' } },
    });
    await app.say('now', importOf('a.csv'), { text: 'Done.' });
    expect((await rowsIn(app)).items.map(({ date }) => date).sort()).toEqual([
      '2026-02-01',
      '2026-03-01',
      '2026-04-05',
    ]);
    expect((await attach('b.csv', 2, 'Current')).questions).toEqual([]);
    expect((await attach('c.csv', 2, 'Savings')).questions).toHaveLength(1);
  });

  test('the client’s country says which order of day and month is offered first', async () => {
    const app = await startHost(onBooks);
    const offered = async (country) => {
      const profile = { name: 'Acme', country };
      await app.host.run('call', { space: 'Acme', tool: 'core_set_company_profile', arguments: profile });
      const card = await app.attach('a.csv', 'Date,Description,Amount\n02/04/2026,LANTERN CAFE,-4.50\n');
      return card.questions.map(({ choices }) => choices[0].value);
    };
    expect([await offered('GB'), await offered('US')]).toEqual([['dmy'], ['mdy']]);
  });

  test('what the person corrects is what the import gets', async () => {
    const app = await startHost(onBooks);
    const { id } = await app.attach('card.csv', cardText(1, 4));
    const edit = (change) =>
      app.host.run('edit', { conversation: app.conversation, attachment: id, statement: 0, edit: change });
    const added = await edit({
      kind: 'add-row',
      index: 4,
      date: '2026-01-09',
      amount: -500,
      description: 'TOLL',
    });
    expect(added.statements[0]).toMatchObject({ check: 'mismatch', mismatch: { gap: 500 } });
    await edit({ kind: 'set-balances', opening: 0, closing: cardStatement(1, 4).closing - 500 });
    await app.say('import', importOf('card.csv'), { text: 'Done.' });
    expect((await rowsIn(app)).items).toContainEqual(
      expect.objectContaining({ description: 'TOLL', amount: -500 }),
    );
  });
});

describe('files by reference', () => {
  test('work for any server, at any depth, with any name, in later turns', async () => {
    const app = await startHost();
    await app.attach('mon relevé (1).txt', 'The first letter.');
    expect((await app.attach('mon relevé (1).txt', 'The second letter.')).name).toBe('mon relevé (1)-2.txt');
    await app.say('keep these', { text: 'I see two letters.' });
    await app.restart();
    const extra = {
      list: [{ deep: '@mon relevé (1)-2.txt' }],
      handle: '@someone',
      prose: 'see @mon relevé (1).txt',
    };
    await app.say('file them', calls('note_add', { body: '@mon relevé (1).txt', extra }), { text: 'Filed.' });
    expect(app.received()[0].arguments).toEqual({
      body: 'The first letter.',
      extra: { ...extra, list: [{ deep: 'The second letter.' }] },
    });
  });

  test('the model sees the beginning of a document, and pages through the rest', async () => {
    const app = await startHost({ connect: {} });
    await app.attach(
      'long.txt',
      Array.from(
        { length: 400 },
        (_, line) => `This is sentence ${'x'.repeat(line % 7)} of the letter.`,
      ).join('\n') + '\nThe end',
    );
    await app.say('read on', calls('read_attachment', { file: '@long.txt', page: 4 }), {
      text: 'It ends there.',
    });
    expect(app.ollama.requests[0].messages.at(-1).content).not.toContain('The end');
    expect(app.lastTold()).toMatch(/^\[@long.txt, page 4 of 4\]\n[^]*The end$/);
  });

  test('an attachment that cannot be read says why, and is not sent', async () => {
    const app = await startHost({ connect: {} });
    const card = await app.attach('empty.csv', '');
    expect(card).toMatchObject({ state: 'failed', problem: expect.stringContaining('The file is empty.') });
    await expect(app.say('')).rejects.toThrow('nothing to send');
    await app.host.run('detach', { conversation: app.conversation, attachment: card.id });
    expect(readdirSync(join(app.home, 'attachments'))).toEqual([]);
  });
});

describe('servers', () => {
  test('several serve one conversation, with labelled instructions and every page of tools', async () => {
    const app = await startHost({ connect: { space: 'Acme', servers: ['notes'] } });
    await app.say('hello', { text: 'Hello.' });
    const [{ messages, tools }] = app.ollama.requests;
    expect(messages[0].content).toContain('Instructions from the server "books":');
    expect(messages[0].content).toContain('Instructions from the server "notes":\nAmounts are in cents.');
    expect(tools.map((tool) => tool.function.name)).toEqual(
      expect.arrayContaining(['books_ask', 'note_find', 'crashing_write']),
    );
  });

  test('a tool keeps its name unless two servers share it', async () => {
    const app = await startHost({ connect: { servers: ['notes', 'jottings'] } });
    const turn = await app.say('note it', calls('jottings__note_add', { body: 'milk' }), { text: 'Noted.' });
    expect(app.received()).toEqual([{ name: 'note_add', arguments: { body: 'milk' } }]);
    expect(turn.receipt).toMatchObject([{ status: 'done', text: 'jottings accepted “note add”.' }]);
  });

  test('a module that is off is offered, and can be added', async () => {
    const app = await startHost({ connect: { space: 'Acme', modules: ['purchases'] } });
    const names = () => app.ollama.requests.at(-1).tools.map((tool) => tool.function.name);
    await app.say('Write an invoice', calls('solo_draft_invoice'), { text: 'Turn on invoices first.' });
    expect(names()).not.toContain('solo_draft_invoice');
    expect(app.events).toContainEqual(
      expect.objectContaining({ type: 'notice', offer: expect.objectContaining({ module: 'solo' }) }),
    );
    await app.host.run('connect', { conversation: app.conversation, modules: ['invoices'] });
    await app.say('Now', { text: 'For whom?' });
    expect(names()).toEqual(expect.arrayContaining(['solo_draft_invoice', 'purch_spend']));
  });
});

describe('conversations', () => {
  test('own their books and model', async () => {
    const { host, conversation } = await startHost(onBooks);
    await expect(host.run('connect', { conversation, space: 'acme' })).resolves.toMatchObject({
      details: { space: 'Acme' },
    });
    await expect(host.run('connect', { conversation, space: 'Other' })).rejects.toThrow(
      'is on the books "Acme"',
    );
    await expect(host.run('connect', { conversation, model: 'other' })).rejects.toThrow(
      'uses the model scripted:26b',
    );
    await expect(host.run('connect', { space: 'Acme', modules: ['stock'] })).rejects.toThrow(
      'no module "stock"',
    );
  });

  test('are found by what was said, taken literally', async () => {
    const app = await startHost({ connect: {} });
    await app.say('What about the 100% deposit?', { text: 'It is the Lantern one.' });
    const found = async (search) => (await app.host.run('conversations', { search })).length;
    expect([
      await found('lantern'),
      await found('100%'),
      await found('1%t'),
      await found("' OR 1 --"),
    ]).toEqual([1, 1, 0, 0]);
  });

  test('a wrong op or a broken servers.json is named', async () => {
    const { host, home } = await startHost({ connect: {} });
    await expect(host.handle('constructor', {})).rejects.toThrow('There is no op "constructor"');
    await expect(host.handle('say', { conversation: 'test', text: 5 })).rejects.toThrow(
      /"say" was given wrongly.*text/,
    );
    writeFileSync(join(home, 'servers.json'), '{ "mcpServers": ');
    expect((await host.run('status', {})).serversProblem).toMatch(/servers\.json has a mistake/);
  });
});
