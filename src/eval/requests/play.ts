// One request, on hostel or on the plain host, and the buttons that follow a miss.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import type { Offer, TurnEntry } from '../../contract/events.ts';
import type { Chunk } from '../../host/model/runtime.ts';
import { bundledCatalogue } from '../../host/ops/bundled-catalogue.ts';
import type { Choices } from '../driver.ts';
import { PLAIN_HISTORY, plainDriver } from '../plain-driver.ts';
import { type Evidence, madeOf, readState, wentThrough } from './evidence.ts';
import { idealCall } from './ideal-call.ts';
import { judge } from './judge.ts';
import { isFigure, type Request } from './requests.ts';
import type { Stage } from './stage.ts';
import { SAMPLE_DAY, type Tape, wrote } from './tape.ts';

const MOST_BUTTONS = 4;
/** The released tools that these requests need. */
const PLAIN_MODULES = ['purchases', 'solo', 'reports', 'review'];

const Sheet = z.object({
  guide: z.object({ forms: z.array(z.object({ name: z.string(), tool: z.string() })) }).optional(),
});

export interface Tried {
  evidence: Evidence;
  ms: number;
  /** Finds the title of a button that puts a miss right. */
  click?: () => Promise<string | undefined>;
}

export type Player = (request: Request, signal: AbortSignal) => Promise<Tried>;

type Button = Extract<Offer, { kind: 'do' | 'instead' }>;

export async function hostelPlayer(stage: Stage, tape: Tape): Promise<Player> {
  const { host, books, fresh, callsOf } = stage;
  const forms = Sheet.parse(await bundledCatalogue(stage.home, stage.programs.books)).guide?.forms ?? [];

  /** An `instead` costs a request to the model, so a hopeless one is not tried. */
  function couldHelp(button: Button, { expect }: Request): boolean {
    const tools = isFigure(expect) ? ['books_ask', 'books_explain'] : [idealCall(expect).tool];
    return (
      button.kind === 'do' || forms.some(({ name, tool }) => name === button.form && tools.includes(tool))
    );
  }

  function buttonsOf(turn: TurnEntry): Button[] {
    const { choices = [] } = callsOf(turn).findLast(wentThrough) ?? {};
    return [
      ...choices.map((choice) => ({ kind: 'do' as const, ...choice })),
      ...turn.offers.filter((offer) => offer.kind === 'do' || offer.kind === 'instead'),
    ].slice(0, MOST_BUTTONS);
  }

  async function firstTry(request: Request, signal: AbortSignal, replay?: Chunk[][]) {
    const { conversation, before } = await stage.begin(request);
    async function take(work: () => Promise<TurnEntry>, taped?: Chunk[][]) {
      const stop = () => void host.run('stop', { conversation });
      signal.addEventListener('abort', stop);
      const { value: turn, replies } = await tape.during(work, taped);
      signal.removeEventListener('abort', stop);
      return { turn, replies };
    }
    let hasWritten = false;
    async function evidenceOf({ turn, replies }: Awaited<ReturnType<typeof take>>): Promise<Evidence> {
      const calls = callsOf(turn).map(madeOf);
      hasWritten ||= calls.some(({ write }) => write);
      const after = hasWritten ? await readState(books) : before;
      return { ...turn, isOwnWords: wrote(replies, turn.text), calls, fresh, before, after };
    }
    const first = await take(() => host.run('say', { conversation, text: request.say }), replay);
    async function press(at: number): Promise<Evidence> {
      const button = buttonsOf(first.turn)[at];
      if (!button) throw new Error(`Request ${request.number} could not be played again. ${first.turn.text}`);
      if (button.kind === 'instead')
        return evidenceOf(await take(() => host.run('retry', { conversation, form: button.form })));
      const { title, tool, arguments: args } = button;
      const call = callsOf(first.turn).findLast(wentThrough)?.id;
      return evidenceOf(
        await take(() => host.run('choose', { conversation, call, title, tool, arguments: args })),
      );
    }
    return { ...first, evidence: await evidenceOf(first), press };
  }

  return async (request, signal) => {
    const first = await firstTry(request, signal);
    async function click() {
      let unpressed: typeof first | undefined = first;
      for (const [at, button] of buttonsOf(first.turn).entries()) {
        if (signal.aborted || !couldHelp(button, request)) continue;
        const { press } = unpressed ?? (await firstTry(request, signal, first.replies));
        unpressed = undefined;
        if (judge(request, await press(at)).right) return button.title;
      }
      return undefined;
    }
    return { evidence: first.evidence, ms: first.turn.usage.ms, click };
  };
}

export const plainPlayer =
  (stage: Stage, tape: Tape, choices: Choices): Player =>
  async (request, signal) => {
    const { home, programs, books, fresh } = stage;
    const { earlier, before } = await stage.begin(request);
    const history = [
      { role: 'system', content: `Today is ${SAMPLE_DAY}.` },
      ...earlier.flatMap(({ said, turn }) => [
        { role: 'user', content: said },
        { role: 'assistant', content: turn.text },
      ]),
    ];
    writeFileSync(join(home, PLAIN_HISTORY), JSON.stringify(history));
    const cast = { modules: PLAIN_MODULES, servers: [] };
    const driver = await plainDriver({
      ...choices,
      home,
      programs,
      cast,
      runtime: tape.runtime,
      record() {},
    });
    const { outcome, text, ms, calls } = await driver
      .play({ say: request.say }, signal)
      .finally(() => driver.close());
    const after = await readState(books);
    return {
      ms,
      evidence: {
        outcome,
        text,
        isOwnWords: true,
        warnings: [],
        calls: calls.map(madeOf),
        fresh,
        before,
        after,
      },
    };
  };
