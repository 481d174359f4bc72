// A payee's tax id is sealed before it reaches the books, and opened only for the file that goes to filing.
// The books hold the sealed text and the secret store holds its key, so neither shows it alone.
import { createCipheriv, createDecipheriv, randomBytes, randomUUID } from 'node:crypto';
import type { OpArguments } from '../../contract/ops.ts';
import { fileSecrets, type SecretStore } from '../sign-in/secret-store.ts';

type Call = OpArguments<'call'>;

const CIPHER = 'aes-256-gcm';
const keyName = (id: string) => `tax-id:${id}`;

/** An employer's number, a person's, or nine bare digits. */
const TAX_ID = /^(\d{2}-\d{7}|\d{3}-\d{2}-\d{4}|\d{9})$/;

/** Each has a key of its own, so that a keyring which does not answer can never cause a key to be replaced. */
async function seal(secrets: SecretStore, given: unknown): Promise<string> {
  if (given === '') return '';
  const taxId = typeof given === 'string' ? given.trim().replace(/[\s\p{Pd}]+/gu, '-') : '';
  if (!TAX_ID.test(taxId))
    throw new Error('A tax ID has nine digits, written as 12-3456789 or 123-45-6789. Nothing was changed.');
  const [id, key, nonce] = [randomUUID(), randomBytes(32), randomBytes(12)];
  const cipher = createCipheriv(CIPHER, key, nonce);
  const text = Buffer.concat([cipher.update(taxId), cipher.final()]);
  await secrets.set(keyName(id), key.toString('base64url'));
  const parts = [nonce, cipher.getAuthTag(), text].map((part) => part.toString('base64url'));
  return [taxId.slice(-4), id, ...parts].join('.');
}

/** The same call, with any tax id of a payee sealed. */
export async function withTaxIdSealed(secrets: SecretStore, call: Call): Promise<Call> {
  const { tax_id, ...rest } = call.arguments;
  if (call.tool !== 'gl_update_payee' || tax_id === undefined || tax_id === null) return call;
  return { ...call, arguments: { ...rest, sealed_tax_id: await seal(secrets, tax_id) } };
}

/** Undefined where its key is on another computer, or in a keyring that this program cannot ask. */
export async function openTaxId(
  home: string,
  secrets: SecretStore,
  sealed: string,
): Promise<string | undefined> {
  const [, id = '', ...parts] = sealed.split('.');
  // The command has no keyring, so the keys that it made are in plain files.
  const key = (await secrets.get(keyName(id))) ?? (await fileSecrets(home).get(keyName(id)));
  if (!key) return undefined;
  try {
    const [nonce, tag, text] = parts.map((part) => Buffer.from(part, 'base64url'));
    const decipher = createDecipheriv(CIPHER, Buffer.from(key, 'base64url'), nonce!).setAuthTag(tag!);
    return Buffer.concat([decipher.update(text!), decipher.final()]).toString();
  } catch {
    return undefined;
  }
}
