import { expect, test } from 'vitest';
import { ollamaUrl } from './ollama-url.ts';

test.for([
  [undefined, 'http://127.0.0.1:11434'],
  ['0.0.0.0', 'http://127.0.0.1:11434'],
  [':8080', 'http://127.0.0.1:8080'],
  ['localhost:80', 'http://localhost:80'],
  ['http://localhost', 'http://localhost:80'],
  ['https://localhost/ollama/', 'https://localhost:443/ollama'],
  ['::1', 'http://[::1]:11434'],
  [' "[::]:9" ', 'http://[::1]:9'],
])('%s is %s', ([setting, url]) => expect(ollamaUrl(setting)).toBe(url));

test('what is no address is named', () => {
  expect(() => ollamaUrl('local host')).toThrow('OLLAMA_HOST is not an address');
});
