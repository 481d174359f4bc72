import { expect, test } from 'vitest';
import { cardStatement } from '../../testing/card-statement.ts';
import { aCall, aFile, aTool, seeing, tried } from '../../testing/seen.ts';
import { retypedFile } from './retyped-file.ts';

const card = aFile('card.csv', cardStatement());
const prose = Array.from(
  { length: 30 },
  (_, clause) => `Clause ${clause} binds party ${clause + 1} to its duty.`,
).join(' ');
const files = [card, aFile('lease.txt', prose)];
const text = { type: 'string' };
const marked = aTool('import', {
  name: text,
  rows: { type: 'array' },
  text: { ...text, contentMediaType: 'text/plain' },
});
const plain = aTool('import', { name: text, rows: { type: 'array' }, body: text });

const flipped = cardStatement().rows.map((row) => ({ ...row, amount: -row.amount }));
const asText = (rows) =>
  rows
    .map(({ date, description, amount }) => `${date},${description},${(amount / 100).toFixed(2)}`)
    .join('\n');

const first = (tool, args, waiting = [card]) =>
  retypedFile(aCall(tool, args, files), seeing({ files, waiting }));
function second(tool, args) {
  const call = aCall(tool, args, files);
  return retypedFile(
    call,
    seeing({ files, waiting: [card], turn: [tried(call, 'blocked', {}, { rule: 'retyped-file' })] }),
  );
}

test.for([
  ['rows as text, signs flipped', plain, { body: asText(flipped) }],
  ['rows as objects', plain, { rows: flipped.slice(0, 12) }],
  ['a document', plain, { body: prose.toUpperCase() }],
  ['rows that it made up', marked, { text: '2026-01-01,SOME SHOP,-1.00' }],
  ['the name with no @', marked, { text: 'card.csv' }],
  ['the reference beside a marked argument', marked, { name: '@card.csv' }],
  ['the reference in a list argument', plain, { rows: '@card.csv' }],
])('%s is blocked the first time', ([, tool, args]) => {
  expect(first(tool, args)).toMatchObject({
    action: 'block',
    notice: { told: expect.stringMatching(/pass exactly "@(card.csv|lease.txt)"/) },
  });
});

test.for([
  ['a row or two', plain, { body: `Ask the client about these: ${asText(flipped.slice(0, 2))}` }],
  ['a sentence', plain, { body: prose.slice(0, 90) }],
  [
    'every vendor without amounts',
    plain,
    { rows: flipped.map(({ description }) => ({ description, category: 'Travel' })) },
  ],
  ['the reference in its place', marked, { name: 'card.csv', text: '@card.csv' }],
  ['the reference in any text argument, where none is marked', plain, { body: '@card.csv' }],
])('%s is left alone', ([, tool, args]) => {
  expect(first(tool, args)).toBeUndefined();
});

test('text of its own is left alone when no file waits', () => {
  expect(first(marked, { text: 'A new note.' }, [])).toBeUndefined();
});

test('the second time, the reference goes in the marked argument', () => {
  expect(second(marked, { name: 'Jan', rows: flipped })).toMatchObject({ action: 'rebuild' });
  expect(second(marked, { name: 'Jan', rows: flipped }).arguments).toEqual({
    name: 'Jan',
    text: '@card.csv',
  });
  expect(second(marked, { name: '@card.csv' }).arguments).toEqual({ text: '@card.csv' });
});

test('or else in the one that held the text', () => {
  expect(second(plain, { name: 'Jan', body: asText(flipped) }).arguments).toEqual({
    name: 'Jan',
    body: '@card.csv',
  });
});

test('with neither, it stops and says why', () => {
  for (const args of [{ rows: flipped }, { name: '@card.csv' }])
    expect(second(plain, args)).toMatchObject({
      action: 'end',
      notice: { text: expect.stringContaining('cannot tell where') },
    });
});
