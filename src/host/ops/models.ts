import type { ListedModel } from '../../contract/model-ops.ts';
import { sameModel } from '../../contract/model-name.ts';
import { isSmall } from '../guide/profile.ts';
import { fitOf } from '../rules/room-and-memory/memory.ts';
import { firstContextSize } from '../rules/room-and-memory/room.ts';
import type { Services } from '../services.ts';
import { listConversations } from '../store/conversations.ts';
import type { Turns } from '../turn/running-turns.ts';

/** Judged as a turn would judge them before loading. */
export async function listModels({ runtime, sampleMemory }: Services): Promise<ListedModel[]> {
  const [installed, inMemory, memory] = await Promise.all([
    runtime.installed(),
    runtime.loaded(),
    sampleMemory(),
  ]);
  return Promise.all(
    installed.map(async (model): Promise<ListedModel> => {
      const info = await runtime.describe(model.name);
      const loaded = inMemory.some(({ name }) => name === model.name);
      const { needed, available, most } = fitOf(info, firstContextSize(info.contextLimit), memory, inMemory);
      const fit = loaded || needed <= available ? 'fits' : needed <= most ? 'tight' : 'too-large';
      return { ...model, loaded, small: isSmall(info), fit: model.host ? undefined : fit };
    }),
  );
}

export function refuseIfWorking({ db }: Services, turns: Turns, model: string): void {
  const busy = listConversations(db).find((each) => sameModel(each.model, model) && turns.isRunning(each.id));
  if (busy) throw new Error(`${model} is working on “${busy.title}”. Wait for it, or stop it.`);
}
