import { safeStorage } from 'electron';
import { fileSecrets, type SecretStore } from '../host/sign-in/secret-store.ts';

/** Sealed by the system's keyring where there is one. It is asked only at first need, since a Mac may prompt. */
export function keyringSecrets(home: string): SecretStore {
  const plain = fileSecrets(home);
  const sealed = fileSecrets(home, {
    close: (text) => safeStorage.encryptString(text),
    open: (bytes) => safeStorage.decryptString(bytes),
  });
  const store = () => (safeStorage.isEncryptionAvailable() ? sealed : plain);
  return {
    get: (key) => store().get(key),
    set: (key, secret) => store().set(key, secret),
    delete: (key) => store().delete(key),
  };
}
