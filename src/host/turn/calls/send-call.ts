// Sends a call that the rules have let through.
import type { RequestMeta } from '../../../contract/meta.ts';
import { pathName } from '../../json.ts';
import type { CallHooks, CallResult } from '../../mcp/calls.ts';
import { isSmall } from '../../guide/profile.ts';
import type { Call } from '../../rules/rule.ts';
import { messageOf } from '../../sentences.ts';
import { describeTools, MORE_TOOLS } from '../../tools/more-tools.ts';
import { readFile } from '../../tools/read-file.ts';
import { connectionFor } from '../../tools/toolbox.ts';
import { beforeThePerson } from './before-the-person.ts';
import { unlessStopped, type Acting } from '../turn-state.ts';

/** A stdio message ends at 10 MiB, and takes the server with it. */
const MAX_MESSAGE_BYTES = 9 * 2 ** 20;

const refused = (text: string): CallResult => ({ status: 'refused', text, meta: {} });

const hooksFor = (
  { services, conversation: { id: conversation } }: Acting,
  server: string,
  call: number,
): CallHooks => ({
  onProgress: (progress) =>
    services.emit({ type: 'progress', conversation, phase: 'calling', call: progress }),
  onForm: (form, lapsed) => services.forms.ask({ conversation, call, server }, form, lapsed),
});

/** `entry` is the `id` of the call's entry. */
export async function sendCall(
  turn: Acting,
  { tool, arguments: args, filled, references }: Call,
  entry: number,
): Promise<CallResult> {
  if (tool.origin === 'host')
    return tool.name === MORE_TOOLS.name
      ? describeTools(turn.toolbox.tools, args)
      : readFile(turn.files, args);
  const local = tool.origin === 'books';
  const { intake } = turn.services;
  const space = local ? turn.conversation.space : null;
  const hooks = hooksFor(turn, tool.server, entry);
  const path = references.find(({ file }) => file.folder)?.file.folder;
  if (path)
    return intake.importFolder({
      ...hooks,
      path,
      tool: tool.name,
      space,
      turn: turn.id,
      signal: turn.signal,
    });
  const meta: RequestMeta = {
    actor: turn.model ? 'model' : 'person',
    turn: turn.id,
    ...(turn.model && isSmall(turn.model) && { small: true }),
    ...(local && beforeThePerson(turn, tool, args)),
  };
  if (local && references.length)
    meta.files = references.map(({ file, path }) => ({ argument: pathName(path), ...file.stored() }));

  const tooLarge = Buffer.byteLength(JSON.stringify(filled)) > MAX_MESSAGE_BYTES;
  if (tooLarge && !local)
    return refused('Not sent: the file is larger than the 9 MB that one message to a server can hold.');
  try {
    const file = references[0]?.file;
    const { id, signal, conversation } = turn;
    const taken =
      space &&
      file &&
      (await intake.importOtherKind({
        space,
        conversation: conversation.id,
        tool: tool.name,
        file,
        turn: id,
        signal,
      }));
    if (taken) return taken;
    const connection = await unlessStopped(
      turn.signal,
      connectionFor(turn.services.pool, turn.conversation, tool),
    );
    const result = await connection.call(tool.name, tooLarge ? args : filled, meta, turn.signal, hooks);
    return space && file ? intake.flagStray({ space, tool: tool.name, file }, result) : result;
  } catch (error) {
    return refused(`Not sent: ${turn.signal.aborted ? 'the person stopped the turn.' : messageOf(error)}`);
  }
}
