import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { reviewing, times } from '../testing/queue.ts';

const PAYEES = [
  'CORNER OVEN',
  'QUAYSIDE LOFTS',
  'ZORVEX',
  'CHECK 1042',
  'TRANSFER TO SAVINGS 4410',
  'CORNER OVENS',
];

test('after any decisions and undos, the queue is what a whole new reading gives', async () => {
  const step = fc.record({
    line: fc.nat(),
    rows: fc.integer({ min: 1, max: 3 }),
    category: fc.constantFrom('Meals', 'Rent', 'Ask client', 'Savings'),
    undoes: fc.nat(5).map((number) => number === 0),
  });
  const property = fc.property(fc.array(step, { minLength: 3, maxLength: 5 }), (steps) => {
    const { pay, queue, decide, call } = reviewing();
    call('purch_add_account', { name: 'Savings', kind: 'bank', currency: 'USD' });
    pay(times(24, (at) => [PAYEES[at % PAYEES.length], -500 - (at % 4) * 700]));
    for (const { line, rows, category, undoes } of steps) {
      const lines = queue();
      const { meta } = decide({ rows: lines[line % lines.length].rows.slice(0, rows) }, category);
      if (undoes) call(meta.undo.tool, meta.undo.arguments);
    }
    const kept = queue();
    // Any other write makes the next reading a whole one.
    call('core_create_customer', { name: 'Lark Media' });
    expect(kept).toEqual(queue());
  });
  await fc.assert(property, { seed: 3, numRuns: 8 });
});
