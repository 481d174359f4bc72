import { expect, test } from 'vitest';
import { aCall, aTool, seeing, tried } from '../../testing/seen.ts';
import { missingField } from './missing-field.ts';

const draft = aTool('draft', { lines: {}, customer: {}, text: {}, rows: {}, address: {} });
const retry = (refusal, args, first = { lines: [{ rate: 1 }] }) =>
  missingField(
    aCall(draft, args),
    seeing({ turn: [tried(aCall(draft, first), 'refused', { result: refusal })] }),
  );

test('a retry that still lacks the named field is blocked', () => {
  const refusal =
    'REFUSED, nothing was written: draft: lines[1] has no description. Each row takes: description, rate.';
  expect(retry(refusal, { lines: [{ rate: 2 }] })?.notice.told).toContain('description in lines');
  expect(retry(refusal, { lines: [{ rate: 2, description: 'Work' }] })).toBeUndefined();
});

test('so is one that lacks a required argument', () => {
  expect(retry('draft: customer is required.', { customer: '' })?.action).toBe('block');
  expect(retry('draft: customer is required.', { customer: 'C-1' })).toBeUndefined();
});

test.for([
  'draft: lines[1] has no description or item.',
  'draft: text or rows is required.',
  'draft: text is required unless rows is given.',
  'Customer C-1 has no address. Set one with update_customer.',
  'draft: profile is required. Call set_profile first.',
])('a choice of fields, or another tool, does not trip it: %s', (refusal) => {
  expect(retry(refusal, { lines: [{ rate: 2 }] })).toBeUndefined();
});
