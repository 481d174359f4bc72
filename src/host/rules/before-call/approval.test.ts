import { expect, test } from 'vitest';
import { aCall, aFile, aTool, seeing, tried } from '../../testing/seen.ts';
import { approval, disclosure } from './approval.ts';

const LOCAL = { origin: 'server', server: 'notes', reach: { identity: '', asksEachTime: false } } as const;
const REMOTE = { ...LOCAL, reach: { ...LOCAL.reach, host: 'notes.example' } };
const text = { type: 'string' };
const card = aFile('card.csv', 'rows');
const judge = (marks, args = {}, properties = {}) =>
  approval(aCall(aTool('it', properties, marks), args, [card]), seeing());

test('the local books ask only before they destroy, and never for good', () => {
  expect(judge({})).toBeUndefined();
  expect(judge({ destructive: true })).toMatchObject({ reason: 'destructive' });
  expect(judge({ destructive: true }).grantable).toBeFalsy();
});

test('on another server, a read runs and a write asks', () => {
  expect(judge({ ...LOCAL, write: false }, { text: '@card.csv' })).toBeUndefined();
  expect(judge(LOCAL, { postal_code: 'LS1', description: 'A note' })).toMatchObject({
    reason: 'write',
    grantable: true,
  });
});

test.each([
  ['a command', { command: 'ls' }, {}],
  ['a command deep inside', { servers: [{ launch: { shellCommand: 'ls' } }] }, {}],
  ['a command that this call leaves out', {}, { cmd: text }],
  ['a command by its description', { line: 'ls' }, { line: { ...text, description: 'The shell command.' } }],
  ['the model’s word that the person agreed', { confirmed: true }, {}],
  ['the same as text', { options: { userApproved: 'yes' } }, {}],
])('"always" does not cover %s', (_, args, properties) => {
  expect(judge(LOCAL, args, properties)).toMatchObject({ action: 'ask', grantable: false });
});

test.each([REMOTE, { ...LOCAL, openWorld: true }])(
  'a read that leaves asks the first time, and for each attachment',
  (marks) => {
    const tool = aTool('find', {}, { ...marks, write: false });
    const call = aCall(tool, { query: 'bakery' });
    expect(approval(aCall(tool), seeing())).toBeUndefined();
    expect(approval(call, seeing())).toMatchObject({ reason: 'outbound', grantable: false });
    expect(approval(call, seeing({ earlier: [tried(call, 'blocked')] }))).toBeDefined();
    expect(approval(call, seeing({ earlier: [tried(aCall(tool), 'done')] }))).toBeDefined();
    const after = seeing({ earlier: [tried(call, 'done')] });
    expect(approval(call, after)).toBeUndefined();
    expect(approval(aCall(tool, { query: '@card.csv' }, [card]), after)).toMatchObject({
      reason: 'outbound',
    });
  },
);

test('an attachment is named, with the host that gets it', () => {
  const sending = (marks) => disclosure(aCall(aTool('it', {}, marks), { files: ['@card.csv'] }, [card]));
  expect(sending(REMOTE)).toBe(' This sends card.csv to notes.example.');
  expect(sending(LOCAL)).toBe(' This sends card.csv to notes, on this computer.');
  expect(judge(REMOTE, { text: '@card.csv' }).grantable).toBe(false);
});
