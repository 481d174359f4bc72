// Asking the person: about a call, and about a model that runs elsewhere.
import { disclosure } from '../../rules/before-call/approval.ts';
import type { Call, Verdict } from '../../rules/rule.ts';
import { isGranted, saveGrant } from '../../store/grants.ts';
import { recordWords } from './record-words.ts';
import { TurnEnded, type Acting, type Turn } from '../turn-state.ts';

/** `entry` is the `id` of the call's entry. */
export async function callAllowed(
  turn: Acting,
  call: Call,
  entry: number,
  { reason, question, grantable }: Extract<Verdict, { action: 'ask' }>,
): Promise<boolean> {
  const { db } = turn.services;
  const { server, name: tool, reach } = call.tool;
  const grant = grantable && reach ? { server, tool, identity: reach.identity } : undefined;
  if (grant && isGranted(db, grant)) return true;
  const about = reason === 'destructive' ? recordWords(call, turn.transcript.attempts()) : '';
  const decision = await turn.ask({
    call: entry,
    reason,
    question: question + about + disclosure(call),
    arguments: call.arguments,
    always: Boolean(grant),
  });
  if (grant && decision === 'always') saveGrant(db, grant);
  return decision !== 'no';
}

/** Ends the turn unless the model is on this computer, or the person lets this conversation go to its host. */
export async function requireModelAllowed(turn: Turn): Promise<void> {
  const { model, state, conversation, files, signal } = turn;
  const hasRecords = conversation.space !== null || conversation.servers.length > 0 || files.length > 0;
  if (!model.host || !hasRecords || state.sharedWith === model.host) return;
  const decision = await turn.ask({
    reason: 'remote-model',
    question: `${model.name} runs on ${model.host}, not on this computer. Let it see this conversation, with its books and attachments?`,
  });
  signal.throwIfAborted();
  if (decision !== 'no') return void (state.sharedWith = model.host);
  throw new TurnEnded({
    outcome: 'failed',
    text: `Nothing was sent to ${model.host}, since that was not allowed. Allow it, or start a conversation with a model on this computer.`,
    offers: [{ kind: 'continue' }],
  });
}
