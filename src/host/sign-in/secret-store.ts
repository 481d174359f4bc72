import { createHash } from 'node:crypto';
import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { writePrivately } from '../private-file.ts';

export interface SecretStore {
  get(key: string): string | undefined;
  set(key: string, secret: string): void;
  delete(key: string): void;
}

/** Encryption under a key that the system's keyring holds. */
export interface Seal {
  close(text: string): Uint8Array;
  open(bytes: Buffer): string;
}

export const secretPath = (home: string, key: string): string =>
  join(home, 'sign-ins', createHash('sha256').update(key).digest('hex'));

/** A file for each secret, which only the user can read. Sealed and plain ones are kept apart. */
export function fileSecrets(home: string, seal?: Seal): SecretStore {
  const fileOf = (key: string) => `${secretPath(home, key)}.${seal ? 'sealed' : 'secret'}`;
  return {
    get(key) {
      if (!existsSync(fileOf(key))) return undefined;
      const bytes = readFileSync(fileOf(key));
      try {
        return seal ? seal.open(bytes) : bytes.toString();
      } catch {
        // It was sealed on another computer, so the person signs in again.
        return undefined;
      }
    },
    set: (key, secret) => writePrivately(fileOf(key), seal ? seal.close(secret) : secret),
    delete: (key) => rmSync(fileOf(key), { force: true }),
  };
}
