import type { Bridge } from '../../contract/bridge.ts';
import type { OpInput, OpName, OpReply } from '../../contract/ops.ts';

declare global {
  interface Window {
    hostel: Bridge;
  }
}

/** Runs an op on the host. Rejects with a sentence for the person. */
export async function ask<Name extends OpName>(name: Name, input: OpInput<Name>): Promise<OpReply<Name>> {
  const answer = await window.hostel.ask(name, input);
  if ('problem' in answer) throw new Error(answer.problem);
  return answer.reply;
}

export const sentenceOf = (error: unknown) => (error instanceof Error ? error.message : String(error));
