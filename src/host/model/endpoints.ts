// OpenAI-compatible endpoints and their keys.
import { WebUrl } from '../../contract/servers.ts';
import { WILDCARDS } from '../loopback.ts';
import type { SecretStore } from '../sign-in/secret-store.ts';
import { createOpenAi } from './openai.ts';
import type { Runtime } from './runtime.ts';

export const endpointKeyName = (url: string): string => JSON.stringify(['endpoint', url]);

/** A bare host means its `/v1`. The wildcard that a server prints on starting means this computer. */
export function endpointUrl(given: string): string {
  if (!WebUrl.safeParse(given).success)
    throw new Error('An endpoint is an address that starts with http:// or https://.');
  const url = new URL(given);
  url.hostname = WILDCARDS[url.hostname] ?? url.hostname;
  const { origin, pathname, username, password, search } = url;
  if (username || password || search)
    throw new Error('Give the endpoint’s key by itself, and not in its address.');
  return origin + (pathname.replace(/\/+$/, '') || '/v1');
}

export const endpointRuntime = (url: string, secrets: SecretStore): Runtime =>
  createOpenAi(
    endpointUrl(url),
    async () => (await secrets.get(endpointKeyName(url))) ?? process.env.HOSTEL_ENDPOINT_KEY,
  );
