import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { secretPath } from '../host/sign-in/secret-store.ts';
import { tempHome } from '../host/testing/harness.ts';
import { keyringSecrets } from './keyring.ts';

// Stand-ins for safeStorage, as Electron documents it. A sealed secret starts with the number of its key.
const seal = (key, text) => Buffer.from(`${key}${btoa(text)}`);
const unseal = (bytes) => atob(bytes.toString().slice(1));
const older = (available = true) => ({
  isEncryptionAvailable: () => available,
  encryptString: (text) => seal(1, text),
  decryptString: unseal,
});
const newer = (key = 1) => ({
  isAsyncEncryptionAvailable: async () => true,
  encryptStringAsync: async (text) => seal(key, text),
  decryptStringAsync: async (bytes) => ({
    result: unseal(bytes),
    shouldReEncrypt: !bytes.toString().startsWith(`${key}`),
  }),
});

test.each(['darwin', 'linux'])(
  'on %s, the newer calls alone open what the older sealed',
  async (platform) => {
    const home = tempHome();
    await keyringSecrets(home, older(), platform).set('token', 'hush');
    const secrets = keyringSecrets(home, newer(), platform);
    expect([await secrets.get('token'), await secrets.isSealed()]).toEqual(['hush', true]);
    await secrets.delete('token');
    expect(await secrets.get('token')).toBeUndefined();
  },
);

test('a Mac that has both kinds of call makes no synchronous one', async () => {
  const both = { isEncryptionAvailable: null, encryptString: null, decryptString: null, ...newer() };
  const secrets = keyringSecrets(tempHome(), both, 'darwin');
  await secrets.set('token', 'hush');
  expect(await secrets.get('token')).toBe('hush');
});

test('plain secrets on a Linux without a keyring are still found beside the newer calls', async () => {
  const home = tempHome();
  await keyringSecrets(home, older(false), 'linux').set('token', 'hush');
  const secrets = keyringSecrets(home, { ...older(false), ...newer() }, 'linux');
  expect([await secrets.get('token'), await secrets.isSealed()]).toEqual(['hush', false]);
});

test('a secret moves to the keyring’s new key, but never over a newer secret', async () => {
  const home = tempHome();
  await keyringSecrets(home, newer(1)).set('token', 'hush');
  expect(await keyringSecrets(home, newer(2)).get('token')).toBe('hush');
  expect(readFileSync(`${secretPath(home, 'token')}.sealed`)).toEqual(seal(2, 'hush'));

  const secrets = keyringSecrets(home, newer(3));
  await Promise.all([secrets.get('token'), secrets.set('token', 'renewed')]);
  expect(await secrets.get('token')).toBe('renewed');
});
