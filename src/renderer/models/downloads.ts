// Downloads of models, which go on whatever page is shown.
import { create } from 'zustand';
import type { PullEvent } from '../../contract/model-ops.ts';
import { ask, sentenceOf } from '../bridge/ask.ts';
import { refreshStatus } from './status.ts';

/** By model. One that is done or cancelled leaves, and one that failed stays to say why. */
export const useDownloads = create<ReadonlyMap<string, PullEvent>>(() => new Map());

export const forgetDownload = (model: string) =>
  useDownloads.setState((all) => new Map([...all].filter(([name]) => name !== model)), true);

export async function notePull(event: PullEvent) {
  if (event.state === 'cancelled') return forgetDownload(event.model);
  useDownloads.setState((all) => new Map(all).set(event.model, event), true);
  if (event.state !== 'done') return;
  // Otherwise the model would be offered again for a moment, before it is listed.
  await refreshStatus();
  forgetDownload(event.model);
}

export function download(model: string) {
  const begun = { type: 'pull', model, state: 'downloading', completed: 0, total: 0 } as const;
  if (!useDownloads.getState().has(model)) void notePull(begun);
  ask('pull', { model }).catch((error: unknown) =>
    notePull({ ...begun, state: 'failed', problem: sentenceOf(error) }),
  );
}

export const cancelDownload = (model: string) => void ask('cancel-pull', { model });
