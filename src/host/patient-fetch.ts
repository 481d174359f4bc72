import type { Agent, fetch as undiciFetch } from 'undici';

let patient: Agent | undefined;

/** Node's own fetch gives up after five silent minutes. A cold prompt or an idle stream can take longer. */
export const patientFetch = (async (url: string | URL, init?: Parameters<typeof undiciFetch>[1]) => {
  // Slow to load, and the window starts without it.
  const undici = await import('undici');
  patient ??= new undici.Agent({ headersTimeout: 0, bodyTimeout: 0 });
  return undici.fetch(url, { ...init, dispatcher: patient });
}) as unknown as typeof fetch;
