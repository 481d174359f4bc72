import { expect, test } from 'vitest';
import { mayHoldBack } from './held-back.ts';

test.for([
  ['many thanks', true],
  ['Don’t import it', true],
  ['what if we import this one?', true],
  ['look it over, but wait', true],
  ['import this, thanks', false],
  ["Import it but don't categorise anything", false],
  ['could you add this?', false],
])('"%s" may hold back an import: %s', ([said, held]) => {
  expect(mayHoldBack(said, { title: 'Import a statement' })).toBe(held);
});
