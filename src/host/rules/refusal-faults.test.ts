import { expect, test } from 'vitest';
import { calls, startHost } from '../testing/harness.ts';
import { aCall, aTool, tried } from '../testing/seen.ts';
import { isBeyondTheModel, missingIn } from './refusal-faults.ts';

const refused = (result, faults) => tried(aCall(aTool('draft')), 'refused', { result }, { faults });
const read = (attempt) => [missingIn(attempt), isBeyondTheModel(attempt)];
const ALL = [[{ argument: 'lines', field: 'rate' }, { argument: 'date' }], true];
const WORDS = 'lines[1] has no rate. date is required. There is no Elm, so tell the person.';

test('a refusal without codes is read by its words', () => {
  expect(read(refused(WORDS))).toEqual(ALL);
});

test('one with codes is read by them alone', () => {
  const faults = [
    { code: 'missing', field: 'lines.0.rate', mend: 'caller' },
    { code: 'missing', field: 'date', mend: 'person' },
    { code: 'not-found', field: 'job_id', mend: 'caller' },
  ];
  expect(read(refused('Nein.', faults))).toEqual(ALL);
  expect(read(refused(WORDS, [{ code: 'invalid', field: 'date', mend: 'caller' }]))).toEqual([[], false]);
});

test('the books’ codes reach the rules, and neither they, a result’s schema nor its second copy reach the model', async () => {
  const app = await startHost({ connect: { space: 'Acme', modules: ['receipts'] } });
  const turn = await app.say(
    'list my receipts and keep one more',
    calls('purch_receipts'),
    calls('purch_add_receipt', { name: 'Lunch', date: '2026-01-02' }),
    calls('purch_add_receipt', { name: 'Dinner', date: '2026-01-02' }),
    { text: 'What was the total?' },
  );
  expect(turn.writes.map(({ status }) => status)).toEqual(['refused', 'blocked']);
  expect(app.notices()).toContain('missing-field');

  const prompt = JSON.stringify(app.ollama.requests.at(-1));
  expect(prompt).not.toMatch(/outputSchema|structuredContent|total_display|mend\b/);
  const kept = JSON.stringify(await app.restart());
  const replied = JSON.stringify(await app.host.run('call', { space: 'Acme', tool: 'purch_receipts' }));
  for (const place of [prompt, kept, replied]) expect(place.match(/count\\?":0/g)).toHaveLength(1);
});
