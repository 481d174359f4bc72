// What a server's entry says about its tools: which the model is shown, and where their arguments go.
import { createHash } from 'node:crypto';
import type { ServerEntry } from '../../contract/servers.ts';
import type { Catalogue } from './catalogue.ts';
import { presetFacts } from './presets.ts';

/** A permission given to one program or address does not pass to another that takes its name. */
export function identityOf(entry: ServerEntry): string {
  const place = 'url' in entry ? [entry.url] : [entry.command, entry.args ?? [], entry.cwd];
  return createHash('sha256').update(JSON.stringify(place)).digest('base64url');
}

export function isPicked(entry: ServerEntry, tool: string): boolean {
  const only = entry.onlyTools ?? presetFacts(entry)?.tools;
  return (only?.includes(tool) ?? true) && !entry.hiddenTools?.includes(tool);
}

/** A tool that is not picked is left for the person to call. */
export function underPolicy(catalogue: Catalogue, entry: ServerEntry): Catalogue {
  const identity = identityOf(entry);
  const host = 'url' in entry ? new URL(entry.url).host : undefined;
  const asksEachTime = presetFacts(entry)?.asksEachTime;
  return {
    ...catalogue,
    tools: catalogue.tools.map((tool) => ({
      ...tool,
      personOnly: tool.personOnly || !isPicked(entry, tool.name),
      reach: { identity, host, asksEachTime: asksEachTime?.test(tool.name) ?? false },
    })),
  };
}
