import { expect, test } from 'vitest';
import { besideCorrection, forbidsSave, mayHoldBack, saysSave } from './held-back.ts';

test.for([
  ['many thanks', true],
  ['Don’t import it', true],
  ['what if we import this one?', true],
  ['look it over, but wait', true],
  ['import this, thanks', false],
  ["Import it but don't categorise anything", false],
  ['could you add this?', false],
])('"%s" may hold back an import: %s', ([said, held]) => {
  expect(mayHoldBack({ said, waiting: [] }, { title: 'Import a statement' })).toBe(held);
});

test.for([
  ['No, the cafe is Meals. Then post them.', true],
  ['move the cafe and you can finalise', true],
  ['Thanks. Save them.', true],
  ['nothing to change so save them', true],
  ['the post office is Shipping', false],
  ['record it as Meals', false],
  ["don't save it", false],
  ['show me first, then save', false],
  ['Post them all, but fix the cafe first.', true],
  ['first move the cafe to Meals, then save', true],
  ['save them, but let me fix the cafe first', false],
  ['preview first, then save', false],
])('"%s" is an order to save: %s', ([said, order]) => {
  expect(saysSave(said)).toBe(order);
});

test.for([
  ['The cafe is wrong, it is Meals. After that you may enter all.', 'After that you may enter all.'],
  ['Post them all, only the cafe is Meals, so change that first.', 'Post them all,'],
  ['cafe is meals and then good to go, thanks', 'and then good to go,'],
  ['Great. The cafe is Meals. Thanks!', ''],
  ["Don't touch the cafe. The rest is fine.", ''],
  ['Is the cafe Meals? The rest is fine.', ''],
  ['Fine. Carry on.', ''],
])('beside its correction, "%s" says "%s"', ([said, rest]) => {
  expect(besideCorrection(said, ['Blue Cafe', 'Meals', 'Cost of goods'])).toBe(rest);
});

test.for([
  ["Make the cafe Meals. Don't commit anything.", true],
  ['cafe is meals but dont save yet', true],
  ['Change it without saving', true],
  ["I'm not ready to post these", true],
  ['Nothing is to be booked until Monday', true],
  ['hold off on applying it', true],
  ["don't put it through", true],
  ['wait for Friday before you post them', true],
  ['keep the lot unposted', true],
  ["Don't forget to save them", false],
  ["Don't book it as Meals, it is Travel. Go.", false],
  ["Don't save it like that. The cafe is Meals, then save.", false],
  ['No changes, post them', false],
  ['no save it', false],
  ['Why not post them now?', false],
])('"%s" forbids saving: %s', ([said, forbids]) => {
  expect(forbidsSave(said)).toBe(forbids);
});
