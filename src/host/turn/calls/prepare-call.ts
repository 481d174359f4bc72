import { createHash } from 'node:crypto';
import type { Json } from '../../../contract/meta.ts';
import { referencesIn, substitute } from '../../files/references.ts';
import type { SentFile } from '../../files/sent-files.ts';
import { canonicalJson } from '../../json.ts';
import type { Call } from '../../rules/rule.ts';
import { restoreNames } from '../../tools/compile-schema.ts';
import type { Tool } from '../../tools/toolbox.ts';

export function callKey(tool: string, { _reason, ...args }: Json): string {
  return createHash('sha256')
    .update(canonicalJson([tool, args]))
    .digest('base64url');
}

/** A call under the server's own names, with its references substituted. The host's own tool takes them as names. */
export function prepareCall(tool: Tool, written: Json, sent: SentFile[]): Call {
  const args = restoreNames(written, tool.plain);
  const files = tool.origin === 'host' ? [] : sent;
  const filled = substitute(args, files);
  return {
    tool,
    arguments: args,
    filled,
    references: referencesIn(args, files),
    key: callKey(tool.shownAs, filled),
  };
}
