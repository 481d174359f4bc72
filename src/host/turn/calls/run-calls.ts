// The calls of one hop. Each is prepared, judged by the rules, sent, and recorded for the person and the model.
import type { CallResult } from '../../mcp/connection.ts';
import type { Message, ModelCall } from '../../model/runtime.ts';
import { noticeLine } from '../../prompt/messages.ts';
import { unknownTool } from '../../rules/before-call/bad-call.ts';
import { defuse, DEFUSED_NOTICE, defuseForeign } from '../../rules/shown-to-model/defuse.ts';
import { judgeCall } from '../../rules/before-call/gates.ts';
import { moduleNotice } from '../../rules/shown-to-model/module-offer.ts';
import { shortened } from '../../rules/room-and-memory/room.ts';
import type { Call, Notice, Verdict } from '../../rules/rule.ts';
import { distinctCalls } from '../../rules/while-writing/runaway.ts';
import { unknownOutcomeNotice } from '../../rules/before-call/unknown-outcome.ts';
import type { Attempt } from '../../store/transcript.ts';
import { unwrapped } from '../../tools/more-tools.ts';
import { HOST, type Tool } from '../../tools/toolbox.ts';
import { callAllowed } from './consent.ts';
import { callKey, prepareCall } from './prepare-call.ts';
import { sendCall } from './send-call.ts';
import { markSlipped, seenIn, showNotice, showPhase, TurnEnded, type Acting } from '../turn-state.ts';

// A result stands in the history from the start, so that a crash leaves the truth there and no call unanswered.
const NOT_RUN = noticeLine('Not run: the turn ended first.');
const IN_FLIGHT = noticeLine(
  'This was sent, but the turn ended before its result came, so it may or may not have happened.',
);

interface Ran {
  attempt: Attempt;
  /** The server's own words, where it was reached. */
  result?: string;
  notices: Notice[];
  ends?: boolean;
}

function begin(
  turn: Acting,
  call: Pick<Attempt, 'tool' | 'title' | 'server' | 'arguments' | 'write'>,
  key: string,
  files: string[],
): Attempt {
  const trace = { key, files, hop: turn.usage.hops };
  return {
    ...turn.transcript.add({ type: 'call', turn: turn.id, ...call, status: 'running' }, trace),
    trace,
  };
}

function blocked(attempt: Attempt, notice: Notice, before: Notice[] = []): Ran {
  return {
    attempt: {
      ...attempt,
      status: 'blocked',
      result: notice.told,
      trace: { ...attempt.trace, rule: notice.rule },
    },
    notices: [...before, notice],
  };
}

function noSuchTool(turn: Acting, { name, arguments: args }: ModelCall): Ran {
  const off = turn.toolbox.off.find(({ tools }) => tools.includes(name));
  const { notice, meant } = unknownTool(name, turn.toolbox.tools);
  const call = {
    tool: name,
    title: (off ?? meant)?.title ?? name,
    server: HOST,
    arguments: args,
    write: !off && Boolean(meant?.write),
  };
  return blocked(begin(turn, call, callKey(name, args), []), off ? moduleNotice(off) : notice);
}

function answered(
  turn: Acting,
  tool: Tool,
  attempt: Attempt,
  { status, text, meta, media, trouble }: CallResult,
): Attempt {
  const { narrowed } = turn.state;
  if (status === 'done') delete narrowed[tool.shownAs];
  const answer = tool.origin === 'books' ? meta.answer : undefined;
  const expected: string[] = [];
  for (const next of meta.next ?? []) {
    const sibling = turn.toolbox.tools.find(
      ({ server, name }) => server === tool.server && name === next.tool,
    );
    if (!sibling) continue;
    narrowed[sibling.shownAs] = { ...next, tool: sibling.shownAs };
    expected.push(sibling.shownAs);
  }
  return {
    ...attempt,
    // A read that got no answer changed nothing, so it simply failed.
    status:
      status === 'done' && meta.proposed
        ? 'proposed'
        : status === 'unknown' && !tool.write
          ? 'refused'
          : status,
    result: text,
    media,
    summary: meta.summary,
    flags: meta.flags,
    view: meta.view,
    choices: meta.choices,
    answer,
    undo: meta.undo && 'possible',
    trace: {
      ...attempt.trace,
      faults: meta.faults?.map(({ code, field, mend }) => ({ code, field, mend })),
      wrote: meta.wrote,
      undo: meta.undo,
      shown: meta.shown,
      next: expected,
      answer,
      figures: meta.figures,
      lost: status === 'unknown' || Boolean(trouble) || undefined,
    },
  };
}

/** Applies a rebuild, after which the other rules judge the new call. */
function judged(
  turn: Acting,
  tool: Tool,
  written: ModelCall,
): { call: Call; verdict?: Verdict; notices: Notice[] } {
  const call = prepareCall(tool, written.arguments, turn.files);
  const verdict = judgeCall(call, seenIn(turn), turn.services.off);
  if (verdict?.action !== 'rebuild') return { call, verdict, notices: [] };
  markSlipped(turn);
  const rebuilt = prepareCall(tool, verdict.arguments, turn.files);
  return {
    call: rebuilt,
    verdict: judgeCall(rebuilt, seenIn(turn), turn.services.off),
    notices: [verdict.notice],
  };
}

async function runCall(turn: Acting, written: ModelCall, position: number): Promise<Ran> {
  const tool = turn.toolbox.tools.find(({ shownAs }) => shownAs === written.name);
  if (!tool) return noSuchTool(turn, written);
  const { call, verdict, notices } = judged(turn, tool, written);
  const { shownAs, title, server, write } = tool;
  const files = call.references.map(({ file }) => file.reference);
  const attempt = begin(
    turn,
    { tool: shownAs, title, server, write, arguments: call.arguments },
    call.key,
    files,
  );

  const allowed = verdict?.action === 'ask' && (await callAllowed(turn, call, attempt.id, verdict));
  if (verdict && !allowed)
    return { ...blocked(attempt, verdict.notice, notices), ends: verdict.action === 'end' };

  showPhase(turn, 'calling');
  turn.transcript.fill(position, IN_FLIGHT);
  turn.transcript.update({ ...attempt, trace: { ...attempt.trace, sent: true } });
  const started = performance.now();
  const result = await sendCall(turn, call, attempt.id);
  if (write && result.status === 'unknown') notices.push(unknownOutcomeNotice(title));
  if (result.trouble) notices.push({ rule: 'server-down', text: `${server}: ${result.text}` });
  return {
    attempt: { ...answered(turn, tool, attempt, result), ms: Math.round(performance.now() - started) },
    result: result.text,
    notices,
  };
}

function record(turn: Acting, { attempt, result, notices }: Ran, position: number): void {
  const { text, notice } = shortened(result ?? '');
  const safe = defuseForeign(text);
  const all = [...notices, ...(notice ? [notice] : []), ...(safe === text ? [] : [DEFUSED_NOTICE])];
  const lines = all.flatMap(({ told }) => (told ? defuse(noticeLine(told)) : []));
  turn.transcript.fill(position, [safe, ...lines].filter(Boolean).join('\n') || '(The result is empty.)');
  turn.transcript.update(attempt);
  for (const each of all) showNotice(turn, each);
}

export async function runCalls(turn: Acting, written: ModelCall[], thinking?: string): Promise<Attempt[]> {
  const { calls: distinct, notice: repeats } = distinctCalls(written);
  const calls = distinct.map((call, index) => ({
    ...call,
    id: `call_${turn.transcript.messages.length}_${index}`,
  }));
  const results = calls.map(({ id, name }): Message => ({ role: 'tool', id, name, content: NOT_RUN }));
  // With text beside its calls, a message renders wrongly in several templates.
  const first = turn.transcript.tell({ role: 'assistant', content: '', thinking, calls }, ...results) + 1;

  const attempts: Attempt[] = [];
  for (const [index, call] of calls.entries()) {
    const ran = await runCall(turn, unwrapped(call), first + index);
    record(
      turn,
      index === 0 && repeats ? { ...ran, notices: [...ran.notices, repeats] } : ran,
      first + index,
    );
    attempts.push(ran.attempt);
    turn.signal.throwIfAborted();
    if (ran.ends)
      throw new TurnEnded({ outcome: 'stuck', text: ran.notices.map(({ text }) => text).join(' ') });
  }
  return attempts;
}
