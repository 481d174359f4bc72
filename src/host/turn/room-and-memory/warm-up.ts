// Has the model read the conversation while the person is still typing, so that their message meets a warm cache.
import type { Conversation } from '../../../contract/conversation.ts';
import { wordingsOf } from '../../likeness/wordings.ts';
import type { Services } from '../../services.ts';
import { loadState } from '../../store/conversations.ts';
import { openTranscript } from '../../store/transcript.ts';
import { openToolbox } from '../../tools/toolbox.ts';
import { profileIn } from '../turn-state.ts';
import { checkLoad, watched } from './load.ts';
import { buildRequest } from '../while-writing/request.ts';

export async function warmUp(
  services: Services,
  conversation: Conversation,
  signal: AbortSignal,
): Promise<void> {
  const { db, pool, runtime } = services;
  const sitting = {
    services,
    conversation,
    state: loadState(db, conversation.id),
    transcript: openTranscript(db, conversation.id, () => {}),
    model: await runtime.describe(conversation.model, signal),
    toolbox: await openToolbox(pool, conversation),
  };
  // A model elsewhere sees nothing until the person has agreed, in a turn.
  if (sitting.model.host && sitting.model.host !== sitting.state.sharedWith) return;
  // A template drops old thinking only once a new message follows it, so one stands in for the person's.
  const request = buildRequest(sitting, { instruction: 'Wait.', budget: 1 });
  const { short, strained } = await checkLoad(sitting, request.contextSize, signal);
  if (short || strained) return;
  if (profileIn(sitting) === 'examples') void wordingsOf(sitting.toolbox.sheet);
  await watched(sitting, signal, (watch) => Array.fromAsync(runtime.chat(request, watch)));
}
