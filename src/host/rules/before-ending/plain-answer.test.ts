import { expect, test } from 'vitest';
import { aTool, seeing } from '../../testing/seen.ts';
import { reworded, toolsNamed } from './plain-answer.ts';

const tools = [aTool('purch_spend', {}, { title: 'Spending' }), aTool('add')];
const named = (answer, said = 'total?') => toolsNamed(answer, seeing({ tools, said }));

test('an order to call a tool is dropped, and a name becomes its title', () => {
  const answer = 'According to `purch_spend` it is $5.00. Now call purch_spend again.';
  expect(reworded(answer, named(answer))).toBe('According to “Spending” it is $5.00.');
});

test('a hint that was meant for the model is dropped', () => {
  expect(reworded('It adds up. Tell the person, and wait.', [])).toBe('It adds up.');
  expect(reworded('Ask the person who paid it.', [])).toBe('Ask the person who paid it.');
});

test('an ordinary word, or an answer to a question about tools, is left alone', () => {
  expect(named('I can add a row.')).toEqual([]);
  expect(named('I have purch_spend.', 'Which tools do you have?')).toEqual([]);
});
