import { isIPv6 } from 'node:net';
import { WILDCARDS } from '../loopback.ts';

/** OLLAMA_HOST by Ollama's own rule: port 11434 unless a scheme or a port is given, and a wildcard is loopback. */
export function ollamaUrl(setting = ''): string {
  const given = setting.trim().replace(/^["']|["']$/g, '');
  const [, scheme, address = '', path = ''] = /^(?:(\w+):\/\/)?([^/]*)(.*)$/.exec(given) ?? [];
  const [, host, port] = /^(.*?)(?::(\d*))?$/.exec(isIPv6(address) ? `[${address}]` : address) ?? [];
  const defaultPort = scheme === 'https' ? 443 : scheme ? 80 : 11434;
  const name = host || '127.0.0.1';
  const url = `${scheme ?? 'http'}://${WILDCARDS[name] ?? name}:${port || defaultPort}${path.replace(/\/+$/, '')}`;
  if (!URL.canParse(url)) throw new Error(`OLLAMA_HOST is not an address: "${setting}".`);
  return url;
}
