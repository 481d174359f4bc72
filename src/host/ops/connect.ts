// Starting and opening conversations. A conversation owns its books, servers and model from its start.
import { randomUUID } from 'node:crypto';
import type { Conversation } from '../../contract/conversation.ts';
import type { Module } from '../../contract/meta.ts';
import type { OpArguments, OpReply } from '../../contract/ops.ts';
import { splitModel } from '../../contract/model-name.ts';
import { presetOf } from '../mcp/presets.ts';
import { serverEntry } from '../mcp/servers-file.ts';
import { endpointUrl } from '../model/endpoints.ts';
import { listed } from '../sentences.ts';
import type { Services } from '../services.ts';
import { spaceName } from '../spaces.ts';
import { findConversation, loadState, saveConversation } from '../store/conversations.ts';
import { loadSettings } from '../store/settings.ts';
import { openTranscript } from '../store/transcript.ts';
import { BOOKS, openToolbox } from '../tools/toolbox.ts';
import type { Turns } from '../turn/running-turns.ts';
import { checkReceiptsIfAble } from './receipts.ts';
import { signedInToolbox } from './servers.ts';

type Asked = OpArguments<'connect'>;

function moduleNames(asked: string[], offered: Module[]): string[] {
  return asked.map((name) => {
    const module = offered.find((candidate) => candidate.name === name || candidate.aliases.includes(name));
    if (module) return module.name;
    if (!offered.length) throw new Error('Modules belong to books, and this conversation has none.');
    throw new Error(
      `The books have no module "${name}". They have ${listed(offered.map((each) => each.name))}.`,
    );
  });
}

export async function defaultModel({ db, runtime }: Services): Promise<string> {
  const chosen =
    loadSettings(db).model ?? (await runtime.installed()).find(({ callsTools }) => callsTools)?.name;
  if (!chosen)
    throw new Error('Ollama has no model that can use tools. Download one in Ollama, and try again.');
  return chosen;
}

async function begin(home: string, services: Services, asked: Asked): Promise<Conversation> {
  const settings = loadSettings(services.db);
  const servers = [...new Set(asked.servers)];
  if (asked.space !== undefined && servers.includes(BOOKS))
    throw new Error(
      `A server named "${BOOKS}" cannot stand beside hostel's own books. Rename it in servers.json.`,
    );
  const hosted = servers.filter((name) => presetOf(serverEntry(home, name)) === 'saybooks');
  const { endpoint } = splitModel(asked.model ?? '');
  if (endpoint && endpoint !== endpointUrl(endpoint))
    throw new Error(`Write the model's endpoint as ${endpointUrl(endpoint)}.`);
  return {
    id: asked.conversation ?? randomUUID(),
    title: '',
    space: asked.space === undefined ? null : spaceName(home, asked.space),
    modules: [],
    servers,
    hostedBooks: asked.space === undefined ? hosted[0] : undefined,
    model: asked.model ?? (await defaultModel(services)),
    guide: settings.guide,
    thinking: settings.thinking,
    updatedAt: new Date().toISOString(),
  };
}

function refuseChange(home: string, known: Conversation, { space, model, servers }: Asked): void {
  const refuse = (fact: string) => {
    throw new Error(`The conversation "${known.id}" ${fact}. Start a new conversation to change that.`);
  };
  if (space !== undefined && spaceName(home, space) !== known.space)
    refuse(known.space ? `is on the books "${known.space}"` : 'has no books');
  if (model !== undefined && model !== known.model) refuse(`uses the model ${known.model}`);
  const added = servers?.find((name) => !known.servers.includes(name));
  if (added) refuse(`does not have the server "${added}"`);
}

export async function connect(
  home: string,
  services: Services,
  turns: Turns,
  asked: Asked,
): Promise<OpReply<'connect'>> {
  const { db, pool, shelf, emit } = services;
  const known = asked.conversation === undefined ? undefined : findConversation(db, asked.conversation);
  if (known) refuseChange(home, known, asked);
  const base = known ?? (await begin(home, services, asked));

  const modules = base.space ? (await (await pool.books(base.space, asked.chart)).catalogue()).modules : [];
  const byDefault =
    known || asked.modules?.length
      ? []
      : modules.filter(({ use, front }) => use !== 'optional' || front).map(({ name }) => name);
  const added = [...byDefault, ...moduleNames(asked.modules ?? [], modules)];
  // Read again: a turn may have changed it while the books were starting.
  const current = findConversation(db, base.id) ?? base;
  const details = {
    ...current,
    modules: [...new Set([...current.modules, ...added])],
    guide: asked.guide ?? current.guide,
    thinking: asked.thinking ?? current.thinking,
    maxHops: asked.maxHops ?? current.maxHops,
    maxRefusals: asked.maxRefusals ?? current.maxRefusals,
  };
  if (!known || JSON.stringify(details) !== JSON.stringify(current)) {
    saveConversation(db, details);
    emit({ type: 'conversation', details });
  }

  const { tools, servers } = await (asked.signIn
    ? signedInToolbox(home, services, details)
    : openToolbox(pool, details));
  turns.recover(details.id);
  await checkReceiptsIfAble(services, details.id);
  turns.warm(details);
  emit({
    type: 'ready',
    conversation: details.id,
    tools: tools.flatMap(({ shownAs, listed: isListed }) => (isListed ? shownAs : [])),
    servers,
  });
  const { measured, contextSize } = loadState(db, details.id);
  return {
    details,
    modules,
    entries: [...openTranscript(db, details.id, emit).entries],
    attachments: shelf.cards(details.id),
    running: turns.isRunning(details.id),
    approval: turns.approvalOf(details.id),
    elicitation: services.forms.openIn(details.id),
    context: { used: measured.tokens, size: contextSize },
  };
}
