// The hops of one turn, until an answer or a rule ends it.
import type { Warning } from '../../contract/events.ts';
import type { Diagnosis } from '../../contract/servers.ts';
import { CALLING_OFF_NOTICE, neverCalled } from '../rules/shown-to-model/calling-off.ts';
import { takeHop } from '../guide/hop.ts';
import { defuse } from '../rules/shown-to-model/defuse.ts';
import type { Ending, Slip } from '../rules/rule.ts';
import { stepCap, wroteSomethingNew } from '../rules/before-ending/step-cap.ts';
import { stuck } from '../rules/before-ending/stuck.ts';
import { saveState } from '../store/conversations.ts';
import { openToolbox } from '../tools/toolbox.ts';
import { judgeAnswer } from './before-ending/judge-answer.ts';
import { runCalls } from './calls/run-calls.ts';
import {
  giveNotice,
  guided,
  markSlipped,
  seenIn,
  showNotice,
  unlessStopped,
  type Turn,
} from './turn-state.ts';

/** Once in a conversation. A guided hop needs no tool calling of the server. */
function noteNoCall(turn: Turn): void {
  const said = turn.transcript.entries.some(
    (entry) => entry.type === 'notice' && entry.rule === CALLING_OFF_NOTICE.rule,
  );
  if (turn.services.runtime.kind === 'endpoint' && !said && !guided(turn) && neverCalled(seenIn(turn)))
    showNotice(turn, CALLING_OFF_NOTICE);
}

export async function takeHops(
  turn: Turn,
  down: Map<string, Diagnosis>,
): Promise<Ending & { warnings?: Warning[] }> {
  const { db, pool, off } = turn.services;
  const sentBack = new Set<string>();
  let slips: Slip[] = [];
  let writing = 0;

  for (;;) {
    const capped = stepCap({ all: turn.usage.hops, writing }, seenIn(turn).turn, turn.conversation.maxHops);
    if (capped && !off.has('step-cap')) return capped;
    turn.usage.hops++;
    // A server may have changed its tools during the last hop.
    turn.toolbox = await unlessStopped(turn.signal, openToolbox(pool, turn.conversation, down));
    const ask = { fileHop: seenIn(turn).waiting.length > 0, larger: slips.at(-1)?.retry === 'larger' };
    const hop = await takeHop(turn, ask);
    if (hop.kind !== 'calls') noteNoCall(turn);

    if (hop.kind === 'slip') {
      const { notice, retry, guides, ending } = hop.slip;
      const again = slips.some((earlier) => earlier.notice.rule === notice.rule);
      if (again) return ending;
      giveNotice(turn, notice);
      if (retry === 'none') return ending;
      if (guides) markSlipped(turn);
      slips.push(hop.slip);
    } else if (hop.kind === 'ready') {
      turn.transcript.tell({ role: 'assistant', content: defuse(hop.text) });
      return { outcome: 'answered', text: hop.text, offers: hop.offers };
    } else if (hop.kind === 'answer') {
      slips = [];
      const answer = judgeAnswer(turn, hop.text, sentBack);
      if (answer) return { outcome: 'answered', ...answer };
    } else {
      slips = [];
      const attempts = await runCalls(turn, hop.calls, hop.thinking);
      const soFar = seenIn(turn).turn;
      const ending = stuck(soFar, attempts, turn.conversation.maxRefusals);
      if (ending && !off.has('stuck')) return ending;
      if (wroteSomethingNew(soFar, attempts)) writing++;
    }
    saveState(db, turn.conversation.id, turn.state);
  }
}
