// The host as the window and the command see it: ops in, events out.
import { join } from 'node:path';
import { z } from 'zod';
import type { Event } from '../contract/events.ts';
import {
  type Handlers,
  isOpName,
  ops,
  type OpArguments,
  type OpInput,
  type OpName,
  type OpReply,
} from '../contract/ops.ts';
import { splitPasted } from '../statements/split-pasted.ts';
import { requireRoom } from './disk.ts';
import { createDoctor } from './doctor/doctor.ts';
import { createReader } from './documents/reader.ts';
import { countryOf } from './files/country.ts';
import { createShelf } from './files/shelf.ts';
import { createIntake } from './intake/intake.ts';
import { diagnostics } from './log/diagnostics.ts';
import { eventLine, faultLine, printedFaultLine } from './log/lines.ts';
import { openLog } from './log/log.ts';
import { createPool } from './mcp/pool.ts';
import { sampleMemory, type MemorySample } from './memory/sample.ts';
import { createOllamaProgram } from './model/ollama-program.ts';
import { createOllama } from './model/ollama.ts';
import { suggestModels } from './model/suggestions.ts';
import type { Runtime } from './model/runtime.ts';
import { about } from './ops/about.ts';
import { bundledCatalogue } from './ops/bundled-catalogue.ts';
import { callAsPerson, undoCall } from './ops/by-hand.ts';
import { connect } from './ops/connect.ts';
import { removeConversation, renameConversation } from './ops/conversations.ts';
import { setEndpoint } from './ops/endpoint.ts';
import { export1099 } from './ops/export-1099.ts';
import { exportConversation } from './ops/export-conversation.ts';
import { keptPage, keptText } from './ops/kept-files.ts';
import { listModels, refuseIfWorking } from './ops/models.ts';
import { attachResource, listOfferings, promptText } from './ops/offerings.ts';
import { createPulls } from './ops/pulls.ts';
import { checkReceiptsIfAble } from './ops/receipts.ts';
import { removeBooks } from './ops/remove-books.ts';
import { listServers, removeServer, saveServer, signIn, signOut } from './ops/servers.ts';
import { status } from './ops/status.ts';
import { withTaxIdSealed } from './ops/tax-ids.ts';
import { testServer } from './ops/test-server.ts';
import { createPractice } from './practice/practice.ts';
import type { Switch } from './rules/switches.ts';
import type { Services } from './services.ts';
import { forgetAllKinds, forgetKinds, sharingKinds } from './sharing/merchant-kinds.ts';
import { fileSecrets, type SecretStore } from './sign-in/secret-store.ts';
import { createSignIns } from './sign-in/sign-ins.ts';
import { spaceName } from './spaces.ts';
import { listConversations, requireConversation } from './store/conversations.ts';
import { openDatabase } from './store/database.ts';
import { loadDraft, saveDraft } from './store/drafts.ts';
import { forgetGrants } from './store/grants.ts';
import { loadSettings, saveSettings } from './store/settings.ts';
import { openTray } from './store/trays.ts';
import { createFilling } from './turn/fill-proposal.ts';
import { createForms } from './turn/calls/forms.ts';
import { createTurns, type Turns } from './turn/running-turns.ts';

const STALL_MS = 45_000;
const PASTED_NAME = 'pasted.txt';
const NEED_ROOM = new Set<OpName>(['say', 'continue', 'retry', 'choose', 'attach', 'import-files']);

export interface HostOptions {
  home: string;
  /** The scripts of the books server and the document worker. */
  programs: { books: string; worker: string };
  emit: (event: Event) => void;
  /** As OLLAMA_HOST, which is the default. */
  ollama?: string;
  /** For measurements: a runtime in Ollama's place, and what to switch off. */
  runtime?: Runtime;
  without?: Switch[];
  /** Whether to warm the model's cache between turns; of no use to a command that takes one turn. */
  warm?: boolean;
  /** Whether to take up the queue of files, for a host that stays open. */
  resumeIntake?: boolean;
  sampleMemory?: () => Promise<MemorySample>;
  /** Where sign-ins are kept. By default, in files that only the user can read. */
  secrets?: SecretStore;
  /** By default in `home`. */
  abilitiesFile?: string;
  patience?: { stallMs?: number; callMs?: number; startMs?: number; signInMs?: number };
}

export interface Host {
  run<Name extends OpName>(name: Name, input: OpInput<Name>): Promise<OpReply<Name>>;
  /** As `run`, for a name and an input from outside the program. */
  handle(name: unknown, input: unknown): Promise<unknown>;
  close(): Promise<void>;
}

export function createHost({ home, programs, patience, ...options }: HostOptions): Host {
  const log = openLog(home);
  function emit(event: Event): void {
    log(eventLine(event));
    options.emit(event);
  }
  const runtime = { ...createOllama(options.ollama ?? process.env.OLLAMA_HOST), ...options.runtime };
  const db = openDatabase(home);
  const reader = createReader(programs.worker);
  const shelf = createShelf(
    home,
    db,
    reader,
    (space) => countryOf(home, pool, space),
    (event) => {
      emit(event);
      if (event.type === 'attachment') intake.noteChanged(event.conversation);
    },
  );
  const secrets = options.secrets ?? fileSecrets(home);
  const signIns = createSignIns({ home, secrets, emit, timeoutMs: patience?.signInMs });
  const ownPool = createPool({
    home,
    signIns,
    hurryMs: patience?.startMs,
    booksProgram: programs.books,
    timeoutMs: patience?.callMs,
    onCommit: (space) => (forgetKinds(home, space), emit({ type: 'commit', space })),
    onBooksStderr: (text) => log(printedFaultLine(text)),
  });
  const pool = sharingKinds(home, ownPool, () => loadSettings(db).shareKinds);
  const intake = createIntake(home, { db, pool, shelf, emit });
  const services: Services = {
    db,
    runtime,
    pool,
    secrets,
    signIns,
    forms: createForms(emit),
    shelf,
    intake,
    emit,
    sampleMemory: options.sampleMemory ?? sampleMemory,
    stallMs: patience?.stallMs ?? STALL_MS,
    off: new Set(options.without),
    abilitiesFile: options.abilitiesFile ?? join(home, 'abilities.json'),
  };
  const turns = createTurns(services, options.warm ?? true);
  const practice = createPractice(home, programs.books, services, turns);
  const filling = createFilling(services);
  const program = createOllamaProgram(runtime);
  const pulls = createPulls(runtime, emit);
  const { abilitiesFile } = services;
  const doctor = createDoctor(home, services, (scratch, onEvent) =>
    createHost({
      ...options,
      home: scratch,
      programs,
      patience,
      secrets,
      abilitiesFile,
      emit: onEvent,
      warm: false,
    }),
  );

  async function paste(conversation: string, text: string, read?: OpArguments<'say'>['options']) {
    const split = splitPasted(text);
    if (!split) return { attachment: null, rest: text };
    return {
      attachment: await shelf.attach(conversation, PASTED_NAME, Buffer.from(split.statement), read),
      rest: split.rest,
    };
  }

  /** The rules go by which earlier writes still stand, so a turn starts by asking the books. */
  const take: Turns['take'] = (conversation, text, { prepare, ...how } = {}) =>
    turns.take(conversation, text, {
      ...how,
      prepare: (said) => checkReceiptsIfAble(services, conversation).then(() => prepare?.(said) ?? said),
    });

  const handlers: Handlers = {
    status: () => status(home, services),
    memory: () => services.sampleMemory().then(({ available, total }) => ({ available, total })),
    configure(changes) {
      if (changes.shareKinds === false) forgetAllKinds(home);
      return saveSettings(db, changes);
    },
    modules: async () => (await bundledCatalogue(home, programs.books)).modules,
    conversations: ({ search }) => listConversations(db, search),
    connect: (asked) => connect(home, services, turns, asked),
    rename: ({ conversation, title }) => renameConversation(services, conversation, title),
    'delete-conversation': ({ conversation }) => removeConversation(services, turns, conversation),
    'export-conversation': (asked) =>
      checkReceiptsIfAble(services, asked.conversation, emit).then(() => exportConversation(services, asked)),
    'check-receipts': ({ conversation }) =>
      checkReceiptsIfAble(services, conversation, emit).then(() => null),
    draft: ({ conversation }) => loadDraft(db, conversation),
    'save-draft': ({ conversation, text }) => (
      saveDraft(db, requireConversation(db, conversation).id, text),
      null
    ),

    'start-ollama': () => program.start().then(() => null),
    doctor: (asked) => doctor.start(asked),
    'stop-doctor': () => doctor.stop(),
    models: () => listModels(services),
    suggestions: async () => suggestModels((await services.sampleMemory()).total),
    pull: ({ model }) => pulls.start(model),
    'cancel-pull': ({ model }) => (pulls.cancel(model), null),
    'unload-model': ({ model }) => (
      refuseIfWorking(services, turns, model),
      runtime.unload(model).then(() => null)
    ),
    'delete-model': ({ model }) => (
      refuseIfWorking(services, turns, model),
      runtime.remove(model).then(() => null)
    ),

    say: ({ conversation, text, loadAnyway, options: read }) =>
      take(conversation, text, {
        loadAnyway,
        prepare: async (said) => (await paste(conversation, said, read)).rest,
      }),
    continue: ({ conversation, loadAnyway }) => take(conversation, 'Continue.', { loadAnyway }),
    retry: ({ conversation, text = '', form }) => take(conversation, text, { again: true, form }),
    choose: ({ conversation, call, title = 'This one', ...chosen }) =>
      take(conversation, title, { chosen, clicked: call }),
    stop: ({ conversation }) => (turns.stop(conversation), null),
    decide: ({ conversation, approval, allow, always }) => (
      turns.decide(conversation, approval, allow ? (always ? 'always' : 'once') : 'no'),
      null
    ),
    async undo(asked) {
      if (turns.isRunning(asked.conversation))
        throw new Error('Wait for the turn to end, or stop it, before you undo.');
      await undoCall(home, services, asked);
      return null;
    },

    attach: ({ conversation, name, base64, options: read }) =>
      shelf.attach(conversation, name, Buffer.from(base64, 'base64'), read),
    paste: ({ conversation, text }) => paste(conversation, text),
    detach: ({ conversation, attachment }) => (
      shelf.detach(conversation, attachment),
      intake.noteChanged(conversation),
      null
    ),
    reread: ({ conversation, attachment, options: read }) => shelf.reread(conversation, attachment, read),
    edit: ({ conversation, attachment, statement, edit }) =>
      shelf.edit(conversation, attachment, statement, edit),
    confirm: ({ conversation, attachment, statement }) => shelf.confirm(conversation, attachment, statement),
    rows: ({ conversation, attachment, statement }) => shelf.rows(conversation, attachment, statement),
    text: ({ conversation, attachment }) => shelf.text(conversation, attachment),
    page: ({ conversation, attachment, page }) => shelf.page(conversation, attachment, page),

    call: async (asked) => callAsPerson(home, services, await withTaxIdSealed(secrets, asked)),
    'export-1099': (asked) => export1099(home, services, asked),
    tray({ space }) {
      const conversation = openTray(db, spaceName(home, space));
      return { conversation, attachments: shelf.cards(conversation) };
    },
    ...intake.handlers,
    ...practice.handlers,
    'remove-books'({ space }) {
      filling.stop(space);
      return removeBooks(home, services, turns, spaceName(home, space));
    },
    'kept-page': ({ path, page }) => keptPage(home, reader, path, page),
    'kept-text': ({ path }) => keptText(home, reader, path),
    'fill-proposal': (asked) => filling.start(asked),
    'stop-filling': ({ space }) => (filling.stop(space), null),

    servers: () => listServers(home, services),
    'test-server': (asked) => testServer(home, services, asked),
    'save-server': (asked) => saveServer(home, services, asked),
    'add-preset': ({ server, preset }) => saveServer(home, services, { server, entry: { preset } }),
    'remove-server': ({ server }) => removeServer(home, services, server),
    'ask-again': ({ server, tool }) => (forgetGrants(db, server, tool), null),
    signin: ({ server }) => signIn(home, services, server),
    'cancel-signin': ({ server }) => (signIns.cancel(server), null),
    signout: ({ server }) => signOut(home, services, server),
    fill: ({ conversation, elicitation, ...answer }) => (
      services.forms.fill(conversation, elicitation, answer),
      null
    ),
    offerings: ({ conversation }) => listOfferings(services, conversation),
    prompt: (asked) => promptText(services, asked),
    'attach-resource': (asked) => attachResource(services, asked),
    'set-endpoint': (asked) => setEndpoint(services, asked),
    about: () => about(home, programs.books, services),
    diagnostics: async () => diagnostics(home, await status(home, services).catch(() => undefined)),
  };

  async function run<Name extends OpName>(name: Name, input: unknown): Promise<OpReply<Name>> {
    const parsed = ops[name].input.safeParse(input);
    if (!parsed.success)
      throw new Error(
        `The op "${name}" was given wrongly: ${z
          .prettifyError(parsed.error)
          .replace(/\s*[✖→]\s*/g, ' ')
          .trim()}.`,
      );
    try {
      if (NEED_ROOM.has(name)) requireRoom(home);
      return await handlers[name](parsed.data as OpArguments<Name>);
    } catch (error) {
      log(`op ${name} failed: ${faultLine(error)}`);
      throw error;
    }
  }

  if (options.resumeIntake) intake.resume();
  return {
    run,
    async handle(name, input) {
      if (!isOpName(name))
        throw new Error(
          `There is no op ${JSON.stringify(name)}. The ops are: ${Object.keys(ops).join(', ')}.`,
        );
      return run(name, input);
    },
    async close() {
      const stopped = intake.stop();
      filling.close();
      pulls.cancel();
      await doctor.stop();
      await turns.close();
      program.close();
      await Promise.all([pool.close(), shelf.close(), signIns.close(), practice.close(), stopped]);
      db.close();
    },
  };
}
