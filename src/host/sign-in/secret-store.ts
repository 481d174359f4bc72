import { createHash } from 'node:crypto';
import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { writePrivately } from '../private-file.ts';

export interface SecretStore {
  get(key: string): Promise<string | undefined>;
  set(key: string, secret: string): Promise<void>;
  delete(key: string): Promise<void>;
  /** False where secrets are kept as plain text. */
  isSealed(): Promise<boolean>;
}

/** Encryption under a key that the system's keyring holds. */
export interface Seal {
  close(text: string): Promise<Uint8Array>;
  /** `outdated`: the keyring has a newer key, under which the secret should be sealed again. */
  open(bytes: Buffer): Promise<{ text: string; outdated?: boolean }>;
}

export const secretPath = (home: string, key: string): string =>
  join(home, 'sign-ins', createHash('sha256').update(key).digest('hex'));

const bytesOf = (file: string) => (existsSync(file) ? readFileSync(file) : undefined);

async function unseal(file: string, bytes: Buffer, seal: Seal): Promise<string | undefined> {
  // It fails for one that was sealed on another computer, and the person signs in again.
  const opened = await seal.open(bytes).catch(() => undefined);
  const resealed = opened?.outdated && (await seal.close(opened.text).catch(() => undefined));
  // The secret may have been replaced or deleted while the keyring worked.
  if (resealed && bytesOf(file)?.equals(bytes)) writePrivately(file, resealed);
  return opened?.text;
}

/** A file for each secret, which only the user can read. Sealed and plain ones are kept apart. */
export function fileSecrets(home: string, seal?: Seal): SecretStore {
  const fileOf = (key: string) => `${secretPath(home, key)}.${seal ? 'sealed' : 'secret'}`;
  return {
    async get(key) {
      const bytes = bytesOf(fileOf(key));
      return bytes && seal ? unseal(fileOf(key), bytes, seal) : bytes?.toString();
    },
    set: async (key, secret) => writePrivately(fileOf(key), seal ? await seal.close(secret) : secret),
    delete: async (key) => rmSync(fileOf(key), { force: true }),
    isSealed: async () => Boolean(seal),
  };
}
