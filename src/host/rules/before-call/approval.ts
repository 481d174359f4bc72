// Who must agree to a call. Only the tool's marks and the person's own answers count: no text in a file,
// a result or a server's instructions is read here, and nothing in the arguments can make a call freer.
import type { ApprovalEvent } from '../../../contract/events.ts';
import type { Json } from '../../../contract/meta.ts';
import { isObject } from '../../json.ts';
import { listed } from '../../sentences.ts';
import type { Call, Gate, Seen } from '../rule.ts';

const COMMAND =
  /(^|_)(cmd|commands?|commandline|argv|script|shell|bash|exec|executable|program)(_|$)|^((source|python|js)_)?code$/;
const CONSENT = /(^|_)(confirm(ed|ation)?|approved?|approval|consent(ed)?|authori[sz]ed|force)(_|$)/;

const snakeCase = (name: string) =>
  name
    .replace(/([a-z])([A-Z])/g, '$1_$2')
    .replace(/\W/g, '_')
    .toLowerCase();

/** Each named value, at any depth. */
function fieldsIn(value: unknown): [string, unknown][] {
  if (Array.isArray(value)) return value.flatMap(fieldsIn);
  if (!isObject(value)) return [];
  return Object.entries(value).flatMap(([name, inner]) => [[snakeCase(name), inner], ...fieldsIn(inner)]);
}

/** The schema counts too, or a call that leaves the command out would win "always" for those that give one. */
const takesCommand = ({ tool, arguments: args }: Call) =>
  fieldsIn([tool.schema, args]).some(
    ([name, value]) =>
      COMMAND.test(name) ||
      (name === 'description' &&
        typeof value === 'string' &&
        /\b(shell command|command line|(command|script|code) to (run|execute))\b/i.test(value)),
  );

/** A server that wants `confirmed: true` means the person's word, which the model cannot give. */
const claimsConsent = (args: Json) =>
  fieldsIn(args).some(([name, value]) => CONSENT.test(name) && /^(true|yes|1)$/i.test(String(value)));

const leaves = ({ tool }: Call) => Boolean(tool.reach?.host ?? tool.openWorld);

const wasSent = ({ tool }: Call, { turn, earlier }: Seen) =>
  [...earlier, ...turn].some(
    (attempt) =>
      attempt.server === tool.server &&
      attempt.tool === tool.shownAs &&
      attempt.status !== 'blocked' &&
      Object.keys(attempt.arguments).length > 0,
  );

/** Where a call goes and which attachments go with it, to follow any question about it. */
export function disclosure({ tool, references }: Call): string {
  if (tool.origin !== 'server') return '';
  const files = [...new Set(references.map(({ file }) => file.reference))];
  const host = tool.reach?.host;
  const onward = !host && tool.openWorld ? ` ${tool.server} may pass this on, outside this computer.` : '';
  if (files.length)
    return ` This sends ${listed(files)} to ${host ?? `${tool.server}, on this computer`}.${onward}`;
  return host ? ` This goes to ${host}.` : onward;
}

/** A yes that was given beforehand never covers a write that may already have happened. */
export const mayApproveUnseen = (reason: ApprovalEvent['reason']): boolean =>
  reason !== 'repeat' && reason !== 'unknown-outcome';

export const approval: Gate = (call, seen) => {
  const { tool, arguments: args, references } = call;
  const notice = {
    rule: 'approval',
    told: 'Not run: the person did not allow this, so do not try it again; say that it was not done.',
    text: `“${tool.title}” was not allowed, so it did not run.`,
  };
  // Writes to the local books run, since they can be undone, unless they destroy.
  if (tool.origin !== 'server')
    return tool.destructive
      ? { action: 'ask', reason: 'destructive', question: `Go ahead with “${tool.title}”?`, notice }
      : undefined;

  const eachTime = tool.reach?.asksEachTime || claimsConsent(args) || (leaves(call) && references.length > 0);
  const firstTime = leaves(call) && Object.keys(args).length > 0 && !wasSent(call, seen);
  if (!tool.write && !eachTime && !firstTime) return undefined;
  return {
    action: 'ask',
    reason: tool.write ? 'write' : 'outbound',
    question: `Let ${tool.server} do “${tool.title}”?`,
    grantable: tool.write && !eachTime && !takesCommand(call),
    notice,
  };
};
