import { expect, test } from 'vitest';
import { linuxPressure, macPressure } from '../../memory/sample.ts';
import { fitOf, willNotFit } from './memory.ts';

const model = { name: 'big:26b', bytes: 15e9, cacheBytesPerToken: 100_000 };
const memory = { available: 8e9, total: 32e9, pressure: 'normal' };

test('a model needs its weights, its cache and a margin, and may take the place of a loaded one', () => {
  expect(fitOf(model, 30_000, memory, [{ bytes: 5e9 }])).toEqual({ needed: 19e9, available: 13e9 });
});

test('the refusal shows the numbers, and the largest installed model that fits and calls tools', () => {
  const installed = [
    [2e9, true],
    [3e9, true],
    [3.5e9, false],
    [6e9, true],
  ].map(([bytes, callsTools]) => ({ name: `m${bytes / 1e9}`, bytes, callsTools }));
  expect(willNotFit(model, fitOf(model, 30_000, memory, []), installed).text).toBe(
    'big:26b needs about 19.0 GB of memory and 8.0 GB is free, so I did not load it. Close other apps, or use m3, which fits.',
  );
});

test("the system's own signal gives the pressure", () => {
  expect(['1\n', '2\n', '4\n'].map(macPressure)).toEqual(['normal', 'warning', 'critical']);
  const stalls = 'some avg10=40.00 avg60=3.00\nfull avg10=22.50 avg60=1.00';
  expect([linuxPressure(stalls, 0.1), linuxPressure(stalls, 0.6), linuxPressure('', 0.02)]).toEqual([
    'critical',
    'normal',
    'critical',
  ]);
});
