import { Agent, fetch as undiciFetch } from 'undici';

const patient = new Agent({ headersTimeout: 0, bodyTimeout: 0 });

/** Node's own fetch gives up after five silent minutes. A cold prompt or an idle stream can take longer. */
export const patientFetch = ((url: string | URL, init?: Parameters<typeof undiciFetch>[1]) =>
  undiciFetch(url, { ...init, dispatcher: patient })) as unknown as typeof fetch;
