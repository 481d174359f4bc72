// The prompts and resources of a conversation's servers. Only the person takes them up.
import type { Attachment } from '../../contract/attachment.ts';
import type { OpArguments, OpReply } from '../../contract/ops.ts';
import { serverWords } from '../mcp/diagnosis.ts';
import type { Offerings } from '../mcp/offerings.ts';
import type { Pool } from '../mcp/pool.ts';
import { messageOf } from '../sentences.ts';
import type { Services } from '../services.ts';
import { requireConversation } from '../store/conversations.ts';

async function from<Value>(
  pool: Pool,
  server: string,
  what: string,
  ask: (offerings: Offerings) => Promise<Value>,
): Promise<Value> {
  const connection = await pool.server(server, true);
  return ask(connection.offerings).catch((error: unknown) => {
    throw new Error(connection.hide(`The server "${server}" did not give ${what}: ${serverWords(error)}`));
  });
}

export async function listOfferings(
  { db, pool }: Services,
  conversation: string,
): Promise<OpReply<'offerings'>> {
  const { servers } = requireConversation(db, conversation);
  const problems = new Set<string>();
  async function gather<Item>(what: string, ask: (offerings: Offerings) => Promise<Item[]>) {
    const lists = servers.map((server) =>
      from(pool, server, what, ask).then(
        (items) => items.map((item) => ({ ...item, server })),
        (error: unknown) => (problems.add(messageOf(error)), []),
      ),
    );
    return (await Promise.all(lists)).flat();
  }
  const [prompts, resources] = await Promise.all([
    gather('its prompts', (offerings) => offerings.prompts()),
    gather('its resources', (offerings) => offerings.resources()),
  ]);
  return { prompts, resources, problems: [...problems] };
}

export const promptText = (
  { pool }: Services,
  { server, name, arguments: args }: OpArguments<'prompt'>,
): Promise<string> => from(pool, server, `the prompt "${name}"`, (offerings) => offerings.prompt(name, args));

const fileName = (uri: string) =>
  uri
    .replace(/[?#].*/, '')
    .split(/[/:]/)
    .findLast(Boolean) ?? 'resource';

export async function attachResource(
  { pool, shelf }: Services,
  { conversation, server, uri }: OpArguments<'attach-resource'>,
): Promise<Attachment[]> {
  const contents = await from(pool, server, uri, (offerings) => offerings.resource(uri));
  if (!contents.length) throw new Error(`The server "${server}" has nothing at ${uri}.`);
  return Promise.all(contents.map((each) => shelf.attach(conversation, fileName(each.uri), each.bytes)));
}
