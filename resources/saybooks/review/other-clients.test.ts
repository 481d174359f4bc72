import { expect, test } from 'vitest';
import { reviewing } from '../testing/queue.ts';

test.for([
  ['CHECKCARD 0304 MARA QUILL PORTLAND OR', 0],
  ['SQ *MARAQUILL PORTLAND OR', 0],
  ['MARA QUILL DES:SALE ID:12 INDN:LARK STUDIO LLC CO ID:9138 CCD', 0],
  ['ZELLE TO WENDY', 0],
  ['MARA', 0],
  ['POS PURCHASE QUILLBY', 0],
  ['MARAQUILL.COM', 0],
  ['MARA QUILL #1042', 0],
  ['MARA BARBER', 0],
  ['MARA IKEA', 0],
  ['ZORVEX WORKS INC 800-555-0100 CA', 1],
  ['ZORVEX WORKS #0412 PORTLAND OR', 1],
  ['SQ *FERN CAFE PORTLAND OR', 1],
  ['STARBUCKS STORE 08812', 1],
] as const)('%s gives other clients %i kinds', ([description, count]) => {
  const { call, pay } = reviewing();
  pay([[description, -1500, 'Meals']]);
  expect(Object.keys(call('purch_merchant_kinds').kinds)).toHaveLength(count);
});

test('other clients outrank a word in the name, and the table of merchants', () => {
  const [teacher, learner] = [reviewing(), reviewing()];
  const names = ['QUILLBY GARDEN LLC', 'TARGET 00012'];
  teacher.pay(names.map((name) => [name, -1500, 'Meals']));
  const { kinds } = teacher.call('purch_merchant_kinds');
  learner.pay(names.map((name, at) => [name, at - 1500]));
  const { lines } = learner.call('purch_review_queue', {}, { actor: 'person', kinds });
  expect(lines.map(({ category }) => category)).toEqual(['Meals', 'Meals']);
});
