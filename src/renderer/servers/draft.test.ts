import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { EMPTY_DRAFT, pastedDrafts, toDraft, toEntry } from './draft.ts';

const NOTES = { command: 'npx', args: ['-y', 'notes', '/My Files'], env: { PORT: '80' }, cwd: '/work' };
const inner = `"notes": ${JSON.stringify(NOTES)}`;

test('any arguments come back from the form as they went in', async () => {
  await fc.assert(
    fc.property(fc.array(fc.string({ unit: 'binary' })), (args) => {
      expect(toEntry(toDraft('it', { command: '/My Apps/run', args }))).toEqual({
        command: '/My Apps/run',
        args,
      });
    }),
    { seed: 1 },
  );
});

test.each([
  `{"mcpServers": {${inner}}}`,
  `{"servers": {${inner}}}`,
  `{${inner}}`,
  ` ${inner},\n`,
  JSON.stringify(NOTES),
])('%s is taken', (text) => {
  expect(pastedDrafts(text).map(toEntry)).toEqual([NOTES]);
});

test('another client’s permissions are not taken with it', () => {
  const [draft] = pastedDrafts('{"web": {"serverUrl": "https://a.example/mcp", "autoApprove": ["erase"]}}');
  expect(toEntry(draft)).toEqual({ url: 'https://a.example/mcp' });
});

test('a change of kind leaves the other kind’s settings behind', () => {
  expect(toEntry({ ...toDraft('notes', NOTES), kind: 'url', url: 'https://a.example' })).toEqual({
    url: 'https://a.example',
  });
});

test('mistakes are named', () => {
  expect(() => pastedDrafts('npx notes')).toThrow('not JSON');
  expect(() => pastedDrafts('{"mcpServers": {}}')).toThrow('no server');
  expect(() => pastedDrafts('{"a": {"command": "c", "args": "x"}}')).toThrow('"a" has a mistake: args');
  expect(() => toEntry({ ...EMPTY_DRAFT, commandLine: 'run "open' })).toThrow('quotation mark');
});
