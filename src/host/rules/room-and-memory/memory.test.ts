import { expect, test } from 'vitest';
import { linuxPressure, macPressure } from '../../memory/sample.ts';
import { fitOf, willNotFit } from './memory.ts';

const model = { name: 'big:26b', bytes: 15e9, cacheBytesPerToken: 100_000, cacheBytesFixed: 0.5e9 };
const memory = { available: 10e9, total: 36e9, pressure: 'normal' };

test('a model needs its weights, its cache, buffers and room for earlier prompts, and may take the place of a loaded one', () => {
  expect(fitOf(model, 30_000, memory, [{ bytes: 5e9 }])).toEqual({
    needed: 22e9,
    available: 15e9,
    most: 28.8e9,
  });
});

test('the refusal shows the numbers, and the largest installed model that fits and calls tools', () => {
  const installed = [
    [2e9, true],
    [3e9, true],
    [3.5e9, false],
    [6e9, true],
  ].map(([bytes, callsTools]) => ({ name: `m${bytes / 1e9}`, bytes, callsTools }));
  expect(willNotFit(model, fitOf(model, 30_000, memory, []), installed).text).toBe(
    'big:26b needs about 22.0 GB of memory and 10.0 GB is free, so I did not load it. Close other apps, or use m3, which fits.',
  );
});

test('closing apps is no advice for a model that the computer could never hold', () => {
  const mac = { ...memory, total: 24e9, mac: true };
  expect(willNotFit(model, fitOf(model, 30_000, mac, []), []).text).toBe(
    'big:26b needs about 21.0 GB of memory and this computer can give a model 16.8 GB, so I did not load it. Please download a model smaller than 10.8 GB.',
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
