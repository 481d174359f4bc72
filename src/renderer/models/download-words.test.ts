import { expect, test } from 'vitest';
import { describeDownload } from './download-words.ts';

const pull = { type: 'pull', model: 'm', state: 'downloading', completed: 2e9, total: 6e9 } as const;

test.each([
  [undefined, '2.0 GB of 6.0 GB'],
  [0, '2.0 GB of 6.0 GB · waiting for the network'],
  [100e6, '2.0 GB of 6.0 GB · 100.0 MB/s · under a minute left'],
  [24e6, '2.0 GB of 6.0 GB · 24.0 MB/s · about 3 minutes left'],
  [0.4e6, '2.0 GB of 6.0 GB · 0.4 MB/s · about 3 hours left'],
])('at %s bytes a second', (bytesPerSecond, words) => {
  expect(describeDownload({ ...pull, bytesPerSecond })).toBe(words);
});
