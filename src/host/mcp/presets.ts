// Servers that hostel knows before they are added.
import { Preset, type ServerEntry } from '../../contract/servers.ts';

export interface PresetFacts {
  url: string;
  /** The variable that points the preset at another address, such as a copy that one hosts oneself. */
  urlVariable: string;
  /** What the model is shown until the person picks otherwise. */
  tools: string[];
  /** The tools that ask each time, and can never be allowed for good. */
  asksEachTime: RegExp;
  rateLimitAdvice?: string;
}

const PRESETS: Record<Preset, PresetFacts> = {
  saybooks: {
    url: 'https://saybooks.io/mcp',
    urlVariable: 'HOSTEL_SAYBOOKS_URL',
    tools: [
      'core_search',
      'purch_import_statement',
      'purch_vocabulary',
      'purch_transactions',
      'purch_review_batch',
      'purch_review_transaction',
      'purch_sources',
      'purch_spend',
      'purch_subscriptions',
      'solo_outstanding',
    ],
    // It marks most writes as destructive, so its hints do not single these out.
    asksEachTime: /_(reset|discard|invite|revoke|void)(_|$)/,
  },
  search: {
    url: 'https://mcp.exa.ai/mcp',
    urlVariable: 'HOSTEL_SEARCH_URL',
    tools: ['web_search_exa'],
    asksEachTime: /^/,
    rateLimitAdvice:
      'To search more, get a key from exa.ai and add it to this server, in Settings or servers.json, as the header x-api-key.',
  },
};

export const presetUrl = (preset: Preset): string =>
  process.env[PRESETS[preset].urlVariable] || PRESETS[preset].url;

/** The same service gets the same care when it was added by its address. */
export function presetOf(entry: ServerEntry): Preset | undefined {
  if (!('url' in entry)) return undefined;
  const { host } = new URL(entry.url);
  return entry.preset ?? Preset.options.find((preset) => new URL(PRESETS[preset].url).host === host);
}

export function presetFacts(entry: ServerEntry): PresetFacts | undefined {
  const preset = presetOf(entry);
  return preset && PRESETS[preset];
}
