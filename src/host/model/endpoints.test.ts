import { expect, test } from 'vitest';
import { endpointUrl } from './endpoints.ts';
import { createOpenAi } from './openai.ts';

const listing = async () => Response.json({ data: [{ id: 'qwen3-30b-a3b' }] });

test.each([
  ['http://localhost:1234', 'http://localhost:1234/v1', undefined],
  ['http://0.0.0.0:8080/v1/', 'http://127.0.0.1:8080/v1', undefined],
  ['https://models.example/api/v1', 'https://models.example/api/v1', 'models.example'],
  ['http://127.0.0.1.example:8000', 'http://127.0.0.1.example:8000/v1', '127.0.0.1.example:8000'],
])('%s is %s, and its models are on %s', async (given, url, host) => {
  expect(endpointUrl(given)).toBe(url);
  const runtime = createOpenAi(url, undefined, listing);
  expect(await runtime.describe(`qwen3-30b-a3b@${url}`)).toMatchObject({ host, parameters: 30e9 });
});

test('an address that is not on the web, or holds a key, is refused', () => {
  expect(() => endpointUrl('localhost:1234')).toThrow('starts with http');
  expect(() => endpointUrl('https://models.example/v1?key=abc')).toThrow('not in its address');
});
