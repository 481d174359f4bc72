// The one OpenAI-compatible endpoint whose models are offered beside Ollama's.
import type { InstalledModel, Status } from '../../contract/conversation.ts';
import type { OpArguments } from '../../contract/ops.ts';
import { isLoopback } from '../loopback.ts';
import { endpointKeyName, endpointRuntime, endpointUrl } from '../model/endpoints.ts';
import { createOpenAi } from '../model/openai.ts';
import { messageOf } from '../sentences.ts';
import type { Services } from '../services.ts';
import { selectJson, type Database } from '../store/database.ts';

const savedUrl = (db: Database) => selectJson<string>(db, 'SELECT json_quote(url) FROM endpoints')[0];

export async function setEndpoint(
  { db, secrets }: Services,
  asked: OpArguments<'set-endpoint'>,
): Promise<null> {
  const url = asked.url && endpointUrl(asked.url);
  const key = url ? (asked.key?.trim() ?? (await secrets.get(endpointKeyName(url)))) : undefined;
  if (url) await createOpenAi(url, key).installed();
  const before = savedUrl(db);
  if (before) await secrets.delete(endpointKeyName(before));
  db.exec('DELETE FROM endpoints');
  if (url) db.prepare('INSERT INTO endpoints VALUES (?)').run(url);
  if (url && key) await secrets.set(endpointKeyName(url), key);
  return null;
}

export async function endpointStatus({
  db,
  secrets,
}: Services): Promise<{ endpoint?: Status['endpoint']; models: InstalledModel[] }> {
  const url = savedUrl(db);
  if (!url) return { models: [] };
  const runtime = endpointRuntime(url, secrets);
  const endpoint = { url, local: isLoopback(url) };
  return runtime.installed().then(
    (models) => ({ endpoint, models }),
    (error: unknown) => ({ endpoint: { ...endpoint, problem: messageOf(error) }, models: [] }),
  );
}
