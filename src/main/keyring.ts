import type { SafeStorage } from 'electron';
import { fileSecrets, type Seal, type SecretStore } from '../host/sign-in/secret-store.ts';

const asynchronousSeal = (storage: SafeStorage): Seal => ({
  close: (text) => storage.encryptStringAsync(text),
  async open(bytes) {
    const { result, shouldReEncrypt } = await storage.decryptStringAsync(bytes);
    return { text: result, outdated: shouldReEncrypt };
  },
});

const synchronousSeal = (storage: SafeStorage): Seal => ({
  close: async (text) => storage.encryptString(text),
  open: async (bytes) => ({ text: storage.decryptString(bytes) }),
});

/**
 * Sealed by the system's keyring where there is one. It is asked only at first need, since a Mac may prompt.
 * Electron 41 has only the synchronous calls, and 46 only the others, which open what the older ones sealed.
 */
export function keyringSecrets(home: string, storage: SafeStorage, platform = process.platform): SecretStore {
  const has = (call: keyof SafeStorage) => call in storage;
  const asynchronous = has('encryptStringAsync');
  const plain = fileSecrets(home);
  const sealed = fileSecrets(home, asynchronous ? asynchronousSeal(storage) : synchronousSeal(storage));
  // On Linux the two checks may disagree, and the older one chose where the existing secrets lie.
  const asksOlder = !asynchronous || (platform === 'linux' && has('isEncryptionAvailable'));
  const isSealed = async () =>
    asksOlder ? storage.isEncryptionAvailable() : storage.isAsyncEncryptionAvailable();
  const store = async () => ((await isSealed()) ? sealed : plain);
  return {
    get: async (key) => (await store()).get(key),
    set: async (key, secret) => (await store()).set(key, secret),
    delete: async (key) => (await store()).delete(key),
    isSealed,
  };
}
