import { expect, test } from 'vitest';
import { toHandover } from './handover.ts';
import { readText } from './read-text.ts';
import { splitPasted } from './split-pasted.ts';

const CSV = 'Date,Payee,Amount\n2026-03-02,Deli,-8.00\n2026-03-03,Acme,500.00\n2026-03-04,My Gym,-24.10';
const TYPED =
  'Riverbend Card\nStatement period Mar 1, 2026 to Mar 31, 2026\nPrevious balance $10.00\n\nMar 2   DELI   8.00\nMar 3   PAYMENT THANK YOU   -10.00\nMar 4   GYM   24.10\nNew balance $32.10';
const HANDOVER = toHandover(readText(CSV).statements[0]!).trim();

test.each([CSV, TYPED, HANDOVER])('parts the person’s words from %j', (statement) => {
  expect(splitPasted(statement)).toEqual({ statement, rest: '' });
  expect(splitPasted(`import this:\n${statement}\nthanks`)).toEqual({
    statement,
    rest: 'import this:\nthanks',
  });
  expect(splitPasted(`Here is March.\n\`\`\`\n${statement}\n\`\`\`\n\nWhat did I spend over $20?`)).toEqual({
    statement,
    rest: 'Here is March.\n\nWhat did I spend over $20?',
  });
});

test('the header may share a line with the request', () => {
  expect(splitPasted(`Please import: ${CSV}`)).toEqual({ statement: CSV, rest: 'Please import:' });
});

test.each([
  'What did I spend on 2026-03-02?',
  'These two look wrong:\n2026-03-02  Deli  -8.00\n2026-03-03  Deli  -8.00\nAre they duplicates?',
  'On March 2 I paid $8.00 at the deli.\nOn March 3 Acme sent $500.00 to me.\nOn March 4 the gym took $24.10 again.',
  'Deli is meals\nAcme is income\nGym is personal\ngo',
])('%j holds no statement', (message) => expect(splitPasted(message)).toBeNull());
