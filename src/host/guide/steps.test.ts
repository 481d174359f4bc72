// A small model, on servers that give no examples.
import { join } from 'node:path';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { calls, startHost, tempHome } from '../testing/harness.ts';
import { offeredIn } from '../testing/scripted-ollama.ts';
import { likestFirst } from '../likeness/traits.ts';

const json = (value) => ({ text: JSON.stringify(value), verbatim: true });

function on(name, connect = {}) {
  const args = [
    join(import.meta.dirname, '../../eval/fixtures/serve.ts'),
    name,
    join(tempHome(), 'kept.json'),
  ];
  const servers = { [name]: { command: process.execPath, args } };
  return startHost({ script: { parameters: 3e9 }, servers, connect: { servers: [name], ...connect } });
}

const made = ({ events }) =>
  events.flatMap((event) =>
    event.type === 'call' && event.status !== 'running' ? [[event.tool, event.arguments, event.status]] : [],
  );

test('a write with a made-up id waits for the list, and then takes a record from it', async () => {
  const app = await on('jobs');
  await app.say(
    'Tidewater Foods wants an interview',
    calls('set_stage', { application_id: 'A-47', stage: 'interview' }),
    { text: 'Good luck.' },
  );
  expect(made(app)).toEqual([
    ['list_applications', {}, 'done'],
    ['set_stage', { application_id: 'A-68', stage: 'interview' }, 'done'],
  ]);

  await app.say(
    'for Larkspur, note that Tidewater Foods pays more',
    json({ it_is: 'add_note' }),
    json({ it_is: 'A-31' }),
    json({ note: 'pays more' }),
    { text: 'Noted.' },
  );
  expect(made(app).at(-1)).toEqual(['add_note', { application_id: 'A-31', note: 'pays more' }, 'done']);
});

test('after a call fails on one entry of a list, the others are offered, and a tool that appears can be called', async () => {
  const app = await on('gateway');
  const turn = await app.say(
    'postage for 3 kg',
    calls('discover'),
    json({ it_is: 'connect' }),
    json({ it_is: 'parcelpal' }),
    json({ it_is: 'mailmeter' }),
    calls('postage_price', { kilograms: 3 }),
    { text: 'It costs $11.26.' },
  );
  expect(app.ollama.requests.map(offeredIn)).toContainEqual(['mailmeter', 'skycast', 'none']);
  expect(made(app).map(([, , status]) => status)).toEqual(['done', 'refused', 'done', 'done']);
  expect(turn).toMatchObject({ text: 'It costs $11.26.', warnings: [] });
});

test('a call that is refused for a name that nobody gave waits for the list of real ones', async () => {
  const app = await on('gateway');
  await app.say(
    'postage for 3 kg',
    calls('connect', { service: 'courier' }),
    json({ it_is: 'mailmeter' }),
    calls('postage_price', { kilograms: 3 }),
    { text: 'It costs $11.26.' },
  );
  expect(made(app).map(([tool, , status]) => `${tool} ${status}`)).toEqual([
    'connect refused',
    'discover done',
    'connect done',
    'postage_price done',
  ]);
});

test('a name that is refused as an id waits for the list', async () => {
  const app = await on('jobs');
  const named = calls('set_stage', { application_id: 'Marigold Clinics', stage: 'offer' });
  await app.say('Marigold Clinics made an offer', named, { text: 'Well done.' });
  expect(made(app).at(-1)).toEqual(['set_stage', { application_id: 'A-74', stage: 'offer' }, 'done']);
});

test('a model that wants none of the other entries does not send the refused one again', async () => {
  const app = await on('gateway');
  const [dead, none] = [json({ it_is: 'parcelpal' }), json({ it_is: 'none' })];
  await app.say('postage for 3 kg', calls('discover'), json({ it_is: 'connect' }), dead, none, {
    text: 'Connected.',
  });
  expect(made(app).at(-1)).toEqual(['connect', { service: 'mailmeter' }, 'done']);
});

test('whatever the message, the shortlists lead to every tool', async () => {
  const app = await startHost({ script: { parameters: 3e9 }, connect: { servers: ['notes', 'jottings'] } });
  const reached = new Set();
  const property = fc.asyncProperty(
    fc.oneof(fc.constantFrom('add a note', 'thanks', 'do not save'), fc.string()),
    async (said) => {
      const before = app.ollama.requests.length;
      await app.say(`${said}.`, json({ it_is: 'something else' }), json({ it_is: 'answer' }), {
        text: 'Hello.',
      });
      reached.add(String(app.ollama.requests.slice(before).flatMap(offeredIn).toSorted()));
    },
  );
  await fc.assert(property, { seed: 3, numRuns: 15 });
  expect(reached.size).toBe(1);
  expect([...reached][0].match(/__/g)).toHaveLength(12);
});

test('likeness orders, survives a typo, and drops nothing', () => {
  const jobs = ['add a customer', 'void an invoice', 'list receipts'];
  const ranked = likestFirst('viod the invoce', jobs, String);
  expect(ranked[0]).toBe('void an invoice');
  expect(ranked.toSorted()).toEqual(jobs.toSorted());
});

test('after a read alone, the way out does not say that anything is done', async () => {
  const app = await on('jobs');
  await app.say('what is on my list?', calls('list_applications', {}), { text: 'Five.' });
  const asked = app.ollama.requests.map(({ messages }) => messages.at(-1).content);
  expect(asked.find((one) => one.includes('next step'))).toContain('- they only asked to look');
});

test('a step that is made already gives way to a read', async () => {
  const app = await on('gateway');
  const connect = [json({ it_is: 'connect' }), json({ it_is: 'mailmeter' })];
  const price = calls('postage_price', { kilograms: 3 });
  await app.say('postage for 3 kg', calls('discover'), ...connect, ...connect, price, { text: '$11.26.' });
  expect(made(app).map(([tool]) => tool)).toEqual(['discover', 'connect', 'postage_price']);
});

test('a step that is made already does not give way to another write', async () => {
  const app = await on('jobs');
  const move = calls('set_stage', { application_id: 'A-68', stage: 'interview' });
  const again = [json({ it_is: 'set_stage' }), json({ stage: 'interview' })];
  await app.say('Tidewater Foods wants an interview', move, ...again, { text: 'Good luck.' });
  const menus = app.ollama.requests.map(offeredIn).filter((offered) => offered?.includes('add_note'));
  expect(menus.filter((offered) => !offered.includes('set_stage'))).toEqual([]);
  expect(made(app).map(([tool]) => tool)).toEqual(['list_applications', 'set_stage']);
});

test('a record that the books do not know is taken to the server that listed it', async () => {
  const app = await on('jobs', { space: 'shop' });
  await app.say('my applications?', json({ it_is: 'jobs' }), calls('list_applications', {}), {
    text: 'Five.',
  });
  await app.say(
    'add a note for Larkspur Dental: portfolio',
    json({ it_is: 'answer' }),
    json({ note: { about: 'Larkspur Dental', to: 'portfolio' } }),
    calls('add_note', { note: 'portfolio' }),
    { text: 'Noted.' },
  );
  expect(made(app).at(-1)).toEqual(['add_note', { application_id: 'A-31', note: 'portfolio' }, 'done']);
});
